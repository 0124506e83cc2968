// What both fronts say beside the device.

import { percentFound } from "../../firmware/core/ranks.js";
import type { Machine } from "../../sim/machine.js";
import type { GameKey } from "./catalogues.js";
import type { Game } from "./game.js";
import { capitalised, type Voice } from "./wording.js";

/** Each front has its own names for these: `{start}` might become "Space" or "START". */
const CONTROLS = "shake start enter back holdStart holdEnter holdBack power".split(" ");

export function nextStepHint(game: Game, { say, find }: Voice<GameKey>): string {
  const names = Object.fromEntries(CONTROLS.map((name) => [name, find(`control.${name}`)]));
  if (game.accelerometer === null) names.shake = names.start;
  return say(`prompt.${game.prompt}`, { ...names, turn: String(game.turn) });
}

/** A touch board's buttons say what they do, so only typing needs explaining. */
export const goesByTheGlass = ({ screen, power }: Machine, { path }: Game): boolean =>
  screen !== null && power === "on" && !path;

/** For one of a view's keys. */
export const captionOf = (name: string, { find }: Voice<GameKey>): string =>
  find(`${name}.caption`) ?? capitalised(name);

export function firstRoundNotes({ secondsLeft }: Game, { say }: Voice<GameKey>): string[] {
  return [
    secondsLeft ? say("timeLimit", { count: secondsLeft }) : say("noTimeLimit"),
    say("scale"),
  ];
}

/** The last rounds, each with a height from 0 to 1. */
export function chartOf(
  { history = [] }: Game,
  { say }: Voice<GameKey>,
): { title: string; heights: number[] } {
  const percents = history.map((past) => percentFound(past.found, past.everydayWords));
  const percent = Math.max(0, ...percents);
  const title = say("lastRounds", { count: history.length, percent });
  return { title, heights: percents.map((each) => each / (percent || 1)) };
}
