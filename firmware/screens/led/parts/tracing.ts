// Tracing a word on the keys, wherever that is done.

import { drawStrip, flushDisplay, textWidth } from "../../../../hal/led/display.js";
import { Strip } from "../../../../hal/terms.js";
import { Mark } from "../../../art/formats.js";
import { Message } from "../../../art/messages.js";
import { type Faces, facesAlong, type Path, spell } from "../../../core/grid.js";
import { dropCube, dropTrace, recallLastPath, traceCube } from "../../../game/moves.js";
import { dictionary, pointsWith, round, tracedPath } from "../../../game/queries.js";
import { Verdict } from "../../../game/terms.js";
import { attend, cancelTimer, Input } from "../../../kernel/events.js";
import { play, Tune } from "../../../kernel/sound.js";
import { say } from "./text.js";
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
  if (input < Input.Start) {
    if (traceCube(input)) {
      play(Tune.Refused);
      return Traced.Refused;
    }
    attend();
    // This cube first: it is what the player is waiting to see.
    drawCube(input, true);
    flushDisplay();
    attend();
    play(Tune.Click);
    if (tracedPath.length > 1) noteLit(input);
    else lightPath(tracedPath);
    return Traced.Changed;
  }
  if (input === Input.Enter && tracedPath.length) return Traced.Submitted;
  if (input === Input.Enter) recallLastPath();
  else if (input === Input.Back && tracedPath.length) dropCube();
  else if (input === Input.HoldBack && tracedPath.length) dropTrace();
  else return Traced.Nothing;
  lightPath(tracedPath);
  flushDisplay();
  return Traced.Changed;
}

export function wordAlong(path: Path): string {
  return spell(facesAlong(round.grid, path)).toUpperCase();
}

export function verdictText(verdict: Verdict, faces: Faces): string {
  if (verdict <= Verdict.Hinted) return say(Message.Accepted, pointsWith(verdict, faces));
  if (verdict === Verdict.Unknown) return dictionary ? say(Message.Unknown) : dictionaryWarning();
  if (verdict === Verdict.Repeated) return say(Message.Repeated);
  if (verdict === Verdict.TooShort) return say(Message.TooShort);
  if (verdict === Verdict.NoRoom) return say(Message.ListFull);
  if (verdict === Verdict.Withheld) return Mark.Enter;
  return Mark.Cross + " " + (verdict === Verdict.Rare ? say(Message.Rare) : "+0");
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

/** Outside a round: the strip shows the word so far, or with none turns through `prompts`. */
export function showTrace(traced: Traced, prompts: () => string[]): void {
  if (!tracedPath.length) return turnPages(prompts);
  cancelTimer();
  drawStrip(wordAlong(tracedPath) + (traced === Traced.Refused ? Mark.Cross : ""), "");
}
