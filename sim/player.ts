// What a player does to a machine. Each action lets its own time pass.

import { A_TO_Z, foldSpelling } from "../dict-build/word-list/spelling.js";
import type { Details, Moves, RefusalCode } from "../firmware/console/api.js";
import { canBeSpelt, facesOfWord, findPath, type Grid } from "../firmware/core/grid.js";
import type { Alphabet, Language } from "../firmware/core/language.js";
import { parseGrid } from "../host/grid.js";
import type { Key, Machine, MachineStatus } from "./machine.js";

const GAP_MS = 50;
const PRESS_MS = 100;
const HOLD_MS = 1500;
export const SHAKE_SECONDS = 1;
export const LONGEST_WAIT_MS = 10_000;
const LOOK_EVERY_MS = 50;
const NOT_RUNNING: MachineStatus["screen"][] = ["off", "asleep", "starting", "fault"];

export const isRunning = ({ screen }: MachineStatus): boolean => !NOT_RUNNING.includes(screen);
export const isStarting = ({ screen }: MachineStatus): boolean => screen === "starting";
export const isRolling = ({ screen }: MachineStatus): boolean => screen === "rolling";
export const isSettling = (status: MachineStatus): boolean =>
  isStarting(status) || isRolling(status);

function waitWhile(machine: Machine, isBusy: (status: MachineStatus) => boolean): void {
  for (let waitedMs = 0; waitedMs < LONGEST_WAIT_MS; waitedMs += LOOK_EVERY_MS) {
    if (!isBusy(machine.status())) return;
    machine.advance(LOOK_EVERY_MS);
  }
}

function awaitStart(machine: Machine): void {
  waitWhile(machine, isStarting);
  if (!isStarting(machine.status())) return;
  const clue = machine.errors.at(-1) ?? machine.output.at(-1) ?? "it printed nothing";
  throw new Error(`The firmware did not start (${clue}). Rebuild it with: npm run build`);
}

/** Fits the battery, and waits for the first screen. */
export function switchOn(machine: Machine): void {
  machine.powerOn();
  if (machine.power === "off") throw new Error("the battery is flat. Try: battery 3.9");
  awaitStart(machine);
}

/** Chooses a language as the menu would, unless it is the one in use. */
export function chooseLanguage(machine: Machine, language: Language): void {
  const status = machine.status();
  if (status.screen === "language" || status.language !== language) {
    machine.evaluate(`boggle.language("${language}")`);
  }
}

/** A press that wakes the device also waits for it. */
export function press(machine: Machine, key: Key, durationMs = PRESS_MS): void {
  const wasAsleep = machine.power === "asleep";
  machine.setKey(key, true);
  machine.advance(durationMs - GAP_MS);
  machine.setKey(key, false);
  machine.advance(GAP_MS);
  if (wasAsleep) awaitStart(machine);
}

export function hold(machine: Machine, key: Key): void {
  press(machine, key, HOLD_MS);
}

/** Shakes, then waits until the cubes have landed. */
export function shake(machine: Machine): void {
  machine.shake(SHAKE_SECONDS);
  machine.advance(1000 * SHAKE_SECONDS);
  waitWhile(machine, isSettling);
}

/** A sleeping device is woken first. */
function callConsole(machine: Machine, name: string, ...parameters: unknown[]): unknown {
  if (machine.power === "asleep") press(machine, "start");
  requireAwake(machine);
  awaitStart(machine);
  return machine.evaluate(`boggle.${name}(${JSON.stringify(parameters).slice(1, -1)})`);
}

export function move<Name extends keyof Moves>(
  machine: Machine,
  name: Name,
  ...given: Parameters<Moves[Name]>
): RefusalCode | undefined {
  return callConsole(machine, "move", name, ...given) as RefusalCode | undefined;
}

/** Only a text with letters beyond A to Z needs it, and so has the device asked. */
export function alphabetFor(machine: Machine, text: string): Alphabet {
  if (/^\p{ASCII}*$/u.test(text) || !isRunning(machine.status())) return A_TO_Z;
  return machine.evaluate("boggle.details().alphabet") as Alphabet;
}

export function deal(machine: Machine, grid: Grid): void {
  // The console would only print its refusal of a letter that the language lacks.
  if (/\P{ASCII}/u.test(grid))
    parseGrid(grid, (callConsole(machine, "details") as Details).alphabet.letters);
  callConsole(machine, "deal", grid);
}

function requireConsole(machine: Machine, name: string, ...parameters: unknown[]): void {
  const refusal = callConsole(machine, name, ...parameters);
  if (typeof refusal === "string") throw new Error(refusal);
}

export function dealNumber(machine: Machine, number: number): void {
  requireConsole(machine, "grid", number);
}

export function set(machine: Machine, name: string, value: string | number): void {
  requireConsole(machine, "set", name, value);
}

/** Presses the keys along a path for a word, then ENTER. */
export function enterWord(machine: Machine, written: string): void {
  requireAwake(machine);
  const word = foldSpelling(written, alphabetFor(machine, written));
  const { grid } = machine.status();
  if (!grid) throw new Error("there is no grid yet. Shake or deal first.");
  const path = canBeSpelt(word) ? findPath(grid, facesOfWord(word)) : null;
  if (!path) throw new Error(`${word.toUpperCase()} has no path on the grid ${grid}.`);
  for (const cell of path) press(machine, cell);
  press(machine, "enter");
}

function requireAwake(machine: Machine): void {
  if (machine.power === "off") throw new Error("the device is off. Add: power on");
  if (machine.power === "asleep") throw new Error("the device is asleep. Add: press start");
}
