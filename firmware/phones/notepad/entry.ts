// Entering words: typed, tapped cube by cube, or dragged in one stroke. Only paths are checked.

import { foldSpelling } from "../../../dict-build/word-list/spelling.js";
import {
  canBeSpelt,
  canExtend,
  type Faces,
  facesAlong,
  facesOfWord,
  findPath,
  labelOfFace,
  type Path,
  spell,
} from "../../core/grid.js";
import { Stage } from "../../core/notepad-protocol.js";
import { letterCount } from "../../core/scoring.js";
import { byId, element, redraw, setText } from "../../../fronts/shared/dom.js";
import { link } from "./link.js";
import { changePad, pad, strike, without, wordsWith, write } from "./pad.js";
import type { State } from "./state.js";
import { say } from "./voice.js";

/** Of a cube's width. A stroke counts only near the middle, or a diagonal would catch a neighbour. */
const REACH = 0.45;

const box = byId<HTMLInputElement>("word");
const tray = byId("tray");
let path: Path = [];
let isStroking = false;
let hasStrokeMoved = false;
let firstCell = 0;
let isOpen = false;

export const shout = (faces: Faces): string => spell(faces).toUpperCase();

/** A word that no cubes can spell becomes something that no grid has. */
function typedFaces(): Faces {
  const word = foldSpelling(box.value, link.state?.alphabet).replace(/\s/g, "");
  return canBeSpelt(word) ? facesOfWord(word) : "?".repeat(word.length);
}

function light(cells: Path): void {
  path = cells;
  Array.from(tray.children).forEach((cube, cell) => {
    cube.classList.toggle("lit", path.includes(cell));
    cube.setAttribute("aria-pressed", String(path.includes(cell)));
  });
}

function lightTyped(): void {
  light(findPath(pad.grid, typedFaces()) ?? []);
}

function trace(cells: Path): void {
  light(cells);
  box.value = shout(facesAlong(pad.grid, path));
  changePad({ draft: box.value });
  setText("notice", "");
}

function refusalOf(
  faces: Faces,
  { list, shortestLetters, listBytes }: State,
): Parameters<typeof say>[0] | null {
  const words = wordsWith(list);
  if (letterCount(faces) < shortestLetters) return "tooShort";
  if (!findPath(pad.grid, faces)) return "noPath";
  if (words.includes(faces)) return "repeated";
  return `,${words.join()},`.length < listBytes ? null : "listFull";
}

function submit(state: State): void {
  const faces = typedFaces();
  const word = box.value.trim().toUpperCase();
  trace([]);
  if (!faces) return;
  const refusal = refusalOf(faces, state);
  if (refusal) setText("notice", say(refusal, { word }));
  else write(faces);
}

/** A tap on the last cube takes it back, and one that cannot follow starts a new word. */
function tap(cell: number): void {
  if (cell === path[path.length - 1]) trace(path.slice(0, -1));
  else trace(canExtend(path, cell) ? [...path, cell] : [cell]);
}

function cellUnder({ clientX, clientY }: PointerEvent): number {
  return Array.from(tray.children).findIndex((cube) => {
    const { left, top, width, height } = cube.getBoundingClientRect();
    return Math.hypot(clientX - left - width / 2, clientY - top - height / 2) < REACH * width;
  });
}

function stroke(event: PointerEvent): void {
  const cell = isStroking ? cellUnder(event) : -1;
  if (cell < 0 || cell === (hasStrokeMoved ? path[path.length - 1] : firstCell)) return;
  // A drag is the word that was dragged, whatever was lit before it.
  if (!hasStrokeMoved && canExtend([firstCell], cell)) trace([firstCell, cell]);
  else if (cell === path[path.length - 2]) trace(path.slice(0, -1));
  else if (canExtend(path, cell)) trace([...path, cell]);
  else return;
  hasStrokeMoved = true;
}

function cube(face: string, cell: number): HTMLElement {
  // A pointer's press is handled as it lands. This is for a keyboard or a screen reader.
  const onclick = ({ detail }: MouseEvent): void => void (detail || tap(cell));
  const onpointerdown = (): void => {
    tap(cell);
    [isStroking, hasStrokeMoved, firstCell] = [true, false, cell];
  };
  return element("button", { type: "button", onclick, onpointerdown }, labelOfFace(face));
}

function chip(faces: Faces, isUnsent: boolean): HTMLElement {
  const onclick = (): void => {
    strike(faces);
    link.onChange();
  };
  const button = element(
    "button",
    { onclick, disabled: !isOpen, className: isUnsent ? "unsent" : "" },
    shout(faces) + (isOpen ? " ×" : ""),
  );
  if (isOpen) button.setAttribute("aria-label", say("remove", { word: shout(faces) }));
  return element("li", {}, button);
}

export function drawEntry(state: State): void {
  const wasOpen = isOpen;
  isOpen = state.seat >= 0 && state.stage === Stage.Playing && Date.now() < state.endsAtMs;
  if (!isOpen) isStroking = false;
  // As on paper, a word that is written by the buzzer counts, in whichever tab.
  if (!isOpen && pad.draft && state.grid === pad.grid && !pad.late) {
    box.value = pad.draft;
    submit(state);
  }
  byId("round").hidden = !isOpen;
  box.placeholder = say("word");
  box.setAttribute("aria-label", say("word"));
  redraw("tray", isOpen && state.grid, () => (isOpen ? [...state.grid].map(cube) : []));
  if (isOpen && !wasOpen) {
    box.value = pad.draft;
    lightTyped();
  }
  const words = state.grid && !state.report ? wordsWith(state.list) : [];
  const unsent = without(words, state.list);
  redraw("words", [words, unsent, isOpen], () =>
    words.map((faces) => chip(faces, unsent.includes(faces))).reverse(),
  );
}

export function connectEntry(): void {
  const submitInTime = (): void => {
    // The page's timers may not have run since the phone was unlocked.
    if (link.state && Date.now() < link.state.endsAtMs && isOpen) submit(link.state);
    else trace([]);
    link.onChange();
  };
  byId("entry").onsubmit = (event) => {
    event.preventDefault();
    submitInTime();
  };
  // Keeps the phone's keyboard up.
  byId("add").onmousedown = (event) => event.preventDefault();
  box.oninput = () => {
    changePad({ draft: box.value });
    setText("notice", "");
    lightTyped();
  };
  addEventListener("pointermove", stroke);
  addEventListener("pointercancel", () => (isStroking = false));
  addEventListener("pointerup", () => {
    if (isStroking && hasStrokeMoved) submitInTime();
    isStroking = false;
  });
}
