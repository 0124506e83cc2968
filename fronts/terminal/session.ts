// One player at one machine: keystrokes and time go in, and lines of text come out.

import { spellingsOf } from "../../dict-build/spellings.js";
import type { Language } from "../../firmware/core/language.js";
import { type Game, gameReader } from "../shared/game.js";
import type { Machine } from "../../sim/machine.js";
import { type Report, reportOn } from "../shared/report.js";
import { Typist } from "../shared/typist.js";
import { Controls } from "./controls.js";
import type { Keystroke } from "./input.js";
import { Observer } from "./observer.js";
import { progressNotes } from "./report-view.js";
import { terminalTextsIn } from "./texts.js";
import type { Theme } from "./theme.js";
import { drawScreen } from "./view.js";

const spellingsIn = (language: Language) => (word: string) => spellingsOf(language, word);

export class Session {
  private readonly typist: Typist;
  private readonly controls: Controls;
  private readonly observer: Observer;
  private readonly readGame: () => Game;
  private game: Game = { screen: "starting" };
  private report: Report | null = null;
  /** Asleep, the device does not tell its language. */
  private texts = terminalTextsIn("en");

  constructor(
    private readonly machine: Machine,
    onBuzzer: () => void,
  ) {
    this.readGame = gameReader(machine);
    this.typist = new Typist(machine);
    this.controls = new Controls(machine, this.typist);
    this.observer = new Observer(machine, onBuzzer);
  }

  handle(keystroke: Keystroke): void {
    this.controls.handle(keystroke);
  }

  advance(durationMs: number): void {
    this.typist.advance(durationMs);
  }

  draw(size: { columns: number; rows: number }, theme: Theme): string[] {
    const { machine, observer, typist } = this;
    if (observer.takeNews()) this.lookAgain();
    const { report, texts } = this;
    const game = { ...this.game, ...machine.status() };
    const word = typist.word(game);
    const [{ refusedWord }, { cursor }] = [typist, this.controls];
    const scene = { machine, game, report, texts, observer, word, refusedWord, cursor };
    return drawScreen(scene, size, theme);
  }

  end(): void {
    this.observer.stop();
  }

  private lookAgain(): void {
    const { machine } = this;
    this.game = this.readGame();
    const { language, lists, screen } = this.game;
    if (language && lists) this.texts = terminalTextsIn(language);
    // The words missed take longer to read than the device stays awake.
    if (screen === "asleep") return;
    this.report = reportOn(this.game, { machine, texts: this.texts, spellingsIn });
    if (screen !== "idle" && screen !== "ready") return;
    const { history, secondsLeft = null } = this.game;
    const rules = [this.texts.length(secondsLeft), this.texts.scale];
    const notes = [...(history?.length ? [] : rules), ...progressNotes(this.game, this.texts)];
    this.report = { title: this.report?.title ?? "", notes, sections: [] };
  }
}
