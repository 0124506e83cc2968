// Play in real time, in a terminal.

import type { EventEmitter } from "node:events";
import { onExit } from "signal-exit";
import type { Machine } from "../../sim/machine.js";
import { type Keystroke, KeystrokeReader } from "./input.js";
import { type Cover, Session } from "./session.js";
import { themeFor } from "./theme.js";
import { type Streams, Tty } from "./tty.js";

const FRAME_MS = 30;
const ESCAPE_KEY_SILENCE_MS = 50;
const [CTRL_C, CTRL_D, CTRL_L, CTRL_Z] = "\x03\x04\x0c\x1a";
const OWN_PROCESS_GROUP = 0;
const HAS_JOB_CONTROL = process.platform !== "win32";

class Front {
  private readonly tty: Tty;
  private readonly session: Session;
  private readonly reader = new KeystrokeReader();
  private readonly cleanUps: (() => void)[] = [];
  private lastFrameMs = performance.now();
  private lastInputMs = 0;
  private hasEnded = false;

  constructor(
    machine: Machine,
    private readonly streams: Streams,
    private readonly onEnd: (error?: Error) => void,
    cover?: Cover,
  ) {
    this.tty = new Tty(streams);
    this.session = new Session(machine, () => this.tty.ring(), cover);
  }

  start(): void {
    const { input, output } = this.streams;
    const timer = setInterval(
      this.guarded(() => this.onTimer()),
      FRAME_MS,
    );
    this.cleanUps.push(
      () => clearInterval(timer),
      onExit(() => this.tty.giveBack()),
    );
    input.setEncoding("utf8");
    this.listen(input, "data", (text) => this.onInput(text));
    for (const event of ["end", "close", "error"]) this.listen(input, event, () => this.end());
    this.listen(output, "resize", () => this.tty.forgetScreen());
    if (HAS_JOB_CONTROL) {
      process.on("SIGTSTP", this.onStopSignal);
      this.cleanUps.push(() => process.off("SIGTSTP", this.onStopSignal));
      // A shell puts its own modes back when a job stops.
      this.listen(process, "SIGCONT", () => this.whileGivenBack(() => {}));
    }
    this.guarded(() => {
      this.tty.take();
      this.draw();
    })();
  }

  /** An exception ends the game in good order, so that its message can be read. */
  private guarded<Arguments extends unknown[]>(
    action: (...parameters: Arguments) => void,
  ): (...parameters: Arguments) => void {
    return (...parameters) => {
      try {
        action(...parameters);
      } catch (error) {
        this.end(error as Error);
      }
    };
  }

  private listen(emitter: EventEmitter, event: string, action: (text: string) => void): void {
    const listener = this.guarded(action);
    emitter.on(event, listener);
    this.cleanUps.push(() => emitter.off(event, listener));
  }

  private end(error?: Error): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    // First, while errors are still heard: a terminal that has hung up refuses this.
    this.tty.giveBack();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.session.observer.stop();
    this.streams.input.pause();
    this.onEnd(error);
  }

  /** By the time that has really passed, however late the timer is. */
  private catchUp(): void {
    const elapsedMs = performance.now() - this.lastFrameMs;
    this.lastFrameMs += elapsedMs;
    this.session.typist.advance(elapsedMs);
  }

  private draw(): void {
    const { output } = this.streams;
    this.tty.paint(this.session.draw(output, themeFor(output.getColorDepth())));
  }

  private onTimer(): void {
    this.catchUp();
    if (this.lastFrameMs - this.lastInputMs > ESCAPE_KEY_SILENCE_MS) {
      for (const keystroke of this.reader.flush()) this.session.handle(keystroke);
    }
    this.draw();
  }

  private onInput(text: string): void {
    // Or keys typed after a stall would act before it.
    this.catchUp();
    this.lastInputMs = performance.now();
    for (const keystroke of this.reader.read(text)) if (!this.hasEnded) this.handle(keystroke);
  }

  private handle(keystroke: Keystroke): void {
    const character = "character" in keystroke ? keystroke.character : "";
    if (character === CTRL_C || character === CTRL_D) this.end();
    else if (character === CTRL_L) this.tty.forgetScreen();
    // The whole group, as the terminal would: the shell is waiting for npm, not for this process.
    else if (character === CTRL_Z && HAS_JOB_CONTROL) this.suspend(OWN_PROCESS_GROUP);
    else this.session.handle(keystroke);
  }

  private readonly onStopSignal = this.guarded(() => this.suspend(process.pid));

  /** Returns once the job is continued, or at once where no shell could continue it. */
  private suspend(target: number): void {
    this.whileGivenBack(() => {
      process.off("SIGTSTP", this.onStopSignal);
      process.kill(target, "SIGTSTP");
      process.on("SIGTSTP", this.onStopSignal);
    });
  }

  private whileGivenBack(action: () => void): void {
    this.tty.giveBack();
    action();
    this.tty.take();
  }
}

/** Ends when the player quits or the terminal closes. */
export function playInTerminal(
  machine: Machine,
  streams: Streams = { input: process.stdin, output: process.stdout },
  cover?: Cover,
): Promise<void> {
  return new Promise((resolve, reject) => {
    new Front(machine, streams, (error) => (error ? reject(error) : resolve()), cover).start();
  });
}
