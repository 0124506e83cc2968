// A round from the roll to the buzzer, in either mode.

import type { Grid } from "../core/grid.js";
import { turnedCell, turnedGrid } from "../core/turning.js";
import { reserveJournal } from "../kernel/journal.js";
import {
  isHourglassRunning,
  saveHourglass,
  setHourglass,
  startHourglass,
  stopHourglass,
} from "./hourglass.js";
import { parkHunt, takeParkedHunt } from "./hunt.js";
import { isPlayed, notePlayed } from "./numbered.js";
import { Slot } from "./saved.js";
import { clearLists, replaceEntries } from "./lists.js";
import { modeRules } from "./modes.js";
import { changeRound, Entry, Phase, round, savePoints, trayGrid } from "./round.js";
import {
  bankLastRound,
  endSeriesEarly,
  keepTimeLimit,
  savePlayingTime,
  trackPlayingTime,
} from "./series.js";
import {
  isHunting,
  roundSeconds,
  Setting,
  settings,
  storeSetting,
  usesPhones,
} from "./settings.js";
import { solveGrid } from "./solving.js";
import { clearTrace, trace } from "./trace.js";

/** Room in the journal for the words and the clock of an ordinary round. */
const ROUND_JOURNAL_BYTES = 400;

const enum PatienceSeconds {
  Usual = 180,
  /** Counting on paper takes a while. */
  Counting = 600,
}

/** Unlike the hourglass, this stays true from the buzzer until the round is closed. */
let isInPlay = false;

/** How long the device may be left alone before it sleeps. */
export function patienceSeconds(): number {
  if (isInPlay) return Infinity;
  return round.phase === Phase.Counting ? PatienceSeconds.Counting : PatienceSeconds.Usual;
}

/** Puts a grid in the tray, face down; an empty one puts the roll aside. */
export function layGrid(grid: Grid, wasPlayed: boolean, number?: number): void {
  const isAgain = wasPlayed || (number ? isPlayed(number) : false);
  changeRound({ rolled: grid, rolledAgain: +isAgain, rolledNumber: number || 0, atStandings: 0 });
}

/** The letters stay hidden, and the sand still, until `resumeRound`. */
export function startRound(): void {
  bankLastRound();
  if (round.rolledNumber) notePlayed(round.rolledNumber);
  changeRound({
    phase: Phase.Running,
    grid: round.rolled,
    rolled: "",
    number: round.rolledNumber,
    rolledNumber: 0,
    unranked: round.rolledAgain | settings[Setting.Practice],
    tracesLists: settings[Setting.TraceLists] | +usesPhones(),
    setBest: 0,
    turn: 0,
    counted: 0,
    entry: Entry.Typing,
    passed: 0,
  });
  savePoints(new Array<number>(settings[Setting.Players]).fill(0));
  clearLists();
  clearTrace();
  setHourglass(roundSeconds());
  reserveJournal(ROUND_JOURNAL_BYTES);
}

export function resumeRound(): void {
  isInPlay = true;
  startHourglass();
  trackPlayingTime(true);
}

/** Call it every few seconds of a round. A pulled battery gives back the time since. */
export function saveClocks(): void {
  saveHourglass();
  keepTimeLimit(0);
}

/** Stops every clock: for a pause, a sleep or the self-test. */
export function suspendGame(): void {
  isInPlay = false;
  if (isHourglassRunning()) stopHourglass();
  trackPlayingTime(false);
  savePlayingTime();
}

/** Undoes `suspendGame`, but a round stays paused. */
export function continueGame(): void {
  trackPlayingTime(round.phase !== Phase.Running);
  solveGrid(trayGrid());
}

export function endRound(): void {
  isInPlay = false;
  setHourglass(0);
  trackPlayingTime(true);
  modeRules().closeRound();
  clearTrace();
}

/** The words already entered stay as they are, since they are kept by their letters. */
export function turnTray(): void {
  changeRound({ grid: turnedGrid(round.grid) });
  trace.path = trace.path.map((cell) => turnedCell(cell));
  trace.lastPath = trace.lastPath.map((cell) => turnedCell(cell));
}

/** It counts for nothing; a series goes on without it. A hunt is kept for another day. */
export function abandonRound(): void {
  if (round.phase === Phase.Running && isHunting()) parkHunt();
  isInPlay = false;
  changeRound({ phase: Phase.None });
  setHourglass(roundSeconds());
  trackPlayingTime(true);
}

/** Back to ordinary rounds, until `find-all` is turned on again. */
export function leaveHunt(): void {
  abandonRound();
  storeSetting(Setting.FindAll, 0);
  setHourglass(roundSeconds());
}

/** It comes back paused. */
export function resumeHunt(): void {
  const hunt = takeParkedHunt();
  if (!hunt) return;
  layGrid(hunt.grid, false, hunt.number);
  startRound();
  changeRound({ unranked: hunt.unranked });
  replaceEntries(Slot.FirstList, hunt.entries);
  replaceEntries(Slot.Rulings, hunt.gifts);
  trackPlayingTime(false);
}

/** Scores made under one set of rules mean nothing under another. */
export function closeGame(): void {
  endSeriesEarly();
  abandonRound();
}

export function turnToStandings(isAtStandings: boolean): void {
  changeRound({ atStandings: +isAtStandings });
}
