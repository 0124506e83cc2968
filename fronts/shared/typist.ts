// Turns typing into presses of the machine's real keys. Everything waits in one queue and is
// decided when its turn comes, so fast typing and pasted text lose and reorder nothing.

import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import { facesAlong, facesOfWord, findPath, type Path, spell } from "../../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";
import type { Button } from "../../sim/chips/buttons.js";
import type { Key, Machine, MachineStatus } from "../../sim/machine.js";
import {
  alphabetFor,
  isSettling,
  isStarting,
  LONGEST_WAIT_MS,
  SHAKE_SECONDS,
} from "../../sim/player.js";
import { isInMenu, query, viewOf } from "./game.js";

const DOWN_MS = 30;
const UP_MS = 30;
/** A touch screen takes longer to be sure that a finger has gone. */
const LIFT_MS = 80;
const HOLD_MS = 900;

/** Any cube's key would do. */
const SOME_CELL = 0;

/** Each number yielded is time to let pass, in milliseconds. */
type Steps = Generator<number, void>;

export interface TypedWord {
  /** In lower case, with `qu` in full. Empty where the keys do not trace. */
  text: string;
  hasPath: boolean;
}

const traceOf = ({ screen, grid, path }: MachineStatus): string =>
  JSON.stringify([screen, grid, path]);

export class Typist {
  /** The word, in lower case, that ENTER has just thrown away because it has no path; or "". */
  refusedWord = "";
  /** Whether ENTER has just been held back, since it ended a word typed into a paused round. */
  isEndInDoubt = false;
  hasTypedInPause = false;
  private readonly queue: { steps: Steps; name?: string }[] = [];
  private nextStepMs = 0;
  /** What was lit before the typing began: tapped, or brought back by ENTER. */
  private stem = "";
  private typed = "";
  /** The word so far, with or without the stem. With no path it runs ahead of the device's trace. */
  private letters = "";
  /** The trace that `letters` belongs to; null while the keys are on their way to a new one. */
  private knownTrace: string | null = "";

  constructor(private readonly machine: Machine) {}

  get isBusy(): boolean {
    return this.queue.length > 0;
  }

  /** Pass the machine's status if it is at hand. */
  word(status = this.machine.status()): TypedWord {
    this.follow(status);
    const faces = status.path ? facesOfWord(this.letters) : "";
    return { text: spell(faces), hasPath: findPath(status.grid ?? "", faces) !== null };
  }

  /** Whether letters have been typed, and not yet entered. */
  get isInWord(): boolean {
    return Boolean(this.follow().path) && this.typed !== "";
  }

  /** Letters spell, digits press their keys, a space ends a word, a line end is ENTER and `\b` is BACK. */
  type(text: string): void {
    for (const character of text.normalize("NFC").replaceAll("\r\n", "\n")) {
      if (/^[a-z]+$/.test(foldSpelling(character)))
        this.queue.push({ steps: this.addWritten(character) });
      else if (/\d/.test(character)) this.queue.push({ steps: this.pressKeyFor(character) });
      else if (/[\r\n]/.test(character)) this.press("enter");
      else if (character === " ") this.schedule(() => this.isInWord && this.press("enter"));
      else if (character === "\b") this.press("back");
    }
  }

  /** BACK drops a letter, even of a word with no path. ENTER never submits part of such a word. */
  press(key: Key): void {
    this.queue.push({ steps: this.useKey(key, DOWN_MS) });
  }

  /** For a front that closes ENTER's contact itself: first, the word is settled as `press` would. */
  prepareToEnter(): void {
    this.queue.push({ steps: this.settleWord() });
  }

  hold(button: Button): void {
    this.queueOnce(`hold ${button}`, this.useKey(button, HOLD_MS));
  }

  /** What comes next waits until the cubes have landed. In the menu, a front may have another use for it. */
  shake(inMenu?: () => void): void {
    this.queueOnce("shake", this.shakeAndWait(inMenu));
  }

