// The rounds that the check plays, each held against the desktop's solver.

import { type SolvedGrid, type SolvedWord, solveGrid } from "../../dict-build/solve.js";
import type { Status } from "../../firmware/console/api.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { Key, SaveArea } from "../../hal/terms.js";
import { requireFields, type StepResult } from "./findings.js";
import type { Trial } from "./trial.js";

/** Among the richest that the cubes can give, unless that would take minutes. */
const TABLE_GRID = { native: "gesorntreaieslps", interpreted: "lvalepuhmjrstlow" };
const SOLO_WORDS = 6;
const TABLE = { players: 3, wordsEach: 8, sharedWithNext: 3 };
const HOLD_START = Key.Start + Key.Held;

const keysFor = (words: SolvedWord[]): number[] =>
  words.flatMap(({ path }) => [...path, Key.Enter]);
const worthOf = (words: SolvedWord[]): number => words.reduce((sum, { points }) => sum + points, 0);

/** From the longest to the shortest. */
function spread({ words }: SolvedGrid, count: number): SolvedWord[] {
  const length = Math.min(count, words.length);
  return Array.from({ length }, (_, nth) => words[Math.floor((nth * words.length) / length)]);
}

async function requireTotals(trial: Trial, solved: SolvedGrid): Promise<Status> {
  const status = await trial.until(
    "solve its grid",
    ({ possiblePoints }) => possiblePoints !== null,
  );
  requireFields(status, { possibleWords: solved.words.length, possiblePoints: solved.points });
  return status;
}

/** A solo round that is under way, as the board should have it. */
export type SoloRound = Pick<Status, "grid" | "words" | "score">;

/** Rolls, starts, and enters some words and one of them again. It leaves the round running. */
export async function beginSolo(
  trial: Trial,
  dictionary: Dictionary,
): Promise<[SoloRound, StepResult]> {
  await trial.press(Key.Start);
  const { grid } = await trial.untilScreen("ready");
  const solved = solveGrid(dictionary, grid ?? "");
  await requireTotals(trial, solved);
  const words = spread(solved, SOLO_WORDS);
  await trial.press(Key.Start, ...keysFor([...words, ...words.slice(0, 1)]));
  const round = { grid, words: words.map(({ word }) => word), score: worthOf(words) };
  requireFields(await trial.untilScreen("playing"), round);
  return [round, `${grid}: ${round.score} of ${solved.points} points, as on the desktop`];
}

/** A trial starts with a zero at the head of every page, so a journal there proves an erase. */
export async function checkErase({ board }: Trial): Promise<StepResult> {
  const head = await board.evaluate<string>(
    `E.toString(require("Flash").read(3,${SaveArea.TrialAddress}))`,
  );
  requireFields({ "the page's head": head }, { "the page's head": "BGJ" });
  return "a page was erased, and the round saved on it";
}

export async function resumeSolo(trial: Trial, round: SoloRound): Promise<StepResult> {
  requireFields(await trial.restart(true), { ...round, screen: "paused" });
  await trial.press(Key.Start, HOLD_START, Key.Enter);
  requireFields(await trial.untilScreen("results"), { ...round, best: round.score });
  return "the round came back paused, with its words, and was played out";
}

export async function playTable(trial: Trial, dictionary: Dictionary): Promise<StepResult> {
  const { players, wordsEach, sharedWithNext } = TABLE;
  const solved = solveGrid(dictionary, TABLE_GRID[trial.solver]);
  const words = spread(solved, players * wordsEach);
  const lists = Array.from({ length: players }, (_, player) =>
    words.slice(player * (wordsEach - sharedWithNext)).slice(0, wordsEach),
  );
  const isOwn = (word: SolvedWord): boolean =>
    lists.filter((list) => list.includes(word)).length === 1;
  const points = lists.map((list) => worthOf(list.filter(isOwn)));

  await trial.set("players", players);
  await trial.set("counting", "lists");
  await trial.deal(TABLE_GRID[trial.solver]);
  await trial.press(Key.Start);
  await trial.untilScreen("playing");
  await trial.press(HOLD_START, Key.Enter, Key.Start);
  for (const list of lists) await trial.press(...keysFor(list), Key.Start);
  requireFields(await requireTotals(trial, solved), { screen: "ranking", points });
  // Confirms, and looks at a missed word.
  await trial.press(Key.Start, Key.Enter);
  await trial.untilScreen("results");
  return `${players} lists scored ${points.join(", ")} of ${solved.points} points, as on the desktop`;
}
