// One player at one machine: keystrokes and time go in, and lines of text come out.

import { spellingsOf } from "../../dict-build/spellings.js";
import type { Machine } from "../../sim/machine.js";
import { TERMINAL, type TerminalKey } from "../shared/catalogues.js";
import { awaitsRound, type Game, gameReader } from "../shared/game.js";
import { type Report, reportOn } from "../shared/report.js";
import { Typist } from "../shared/typist.js";
import { type Voice, voiceOf } from "../shared/wording.js";
import { Controls } from "./controls.js";
import { Observer } from "./observer.js";
import { notesBeforeRound, type Room } from "./report-view.js";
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
  private readonly readGame: () => Game;

  constructor(
    readonly machine: Machine,
    onBuzzer: () => void,
    private readonly cover?: Cover,
  ) {
    this.readGame = gameReader(machine);
    this.game = this.readGame();
    this.typist = new Typist(machine);
    this.controls = new Controls(machine, this.typist);
    this.observer = new Observer(machine, onBuzzer);
  }

  draw(size: Room, theme: Theme): string[] {
    const status = this.machine.status();
    if (this.observer.takeNews() || status.screen !== this.game.screen) this.lookAgain();
    else this.game = { ...this.game, ...status };
    return this.cover?.(this.game, this.voice) ?? drawScreen(this, size, theme);
  }

  private lookAgain(): void {
    const { voice } = this;
    const game = (this.game = this.readGame());
    if (game.language && game.sheets) voice.language = game.language;
    // The words missed take longer to read than the device stays awake.
    if (this.machine.power === "asleep") return;
    const report = reportOn(game, voice, (language) => (word) => spellingsOf(language, word));
    this.report = awaitsRound(game)
      ? { title: "", ...report, notes: notesBeforeRound(game, voice) }
      : report;
  }
}