  /** Runs any other action in its turn. Whatever it then asks of the typist comes next. */
  schedule(action: () => void): void {
    this.queue.push({ steps: this.call(action) });
  }

  /** Use it in place of the machine's own `advance`. */
  advance(durationMs: number): void {
    const { machine, queue } = this;
    const endMs = machine.nowMs + durationMs;
    while (queue.length && this.nextStepMs <= endMs) {
      machine.advance(Math.max(0, this.nextStepMs - machine.nowMs));
      const step = queue[0].steps.next();
      if (step.done) queue.shift();
      else this.nextStepMs = machine.nowMs + step.value;
    }
    machine.advance(Math.max(0, endMs - machine.nowMs));
  }

  /** A keyboard repeats a key that stays down, and these actions are too long to pile up. */
  private queueOnce(name: string, steps: Steps): void {
    if (this.queue.at(-1)?.name !== name) this.queue.push({ steps, name });
  }

  /** Takes the device's word for it when the trace has changed by other means. */
  private follow(status = this.machine.status()): MachineStatus {
    const { grid, path } = status;
    if (status.stage !== "paused") this.hasTypedInPause = this.isEndInDoubt = false;
    if (!grid || !path || this.knownTrace === null || this.knownTrace === traceOf(status)) {
      return status;
    }
    const lit = spell(facesAlong(grid, path));
    // After BACK or a pause, what is left of the typing is still typing.
    const isRest = lit !== "" && spell(facesOfWord(this.letters)).startsWith(lit);
    const stemLength = isRest ? this.letters.length - this.typed.length : lit.length;
    [this.stem, this.typed] = [lit.slice(0, stemLength), lit.slice(stemLength)];
    this.letters = lit;
    this.refusedWord = "";
    this.knownTrace = traceOf(status);
    return status;
  }

  private *call(action: () => void): Steps {
    const later = this.queue.splice(1);
    action();
    for (const waiting of later) this.queue.push(waiting);
    yield* this.waitWhile(isStarting);
  }

  /** The language in use says whether it is a face, or stands for one or two. */
  private *addWritten(character: string): Steps {
    for (const letter of foldSpelling(character, alphabetFor(this.machine, character)))
      yield* this.addLetter(letter);
  }

  private *addLetter(letter: string): Steps {
    const { path, stage } = this.follow();
    if (path) return yield* this.retype(this.typed + letter);
    this.hasTypedInPause = stage === "paused";
    const keys = viewOf(this.machine).keys ?? [];
    // The alphabet takes two pages.
    const isOnOtherPage = keys.some((name) => /^[a-z]$/.test(name)) && !keys.includes(letter);
    if (isOnOtherPage) yield* this.strike("enter", DOWN_MS);
    yield* this.pressKeyFor(letter);
  }

  private *pressKeyFor(name: string): Steps {
    const cell = viewOf(this.machine).keys?.indexOf(name) ?? -1;
    if (cell >= 0) yield* this.strike(cell, DOWN_MS);
  }

  /** A letter or two go on from the stem, if they can. More are a word of their own. */
  private *retype(typed: string): Steps {
    const grid = this.machine.status().grid ?? "";
    const canGoOn = findPath(grid, facesOfWord(this.stem + typed)) !== null;
    const isEnding = typed.length < MIN_WORD_LETTERS || !findPath(grid, facesOfWord(typed));
    this.typed = typed;
    if (typed) this.refusedWord = "";
    yield* this.spellOut(canGoOn && isEnding ? this.stem + typed : typed);
  }

  /** ING, typed after PLAY was brought back, was an ending after all. */
  private *settleWord(): Steps {
    const { grid, path, words } = this.follow();
    const whole = this.stem + this.typed;
    if (!grid || !path || whole === this.letters || !findPath(grid, facesOfWord(whole))) return;
    const isNew = !words?.includes(whole);
    if (isNew && query(this.machine, `boggle.isWord("${whole}")`)) yield* this.spellOut(whole);
  }

