// Tracing a word on the keys, wherever that is done.

import { drawStrip, flushDisplay, textWidth } from "../../../hal/device/display.js";
import { followFinger } from "../../../hal/device/keys.js";
import { Strip } from "../../../hal/terms.js";
import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { Verdict } from "../../core/entries.js";
import { canExtend, type Faces, facesAlong, type Path, spell } from "../../core/grid.js";
import { worthOf } from "../../game/lists.js";
import { Setting, settings } from "../../game/settings.js";
import { dictionary, gradeOfWord, isInDictionary } from "../../game/words.js";
import { attend, cancelTimer, Input } from "../../kernel/events.js";
import { round } from "../../game/round.js";
import { play, Tune } from "../../game/sound.js";
import { say } from "../../kernel/text.js";
import { trace } from "../../game/trace.js";
import { drawCube, lightPath, noteLit } from "./cells.js";
import { dictionaryWarning, turnPages } from "./pages.js";

const MOST_LETTERS_A_PAGE = 8;
const LEAST_LETTERS_CARRIED = 3;

export const enum Traced {
  /** The input has nothing to do with tracing. */
  Nothing,
  Changed,
  /** The cube is used, or not next to the last. */
  Refused,
  /** ENTER on a word. Take it with `takeWord`. */
  Submitted,
}

export function traceInput(input: Input): Traced {
  const path = trace.path;
  if (input < Input.Start) {
    if (!canExtend(path, input)) {
      play(Tune.Refused);
      return Traced.Refused;
    }
    attend();
    // This cube first: it is what the player is waiting to see.
    drawCube(input, true);
    flushDisplay();
    followFinger(input);
    attend();
    play(Tune.Click);
    path.push(input);
    if (path.length > 1) noteLit(input);
    else lightPath(path);
    return Traced.Changed;
  }
  if (input === Input.Enter && path.length) return Traced.Submitted;
  if (input === Input.Enter) trace.path = trace.lastPath.concat();
  else if (input === Input.Back && path.length) path.pop();
  else if (input === Input.HoldBack && path.length) trace.path = [];
  else return Traced.Nothing;
  lightPath(trace.path);
  flushDisplay();
  return Traced.Changed;
}

export function wordAlong(path: Path): string {
  return spell(facesAlong(round.grid, path)).toUpperCase();
}

export function verdictText(verdict: Verdict, faces: Faces): string {
  if (verdict !== Verdict.Unknown) return say(Message.Accepted + verdict, worthOf(faces));
  if (!dictionary) return dictionaryWarning();
  const isRare = settings[Setting.EverydayOnly] && gradeOfWord(faces) && !isInDictionary(faces);
  return isRare ? Mark.Cross + " " + say(Message.Rare) : say(Message.Unknown);
}

/** A word that is too wide for the strip takes two pages or more, with hyphens. */
export function wordPages(word: string): string[] {
  const pages: string[] = [];
  let rest = word;
  while (textWidth(rest) > Strip.WidthPixels) {
    let letters = Math.min(rest.length - LEAST_LETTERS_CARRIED, MOST_LETTERS_A_PAGE);
    while (textWidth(rest.substr(0, letters) + "-") > Strip.WidthPixels) letters--;
    pages.push(rest.substr(0, letters) + "-");
    rest = rest.substr(letters);
  }
  return pages.concat(rest);
}

export function playVerdict(verdict: Verdict): void {
  play([Tune.Accepted, Tune.Repeated, Tune.TooShort, Tune.Unknown][verdict]);
}

/** Outside a round: the strip shows the word so far, or with none turns through `prompts`. */
export function showTrace(traced: Traced, prompts: () => string[]): void {
  if (!trace.path.length) return turnPages(prompts);
  cancelTimer();
  drawStrip(wordAlong(trace.path) + (traced === Traced.Refused ? Mark.Cross : ""), "");
}
