// The current round: its grid and how far it has got. Every change is saved as it is made.

import type { Grid } from "../core/grid.js";
import { readNumbers, restoreFields, setSlot, slots } from "../kernel/slots.js";
import { Slot } from "./saved.js";
import { solveGrid } from "./solving.js";
import { Entry, Looking, Phase } from "./terms.js";

/** Saved as its values, in this order. The two grids are long, and have a slot each. */
export interface Round {
  phase: Phase;
  /** 1 if `rolled` has been played before. */
  rolledAgain: number;
  /** 1 for practice, a replay or a round with hints, which set no record. */
  unranked: number;
  /** 1 if it set a new best. */
  setBest: number;
  /** 1 if the table traces its lists; fixed at START. */
  tracesLists: number;
  /** The player being counted, or a `Turn`. */
  turn: number;
  /** The players counted so far, a bit each. */
  counted: number;
  entry: Entry;
  /** Those whom BACK has passed, and who get their turn again. */
  passed: number;
  /** 1 once the game has gone on from the round's scores to the series'. */
  atStandings: number;
  /** Of `grid` and of `rolled`; 0 for one that has none. */
  number: number;
  rolledNumber: number;
  /** Three bits a player under a leading 1, once the settings have others; until then 0. */
  handicaps: number;
  /** 1 if `rolled` was chosen by its letters. */
  rolledByHand: number;
  /** 1 while the history waits for its grid to be solved. */
  awaitsHistory: number;
  /** 1 once a word that was missed has been shown. */
  hasShownAnswers: number;
  /** The players whose phones' lists the count went on without, and those whose lists came late. */
  unheard: number;
  late: number;
  looking: Looking;
  /** Where the words found after the buzzer begin in the list; 0 unless the player has kept looking. */
  lookedFrom: number;
  grid: Grid;
  /** The next grid, face down. It replaces `grid` only at START, so a roll can be put aside. */
  rolled: Grid;
}

export const round: Readonly<Round> = {
  phase: Phase.None,
  rolledAgain: 0,
  unranked: 0,
  setBest: 0,
  tracesLists: 0,
  turn: 0,
  counted: 0,
  entry: Entry.Typing,
  passed: 0,
  atStandings: 0,
  number: 0,
  rolledNumber: 0,
  handicaps: 0,
  rolledByHand: 0,
  awaitsHistory: 0,
  hasShownAnswers: 0,
  unheard: 0,
  late: 0,
  looking: Looking.Stopped,
  lookedFrom: 0,
  grid: "",
  rolled: "",
};

/** The grid in the tray, hidden or not; empty before a roll. */
export function trayGrid(): Grid {
  return round.rolled || (round.phase === Phase.None ? "" : round.grid);
}

/** Whether words are being sought, or that is paused. */
export function isRunning(): boolean {
  return round.phase === Phase.Running || round.looking === Looking.UnderWay;
}

/** Whether it has been started, and is not over. */
export function isInRound(): boolean {
  return isRunning() || round.phase === Phase.Counting;
}

export function changeRound(changes: Partial<Round>): void {
  const values = Object.values(Object.assign(round, changes));
  setSlot(Slot.Rolled, values.pop() as Grid);
  setSlot(Slot.Grid, values.pop() as Grid);
  // Zeros at the end are left out, to spare the flash. A loop would take far longer to find them.
  setSlot(Slot.Round, values.join().replace(/,[0,]*$/, ""));
  solveGrid(trayGrid());
}

/** Face down. An empty grid puts the roll aside. */
export function putInTray(rolled: Grid, rolledNumber: number, wasPlayed: boolean): void {
  changeRound({ rolled, rolledNumber, rolledAgain: +wasPlayed, rolledByHand: 0, atStandings: 0 });
}

/** It changes whenever the round does, but for its grids. */
export function roundEdition(): string {
  return slots[Slot.Round];
}

export function restoreRound(): void {
  Object.assign(restoreFields(Slot.Round, round), {
    grid: slots[Slot.Grid],
    rolled: slots[Slot.Rolled],
  });
}

/** Each player's points as keyed in or as confirmed. Until then, those of lists are never kept. */
export function savedPoints(): number[] {
  // An earlier release could save less than nothing.
  return readNumbers(Slot.Points).map((scored) => (scored > 0 ? scored : 0));
}

export function savePoints(points: number[]): void {
  setSlot(Slot.Points, points.join());
}