  private *dropLetter(): Steps {
    const shorten = (letters: string): string => spell(facesOfWord(letters).slice(0, -1));
    if (!this.typed) this.stem = shorten(this.stem);
    yield* this.retype(shorten(this.typed));
  }

  /** The device cannot be given such a word, but a cube pressed twice gets its refusal. */
  private *refuseWord(path: Path): Steps {
    this.refusedWord = spell(facesOfWord(this.letters));
    const last = path.at(-1);
    yield* this.strikeWhileTracing(last === undefined ? [SOME_CELL, SOME_CELL] : [last]);
  }

  private *useKey(key: Key, downMs: number): Steps {
    if (key === "enter") yield* this.settleWord();
    const { stage, grid, path } = this.follow();
    this.isEndInDoubt = key === "enter" && this.hasTypedInPause;
    if (key !== "back") this.hasTypedInPause = false;
    if (this.isEndInDoubt) return;
    const faces = path ? facesOfWord(this.letters) : "";
    const isTraced = faces === facesAlong(grid ?? "", path ?? []);
    if (key === "back" && faces && downMs === DOWN_MS) return yield* this.dropLetter();
    if (!isTraced && (key === "enter" || key === "back")) {
      if (key === "enter") yield* this.refuseWord(path ?? []);
      this.stem = "";
      return yield* this.retype("");
    }
    // START alone leaves a round's word as it is. After any other key the device knows best.
    if (key !== "start" || stage !== "playing") this.knownTrace = "";
    // A tap makes a stem of whatever is lit.
    if (typeof key === "number") this.letters = "";
    yield* this.strike(key, downMs);
  }

  /** With no path for the letters, the trace stays as it is. */
  private *spellOut(letters: string): Steps {
    const before = this.machine.status();
    const [grid, path, faces] = [before.grid ?? "", before.path ?? [], facesOfWord(letters)];
    const isOnTrace = facesAlong(grid, path).startsWith(faces);
    const target = isOnTrace ? path.slice(0, faces.length) : findPath(grid, faces);
    const isNewWord = !this.letters;
    this.letters = letters;
    if (!before.path) return;
    if (target) yield* this.strikeWhileTracing(keysBetween(path, target));
    // The device must hear that a word has begun, or the last one stays on show, to be deleted.
    else if (isNewWord) yield* this.strikeWhileTracing([SOME_CELL, "back"]);
  }

  private *strikeWhileTracing(keys: Key[]): Steps {
    const { screen } = this.machine.status();
    this.knownTrace = null;
    for (const key of keys) {
      // The buzzer may have sounded, and then the keys mean other things.
      if (this.machine.status().screen === screen) yield* this.strike(key, DOWN_MS);
    }
    const after = this.machine.status();
    this.knownTrace = after.screen === screen ? traceOf(after) : "";
  }

  private *strike(key: Key, downMs: number): Steps {
    this.machine.setKey(key, true);
    yield downMs;
    this.machine.setKey(key, false);
    yield this.machine.screen ? LIFT_MS : UP_MS;
    yield* this.waitWhile(isStarting);
  }

  private *shakeAndWait(inMenu?: () => void): Steps {
    if (inMenu && isInMenu(viewOf(this.machine))) return yield* this.call(inMenu);
    this.machine.shake(SHAKE_SECONDS);
    // Where words are traced a shake does nothing, and typing must not wait for it.
    if (this.machine.status().path) return;
    yield 1000 * SHAKE_SECONDS;
    yield* this.waitWhile(isSettling);
  }

  private *waitWhile(isBusy: (status: MachineStatus) => boolean): Steps {
    for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs += UP_MS) {
      if (!isBusy(this.machine.status())) return;
      yield UP_MS;
    }
  }
}

/** The presses that turn one trace into another. */
export function keysBetween(from: Path, to: Path): Key[] {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map((): Key => "back"), ...to.slice(shared)];
}
