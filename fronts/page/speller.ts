// The word in hand in Tiles, whether it is dragged, tapped or typed, and what became of the last.

import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import type { EnteredWord } from "../../firmware/console/api.js";
import {
  canExtend,
  facesAlong,
  facesOfWord,
  findPath,
  type Grid,
  type Path,
  spell,
} from "../../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";
import { query } from "../shared/game.js";
import { kindOfEntry, type ListedWord, reasonFor } from "../shared/report.js";
import type { Session } from "./session.js";
import type { Chime } from "./sound.js";
import { say, voice } from "./voice.js";

const FLASH_MS = 500;
/** More than any path spells. */
const MOST_TYPED_LETTERS = 24;

export interface Verdict {
  word: string;
  remark: string;
  kind: ListedWord["kind"];
}

export class Speller {
  /** Empty if the letters have no path. */
  path: Path = [];
  verdict: Verdict | null = null;
  /** The path that the verdict is about, for a moment. */
  flashed: Path = [];
  /** A grid to try the gesture on, outside any round. */
  sample: Grid | null = null;
  private letters = "";

  constructor(
    private readonly session: Session,
    private readonly chime: Chime,
  ) {}

  /** Null while there is nothing to spell on. */
  get grid(): Grid | null {
    const { stage, players, grid } = this.session.game;
    return stage === "playing" && players === 1 ? (grid ?? null) : this.sample;
  }

  get word(): string {
    return spell(facesOfWord(this.letters));
  }

  /** It leaves the device alone, which ends a trace itself when the round does. */
  forget(): void {
    [this.letters, this.path, this.flashed, this.verdict] = ["", [], [], null];
  }

  trace(path: Path): void {
    this.change(spell(facesAlong(this.grid ?? "", path)), path);
  }

  /** A lit cube is dropped, with any after it. One out of reach begins a new word. */
  tap(cell: number): void {
    const { path } = this;
    if (path.includes(cell)) this.trace(path.slice(0, path.indexOf(cell)));
    else this.trace(canExtend(path, cell) ? [...path, cell] : [cell]);
  }

  /** A space or a line end enters the word. */
  type(text: string): void {
    for (const character of foldSpelling(text, this.session.game.alphabet)) {
      if (/[\s,]/.test(character)) this.submit();
      else if (/\p{L}/u.test(character))
        this.retype((this.letters + character).slice(0, MOST_TYPED_LETTERS));
    }
  }

  erase(): void {
    this.retype(spell(facesOfWord(this.letters).slice(0, -1)));
  }

  /** A drag that is too short to be a word was a slip. */
  lift(): void {
    if (this.word.length < MIN_WORD_LETTERS) this.trace([]);
    else this.submit();
  }

  submit(): void {
    const { session, word, path } = this;
    if (!word) return;
    this.trace([]);
    session.act(() => {
      if (!this.grid) return;
      this.verdict = { word, ...this.enter(word, path) };
      this.flashed = path;
      this.chime(this.verdict.kind, word.length);
      session.after(FLASH_MS, () => this.flashed === path && (this.flashed = []));
    });
  }

  private retype(letters: string): void {
    const [grid, faces] = [this.grid ?? "", facesOfWord(letters)];
    const isOnPath = facesAlong(grid, this.path).startsWith(faces);
    this.change(
      letters,
      isOnPath ? this.path.slice(0, faces.length) : (findPath(grid, faces) ?? []),
    );
  }

  private change(letters: string, path: Path): void {
    const { session } = this;
    // The buzzer may sound as the device catches up, so the grid is looked at only then.
    session.act(() => {
      if (!this.grid) return;
      if (path.length > this.path.length) this.chime("cube", path.length);
      this.forget();
      [this.letters, this.path] = [letters, path];
      if (!this.sample) session.machine.move("trace", path);
    });
  }

  private enter(word: string, path: Path): Omit<Verdict, "word"> {
    const { machine, game } = this.session;
    if (!path.length) return { kind: "refused", remark: say("notOnGrid") };
    if (this.sample) {
      const isRight = word === say("sample.word");
      return {
        kind: isRight ? "found" : "unjudged",
        remark: say(isRight ? "sample.done" : "sample.missed"),
      };
    }
    const entry = query<EnteredWord>(machine, `boggle.verdict(${JSON.stringify(word)})`);
    if (!entry) return { kind: "refused", remark: say("timeUp") };
    const [kind, reason] = [kindOfEntry(entry), reasonFor(entry, game, voice)];
    if (entry.verdict === "repeated" || entry.verdict === "short") return { kind, remark: reason };
    if (machine.move("submit", path)) return { kind: "refused", remark: say("listFull") };
    if (kind === "unjudged") return { kind, remark: say("noted") };
    if (kind !== "found" || entry.note === "hinted") return { kind, remark: reason };
    const isBonus = game.everydayWords && machine.status().everydayFound === game.everydayFound;
    const mark = entry.points ? `+${entry.points}` : "✓";
    return { kind, remark: isBonus ? `${mark} ${say("bonus")}` : mark };
  }
}
