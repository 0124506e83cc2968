// A machine that writes down all that is done to it, as a script. It starts just as `--script`
// starts one and its clock stops only on whole milliseconds, so a replay meets the same noise.

import type { BoggleConsole, Moves, RefusalCode } from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import { RAW_FLASH_ADDRESS, RAW_FLASH_BYTES, PAGE_BYTES } from "../../sim/chips/nor-flash.js";
import type { Point } from "../../sim/chips/xpt2046.js";
import { type Key, Machine, type MachineOptions } from "../../sim/machine.js";
import { chooseLanguage, isRunning, LONGEST_WAIT_MS, switchOn } from "../../sim/player.js";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { toBase64 } from "./base64.js";

export const SCRIPT_FILE_NAME = "boggle-play.txt";

const SOLVING_STEP_MS = 50;
const ERASED = 0xff;
const SAVES_BYTES_A_LINE = 512;

const nameOf = (key: Key): string =>
  typeof key === "number" ? `key ${(key >> 2) + 1} ${(key & 3) + 1}` : key;

/** The fraction stands alone, because 1000 × 1.001 is not 1001. */
function waitSteps(durationMs: number): string[] {
  const parts = [Math.floor(durationMs / 1000), (durationMs % 1000) / 1000];
  return parts.filter(Boolean).map((seconds) => `wait ${seconds}`);
}

/** Steps that leave these bytes in the raw flash, and restart the device on them. */
function restoreSteps(saves: Uint8Array): string[] {
  const flash = `require("Flash")`;
  const steps = [
    `console for (let at = 0; at < ${RAW_FLASH_BYTES}; at += ${PAGE_BYTES}) ${flash}.erasePage(${RAW_FLASH_ADDRESS} + at)`,
  ];
  for (let at = 0; at < saves.length; at += SAVES_BYTES_A_LINE) {
    const bytes = saves.subarray(at, at + SAVES_BYTES_A_LINE);
    if (bytes.every((byte) => byte === ERASED)) continue;
    steps.push(`console ${flash}.write(atob("${toBase64(bytes)}"), ${RAW_FLASH_ADDRESS + at})`);
  }
  return [...steps, "power off", "power on"];
}

export class ScriptedMachine extends Machine {
  private readonly lines: string[];
  private writtenUpToMs: number;
  /** A step's own presses are no steps. */
  private isInStep = false;

  constructor(options: MachineOptions & { seed: number }, language: Language) {
    super({ ...options, saves: undefined });
    switchOn(this);
    chooseLanguage(this, language);
    this.writtenUpToMs = this.nowMs;
    const board = options.boardName ? ` --board ${options.boardName}` : "";
    this.lines = [
      `# boggle${board} --lang ${language} --seed ${options.seed} --script ${SCRIPT_FILE_NAME}`,
      "# If the page was served with --dict or --wiring, give them again.",
    ];
    if (options.saves) restoreSteps(options.saves).forEach((step) => this.perform(step));
  }

  /** The play so far. Replayed, it ends by printing the status. */
  get script(): string {
    return [...this.lines, ...waitSteps(this.nowMs - this.writtenUpToMs), "status", ""].join("\n");
  }

  override setKey(key: Key, isDown: boolean): void {
    this.write(`${isDown ? "down" : "up"} ${nameOf(key)}`);
    super.setKey(key, isDown);
  }

  override touch(point: Point | null): void {
    this.write(`touch ${point ? `${point.x} ${point.y}` : "none"}`);
    super.touch(point);
  }

  override shake(seconds: number): void {
    this.write(`shaking ${seconds}`);
    super.shake(seconds);
  }

  /** Runs one step of a script. A step that fails is thrown, and left out. */
  perform(step: string): void {
    const startMs = this.nowMs;
    this.isInStep = true;
    try {
      runScript(this, parseScript(step), () => {});
    } catch (error) {
      throw (error as Error).cause;
    } finally {
      this.isInStep = false;
    }
    this.write(step, startMs);
  }

  call(name: keyof BoggleConsole, ...parameters: unknown[]): unknown {
    const code = `boggle.${name}(${JSON.stringify(parameters).slice(1, -1)})`;
    const answer = this.evaluate(code);
    this.write(`console void ${code}`);
    return answer;
  }

  move<Name extends keyof Moves>(
    name: Name,
    ...given: Parameters<Moves[Name]>
  ): RefusalCode | undefined {
    return this.call("move", name, ...given) as RefusalCode | undefined;
  }

  /** Whether it is asleep, off or starting, it then listens to its console, and knows its grid's words. */
  wake(): void {
    if (isRunning(this.status())) return;
    this.perform("power off");
    this.perform("power on");
    for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs += SOLVING_STEP_MS) {
      const { grid, possibleWords, dictionary } = this.status();
      if (!grid || possibleWords !== null || dictionary !== "ok") return;
      this.advance(SOLVING_STEP_MS);
    }
  }

  /** A line on the serial console. It throws what the code throws. */
  enterLine(code: string): unknown {
    // In a script a `#` starts a comment, and an uncaught error is the end.
    const quoted = JSON.stringify(code).replaceAll("#", "\\x23");
    const answers = this.status().language !== undefined;
    if (answers) this.write(`console try { void eval(${quoted}) } catch (error) {}`);
    return this.evaluate(code);
  }

  private write(step: string, startMs = this.nowMs): void {
    if (this.isInStep) return;
    this.lines.push(...waitSteps(startMs - this.writtenUpToMs), step);
    this.writtenUpToMs = this.nowMs;
  }
}
