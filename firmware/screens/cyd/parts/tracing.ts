// Tracing a word, wherever that is done: by taps and ENTER, or by a drag. It is written above the tray.

import { clearWordLine, drawCube, drawLetter, drawLink } from "../../../../hal/cyd/cubes.js";
import { Align, drawText, fillBox, measureText } from "../../../../hal/cyd/paint.js";
import { TrayUse, useTray } from "../../../../hal/cyd/touch.js";
import { Colour, Face, Pen, Touch, WordLine } from "../../../art/tft/formats.js";
import { lowestMember } from "../../../core/bits.js";
import { type Faces, facesAlong, type Path, Qu } from "../../../core/grid.js";
import { letterCount, MIN_WORD_LETTERS } from "../../../core/scoring.js";
import { dropCube, dropTrace, recallLastPath, traceCube } from "../../../game/moves.js";
import { round, tracedPath } from "../../../game/queries.js";
import { Verdict } from "../../../game/terms.js";
import { attend, Input } from "../../../kernel/events.js";
import { play, Tune } from "../../../kernel/sound.js";
import { playVerdict } from "../../parts/verdict-tunes.js";
import { capitalsOf } from "./text.js";
import { drawLine, Head } from "./layout.js";
import { drawGrid, drawUnlit, lightPath, litPath, shortenPath } from "./tray.js";
import { verdictInk, verdictText } from "./verdicts.js";

export const enum Word {
  /** Before a note beside it. */
  Gap = 6,
  /** How long a verdict stays on its tiles. */
  VerdictMs = 700,
}

/** Where the word on show ends. */
let wordEnd: number = WordLine.Left;
/** False while the glass shows something other than the trace. */
let isTraceShown = false;
/** The cube that the finger came down on, until it slides; otherwise -1. */
let landedOn = -1;
/** The cubes that are not lit, and have yet to get their own face back, a bit each. */
let staleCubes = 0;

export function showPrompt(text: string): void {
  clearWordLine();
  drawLine(text, Head.NoteTop);
  isTraceShown = false;
}

/** Lights it, and writes as many of its letters as fit. */
export function showWord(path: Path): void {
  lightPath(path);
  clearWordLine();
  attend();
  const word = capitalsOf(facesAlong(round.grid, path));
  const width = Math.min(measureText(Pen.Large, word), WordLine.End - WordLine.Left);
  if (width)
    drawText(Pen.Large, Colour.White, word, WordLine.Left, WordLine.Top, Align.Left, width);
  wordEnd = WordLine.Left + width;
  isTraceShown = path === tracedPath;
}

/** Beside the word, or over the end of a long one. */
export function showNote(pen: Pen, ink: Colour, text: string): void {
  const left = Math.min(wordEnd + Word.Gap, WordLine.End - measureText(pen, text));
  if (left < wordEnd + Word.Gap) {
    fillBox(Colour.Night, left - Word.Gap, WordLine.Top, WordLine.End - left + Word.Gap, Pen.Large);
  }
  drawText(pen, ink, text, left, pen === Pen.Large ? WordLine.Top : Head.NoteTop, Align.Left);
  isTraceShown = false;
}

export function markStale(cubes: number): void {
  staleCubes |= cubes;
}

/** One a call, so that no key waits long. False once there is none. */
export function tidyACube(): boolean {
  if (!staleCubes) return false;
  const cell = lowestMember(staleCubes);
  staleCubes ^= 1 << cell;
  if (litPath.indexOf(cell) < 0) drawUnlit(cell);
  return true;
}

/** On the word that is lit. Its tiles keep the colour until `tidyACube`. */
export function showVerdict(verdict: Verdict, faces: Faces, note?: string): void {
  const ink = verdictInk(verdict);
  showNote(verdict ? Pen.Small : Pen.Large, ink, note || verdictText(verdict, faces));
  playVerdict(verdict);
  attend();
  while (tidyACube());
  for (const cell of litPath) staleCubes |= 1 << cell;
  if (ink === Colour.Sky) shortenPath(0, Face.Blue);
  else shortenPath(0, ink === Colour.Red ? Face.Red : Face.Green);
}

/** In silence, to keep up with the finger. */
function addCube(cell: number): void {
  if (traceCube(cell)) return play(Tune.Refused);
  const before = litPath.length;
  if (!isTraceShown && before + tracedPath.length > 1) return showWord(tracedPath);
  const face = round.grid[cell];
  // This first: it is what the player is waiting to see.
  drawCube(cell, face, Face.Amber);
  if (before) drawLink(litPath[before - 1], cell);
  else {
    clearWordLine();
    wordEnd = WordLine.Left;
    isTraceShown = true;
  }
  litPath.push(cell);
  attend();
  if (wordEnd <= WordLine.End - WordLine.LetterColumns) {
    // Not `capitalsOf`: its calls are dear at every cube.
    wordEnd = drawLetter(
      (face === Qu.Face ? Qu.Letters : face).toUpperCase(),
      wordEnd,
      WordLine.Top,
    );
  } else showWord(tracedPath);
}

/** A drag is the word that was dragged, whatever had been traced before it. */
function slideTo(cell: number): void {
  if (landedOn >= 0 && (tracedPath.length !== 1 || tracedPath[0] !== landedOn)) {
    dropTrace();
    traceCube(landedOn);
    showWord(tracedPath);
  }
  landedOn = -1;
  if (cell !== tracedPath[tracedPath.length - 2]) return addCube(cell);
  dropCube();
  showWord(tracedPath);
}

/** True if the word is handed in. Take it with `takeWord`. */
export function traceInput(input: number): boolean {
  if (input < Input.Start) addCube((landedOn = input));
  else if (input >= Touch.Slide) slideTo(input - Touch.Slide);
  // A shorter drag stays lit, for taps to finish.
  else if (input === Touch.Lift) {
    return letterCount(facesAlong(round.grid, tracedPath)) >= MIN_WORD_LETTERS;
  } else if (input === Input.Enter && tracedPath.length) {
    if (!isTraceShown) showWord(tracedPath);
    return true;
  } else {
    if (input === Input.Enter) recallLastPath();
    else if (input === Input.Back) dropCube();
    else if (input === Input.HoldBack) dropTrace();
    else return false;
    showWord(tracedPath);
  }
  return false;
}

export function openTray(prompt: string): void {
  drawGrid();
  useTray(TrayUse.Drags);
  if (tracedPath.length) showWord(tracedPath);
  else showPrompt(prompt);
}
