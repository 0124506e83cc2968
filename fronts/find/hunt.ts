// A link's grids, played in turn as find-all rounds. The device is new, and its saves are never stored.

import { readySetUp } from "../../sim/cyd/calibrated.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { facesOfWord, findPath } from "../../firmware/core/grid.js";
import { folded, type WordGrid } from "../../puzzles/from-words.js";
import { dictionaryFor } from "../../puzzles/own-dictionary.js";
import { anySeed } from "../../puzzles/seeded.js";
import { fromBase64 } from "../page/base64.js";
import { ScriptedMachine } from "../page/scripted-machine.js";
import { Session } from "../page/session.js";
import { type DeviceFile, dictionaryName } from "../site/device-file.js";

/** It is kept in the tab's history, so that a reload loses nothing. */
interface Progress {
  /** The link's. Another may take its place in the same tab. */
  hash: string;
  /** How many were found on each earlier grid. */
  earlier: number[];
  entered: string[];
  isOver: boolean;
}

export interface HiddenWord {
  written: string;
  /** As cubes spell it. */
  letters: string;
  isFound: boolean;
}

export class Hunt {
  readonly session: Session;
  earlier: number[] = [];
  private readonly hash = location.hash;

  constructor(
    readonly grids: WordGrid[],
    private readonly dictionary: Dictionary,
    { files, wiring, boardName }: DeviceFile,
  ) {
    const { language } = dictionary;
    const storage = [
      { name: dictionaryName(language), data: dictionaryFor(dictionary, grids) },
      ...Object.entries(files).map(([name, text]) => ({ name, data: fromBase64(text) })),
    ];
    const options = {
      files: storage,
      wiring,
      boardName,
      seed: anySeed(),
      setUp: readySetUp(boardName),
    };
    this.session = new Session(new ScriptedMachine(options, language));
    this.session.move("set", "find-all", "on");
    const kept = history.state as Progress | null;
    if (kept?.hash === this.hash) this.lay(kept.earlier, kept.entered, kept.isOver);
    else this.lay([]);
    this.session.watch(() => this.remember());
  }

  get isOver(): boolean {
    return this.session.game.stage === "scored";
  }

  /** Shortest first. */
  get hidden(): HiddenWord[] {
    const found = this.session.game.words ?? [];
    return this.grids[this.earlier.length].words
      .map((written) => ({ written, letters: folded(this.dictionary, written) }))
      .map((word) => ({ ...word, isFound: found.includes(word.letters) }))
      .sort((a, b) => a.letters.length - b.letters.length);
  }

  get foundCount(): number {
    return this.hidden.filter(({ isFound }) => isFound).length;
  }

  get isLastGrid(): boolean {
    return this.earlier.length === this.grids.length - 1;
  }

  /** After the last comes the first again. */
  nextGrid(): void {
    this.lay(this.isLastGrid ? [] : [...this.earlier, this.foundCount]);
  }

  /** A device that is left alone pauses, and sleeps. There is no clock to stop, so it carries on. */
  rouse(): void {
    const { session } = this;
    if (!this.isOver && session.wake() && session.game.stage === "paused") session.move("resume");
  }

  private lay(earlier: number[], entered: string[] = [], isOver = false): void {
    const { session } = this;
    const { grid } = this.grids[earlier.length];
    this.earlier = earlier;
    session.move("lay", grid, true);
    session.move("start");
    for (const word of entered) session.move("submit", findPath(grid, facesOfWord(word)) ?? []);
    if (isOver) session.move("end");
  }

  private remember(): void {
    const { hash, earlier, isOver } = this;
    const progress: Progress = { hash, earlier, entered: this.session.game.words ?? [], isOver };
    if (JSON.stringify(progress) !== JSON.stringify(history.state))
      history.replaceState(progress, "");
  }
}
