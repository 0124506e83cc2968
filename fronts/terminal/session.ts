// One player at one machine: keystrokes and time go in, and lines of text come out.

import type { Machine } from "../../sim/machine.js";
import { TERMINAL, type TerminalKey } from "../shared/catalogues.js";
import { todaysNumber } from "../shared/days.js";
import { type Game, GameReader } from "../shared/game.js";
import type { Report } from "../shared/report.js";
import { Typist } from "../shared/typist.js";
import { type Voice, voiceOf } from "../shared/wording.js";
import { Controls } from "./controls.js";
import type { Keystroke } from "./input.js";
import { Observer } from "./observer.js";
import { Pages } from "./pages.js";
import { reportFor, type Room } from "./report-view.js";
import type { Theme } from "./theme.js";
import { drawScreen } from "./view.js";

/** Lines to show in place of the handheld, when it gives any. */
export type Cover = (game: Game, voice: Voice<TerminalKey>) => string[] | null;

export class Session {
  readonly typist: Typist;
  readonly controls: Controls;
  readonly observer: Observer;
  /** Asleep, the device does not tell its language, so this keeps the last. */
  readonly voice = voiceOf(TERMINAL);
  game: Game;
  report: Report | null = null;
  private readonly reader: GameReader;
  private readonly pages: Pages;
  private lastAwake: Game;
  private today = 0;

  constructor(
    readonly machine: Machine,
    onBuzzer: () => void,
    private readonly cover?: Cover,
  ) {
    this.reader = new GameReader(machine);
    this.game = this.lastAwake = this.reader.read();
    this.typist = new Typist(machine);
    this.controls = new Controls(machine, this.typist);
    this.observer = new Observer(machine, onBuzzer);
    this.pages = new Pages(machine, this.typist, this.voice);
  }

  handle(keystroke: Keystroke): void {
    if (!this.pages.handle(keystroke)) this.controls.handle(keystroke);
  }

  drawPage(room: Room, theme: Theme): string[] | null {
    return this.pages.draw(this.lastAwake, this.report, room, theme);
  }

  draw(size: Room, theme: Theme): string[] {
    const status = this.machine.status();
    const hasChanged = status.screen !== this.game.screen || this.today !== todaysNumber();
    if (this.observer.takeNews() || hasChanged) this.lookAgain();
    else this.game = { ...this.game, ...status };
    return this.cover?.(this.game, this.voice) ?? drawScreen(this, size, theme);
  }

  private lookAgain(): void {
    const { voice } = this;
    const game = (this.game = this.reader.read());
    if (game.language && game.sheets) voice.language = game.language;
    // The words missed take longer to read than the device stays awake.
    if (this.machine.power !== "asleep") this.lastAwake = game;
    this.today = todaysNumber();
    this.report = reportFor(this.lastAwake, voice);
  }
}
