// Watches and listens to the device as a player would.

import { printable } from "../../host/printable.js";
import type { Machine, MachineStatus } from "../../sim/machine.js";

/** Most tones are too short to see. */
const NOTE_LINGERS_MS = 200;
const CONSOLE_LINGERS_MS = 15_000;
const CONSOLE_LINES_KEPT = 4;

export class Observer {
  private stage: MachineStatus["stage"];
  private hasNews = true;
  private lastToneMs = -Infinity;
  private lines: { text: string; atMs: number }[] = [];
  private readonly listeners: (() => void)[];

  constructor(
    private readonly machine: Machine,
    private readonly onBuzzer: () => void,
  ) {
    this.stage = machine.status().stage;
    machine.output.forEach((line) => this.log(line));
    this.listeners = [
      machine.on("frame", () => this.look()),
      machine.on("flash", () => (this.hasNews = true)),
      machine.on("power", () => (this.hasNews = true)),
      machine.on("tone", () => (this.lastToneMs = machine.nowMs)),
      machine.on("console", (line) => this.log(line)),
    ];
  }

  stop(): void {
    for (const stopListening of this.listeners) stopListening();
  }

  /** Whether the game may have changed since this was last asked. */
  takeNews(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  get isSounding(): boolean {
    return this.machine.toneHz > 0 || this.machine.nowMs - this.lastToneMs < NOTE_LINGERS_MS;
  }

  /** The recent ones, safe to print. */
  get consoleLines(): string[] {
    const sinceMs = this.machine.nowMs - CONSOLE_LINGERS_MS;
    return this.lines.filter(({ atMs }) => atMs > sinceMs).map(({ text }) => text);
  }

  private log(line: string): void {
    for (const text of printable(line).split("\n")) {
      if (text) this.lines.push({ text, atMs: this.machine.nowMs });
    }
    this.lines = this.lines.slice(-CONSOLE_LINES_KEPT);
  }

  private look(): void {
    const { stage } = this.machine.status();
    const hasRunOut = this.stage === "playing" && (stage === "scored" || stage === "counting");
    this.stage = stage;
    if (hasRunOut && this.machine.toneHz) this.onBuzzer();
    this.hasNews = true;
  }
}
