// Questions and answers over Espruino's console, which has no checksums and drops what overflows.
//
// One line is in flight at a time. It always fits the board's 4,096-byte input queue, and none
// arrives while a flash write has the board's interrupts off.

import { crc32 } from "../host/crc32.js";
import type { Port, PortOpener } from "./console-port.js";
import { Failure } from "./failure.js";
import { bytesOf } from "./storage-file.js";

const CLEAR_LINE = "\x1b[2H";
const ECHO_OFF = "\x10";
const INTERRUPT = "\x03";

/** Opening the port restarts some boards, so a greeting is repeated for longer than a boot. */
const GREETING_ATTEMPTS = 6;
const REQUEST_ATTEMPTS = 3;
/** In greetings. A boot that also changes the radios is three. */
const BOOT_ATTEMPTS = 40;

export interface Timeouts {
  greetingMs: number;
  /** The slowest request takes the CRC of every file. */
  requestMs: number;
  /** Between two looks at something that takes time. */
  pauseMs: number;
}

const DEFAULT_TIMEOUTS: Timeouts = { greetingMs: 1000, requestMs: 30_000, pauseMs: 300 };

/** What ESP-IDF prints before it resets the chip. */
const PANIC = /Guru Meditation Error.*|abort\(\) was called.*|Brownout detector was triggered/;
const LONGEST_PANIC_CHARACTERS = 200;

const crcOf = (text: string): number => crc32(bytesOf(text));

/**
 * Runs `code` only if it arrived intact, since one wrong digit could erase the wrong page.
 * Prints `[value]` or `{error}` after its own CRC, or else `damaged`.
 */
function guarded(code: string, tag: string): string {
  return (
    `(function(c,r){if(E.CRC32(c)!=${crcOf(code)})return print(${tag},"damaged");` +
    `try{r=[eval(c)]}catch(e){r={error:""+e}}` +
    `r=JSON.stringify(r);print(${tag},E.CRC32(r),r)})(${JSON.stringify(code)})`
  );
}

export class BoardConsole {
  /** The first that was seen. The board restarts after one, and may then seem well. */
  panic: string | undefined;
  private port!: Port;
  private unfinishedLine = "";
  private received = "";
  private isConnected = true;
  private onChange: (() => void) | undefined;
  private lastId = 0;

  private constructor(private readonly timeouts: Timeouts) {}

  static async open(openPort: PortOpener, timeouts?: Partial<Timeouts>): Promise<BoardConsole> {
    const board = new BoardConsole({ ...DEFAULT_TIMEOUTS, ...timeouts });
    board.port = await openPort({
      onText(text) {
        board.received += text;
        board.watchForPanic(text);
        board.onChange?.();
      },
      onDisconnect() {
        board.isConnected = false;
        board.onChange?.();
      },
    });
    return board;
  }

  private watchForPanic(text: string): void {
    const lines = (this.unfinishedLine + text).split("\n");
    this.unfinishedLine = (lines.pop() as string).slice(-LONGEST_PANIC_CHARACTERS);
    this.panic ??= PANIC.exec(lines.join("\n"))?.[0].trim();
  }

  /** Lets the board run on for a moment. */
  pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, this.timeouts.pauseMs));
  }

  close(): void {
    this.port.close();
  }

  /** Waits for a console, and prints `expressions` there. Any version of Espruino can answer. */
  async greet(...expressions: string[]): Promise<string[]> {
    const { greetingMs } = this.timeouts;
    this.port.write(CLEAR_LINE);
    await this.awaitPrompt(GREETING_ATTEMPTS);
    for (let attempt = 1; attempt <= GREETING_ATTEMPTS; attempt++) {
      // Some program may be stuck in a loop. A board that is merely busy has answered by now.
      if (attempt === GREETING_ATTEMPTS - 1) this.port.write(INTERRUPT);
      const answer = await this.exchange(
        (tag) => `print(${tag},${expressions.join()})`,
        greetingMs,
      );
      if (answer !== null) return answer.split(" ");
    }
    throw new Failure(
      "silent",
      `No answer on ${this.port.name}. If the handheld is asleep, press START and try again. ` +
        "Otherwise check the port, the cable, and that Espruino is installed.",
    );
  }

  /** For a board that has just been reset. */
  awaitBoot(): Promise<void> {
    return this.awaitPrompt(BOOT_ATTEMPTS);
  }

  /** Runs `code`, which reboots the board, and waits until its console is back. */
  async reboot(code: string): Promise<void> {
    for (let attempt = 1; attempt <= REQUEST_ATTEMPTS; attempt++) {
      await this.evaluate("global.rebooting=1");
      // Whatever comes after this word is no prompt left over from before the reboot.
      const line = guarded(`print("@"+"rebooting");${code}`, '"@0"');
      await this.send(
        `${CLEAR_LINE}${ECHO_OFF}${line}\n`,
        /(@rebooting)/,
        this.timeouts.greetingMs,
      );
      await this.awaitBoot();
      if ((await this.evaluate("typeof rebooting")) === "undefined") return;
    }
    throw new Failure(
      "noRestart",
      "The board would not restart. Press its EN button and try again.",
    );
  }

  /**
   * A board that is booting loses the start of a line, and the game takes the error that the rest
   * causes for a crash. An empty line is safe, and gets a prompt unless some program has hidden that.
   */
  private async awaitPrompt(attempts: number): Promise<void> {
    for (let attempt = 1; attempt <= attempts; attempt++) {
      if ((await this.send("\n", /(>)/, this.timeouts.greetingMs)) !== null) return;
    }
  }

  /** The value of `code`, through JSON. It may run twice, if an answer is lost. */
  async evaluate<Value>(code: string): Promise<Value> {
    let wasHeard = false;
    for (let attempt = 1; attempt <= REQUEST_ATTEMPTS; attempt++) {
      const answer = await this.exchange((tag) => guarded(code, tag), this.timeouts.requestMs);
      wasHeard ||= answer !== null;
      const [, crc, json] = /^(\d+) (.+)/.exec(answer ?? "") ?? [];
      if (!json || Number(crc) !== crcOf(json)) continue;
      const result = JSON.parse(json) as [Value] | { error: string };
      if (Array.isArray(result)) return result[0];
      throw new Error(`The board reported: ${result.error}.`);
    }
    throw new Failure(
      wasHeard ? "noisy" : "silent",
      wasHeard
        ? `Data on ${this.port.name} keeps arriving with a bad CRC. Try another cable or socket.`
        : `The board on ${this.port.name} stopped answering. Check its power and the cable.`,
    );
  }

  /**
   * Sends a line that prints a tag, and gives the rest of the tagged line, or null at the timeout.
   * The tag tells the answer from a banner, from a program's output and from a late answer.
   */
  private exchange(line: (tag: string) => string, timeoutMs: number): Promise<string | null> {
    const id = ++this.lastId;
    const text = `${CLEAR_LINE}${ECHO_OFF}${line(`"@${id}"`)}\n`;
    return this.send(text, new RegExp(`@${id} (.*)\r?\n`), timeoutMs);
  }

  private send(text: string, answerPattern: RegExp, timeoutMs: number): Promise<string | null> {
    this.received = "";
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(null), timeoutMs);
      this.onChange = () => {
        const match = answerPattern.exec(this.received);
        if (!match && this.isConnected) return;
        clearTimeout(timer);
        if (match) resolve(match[1]);
        else
          reject(
            new Failure(
              "silent",
              `${this.port.name} was disconnected. Check the power and the cable.`,
            ),
          );
      };
      this.port.write(text);
      this.onChange();
    });
  }
}
