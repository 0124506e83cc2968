// A finger that goes by what is written on the glass.

import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import { middleOf } from "../boards/cyd.js";
import type { Point } from "../chips/xpt2046.js";
import type { Machine } from "../machine.js";
import type { GlassText } from "./lettering.js";

const CONTACT_MS = 60;
const LIFT_MS = 90;

export function textsOn({ screen }: Machine): GlassText[] {
  if (!screen) throw new Error("this board has no touch screen. Add: --board cyd");
  return screen.texts;
}

const folded = (text: string): string => foldSpelling(text).replace(/\s+/g, " ").trim();

/** Case and accents aside. A whole label goes before the start of one, and a button before plain text. */
export function findLabel(machine: Machine, label: string): GlassText {
  const texts = textsOn(machine);
  const controls = texts.filter(({ kind }) => kind !== "plain");
  const isIt = ({ text }: GlassText): boolean => folded(text) === folded(label);
  const beginsIt = ({ text }: GlassText): boolean => folded(text).startsWith(`${folded(label)} `);
  const found =
    controls.find(isIt) ?? controls.find(beginsIt) ?? texts.find(isIt) ?? texts.find(beginsIt);
  if (found) return found;
  const offered = controls.map(({ text }) => text).join(", ") || "nothing to tap";
  throw new Error(`nothing on the glass says "${label}". It has: ${offered}.`);
}

export function tapAt(machine: Machine, point: Point): void {
  machine.touch(point);
  machine.advance(CONTACT_MS);
  machine.touch(null);
  machine.advance(LIFT_MS);
}

export function tap(machine: Machine, label: string): void {
  const { x, y } = findLabel(machine, label);
  tapAt(machine, { x, y });
}

/** Through the middles of the cells, and lifts. The finger is seen to move only every `stepMs`. */
export function drag(machine: Machine, cells: number[], cubeMs: number, stepMs = 5): void {
  const points = cells.map(middleOf);
  const last = points.length - 1;
  for (let atMs = 0; atMs < last * cubeMs + stepMs; atMs += stepMs) {
    const cubes = Math.min(atMs / cubeMs, last);
    const [from, to] = [points[Math.floor(cubes)], points[Math.ceil(cubes)]];
    const along = (axis: keyof Point): number => from[axis] + (to[axis] - from[axis]) * (cubes % 1);
    machine.touch({ x: along("x"), y: along("y") });
    machine.advance(stepMs);
  }
  machine.touch(null);
}
