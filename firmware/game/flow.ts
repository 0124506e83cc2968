// A round from its start to the buzzer, in any mode.

import { turnedGrid } from "../core/turning.js";
import { loadTask } from "../kernel/overlays.js";
import { completeHistory } from "./history.js";
import {
  isHourglassRunning,
  saveHourglass,
  setHourglass,
  startHourglass,
  stopHourglass,
} from "./hourglass.js";
import { takeKeptRound, wouldLoseARound } from "./kept-round.js";
import { clearLists, replaceEntries } from "./lists.js";
import { noteFinished, notePlayed } from "./numbered.js";
import {
  changeRound,
  isInRound,
  isRunning,
  putInTray,
  round,
  savePoints,
  trayGrid,
} from "./round.js";
import { Slot } from "./saved.js";
import { isSeen, noteSeen, Seen } from "./seen-grids.js";
import {
  bankLastRound,
  endSeriesEarly,
  keepTimeLimit,
  savePlayingTime,
  trackPlayingTime,
} from "./series.js";
import { rules, settings, storeSetting } from "./settings.js";
import { closeSoloRound } from "./solo.js";
import { solveGrid } from "./solving.js";
import { closeTableRound } from "./table.js";
import { Entry, Looking, type Outcome, Phase, Refusal, Setting, Stage } from "./terms.js";
import { clearTrace, turnTrace } from "./trace.js";

const enum PatienceSeconds {
  Usual = 180,
  /** Counting on paper takes a while. */
  Counting = 600,
}

/** Unlike the hourglass, this stays true from the buzzer until the round is closed. */
let isInPlay = false;

export function stage(): Stage {
  if (isRunning()) return isInPlay ? Stage.Playing : Stage.Paused;
  if (round.phase === Phase.Counting) return Stage.Counting;
  if (round.rolled) return Stage.Ready;
  return round.phase === Phase.Finished ? Stage.Scored : Stage.Idle;
}

/** How long the device may be left alone before it sleeps. */
export function patienceSeconds(): number {
  if (isInPlay) return Infinity;
  return round.phase === Phase.Counting ? PatienceSeconds.Counting : PatienceSeconds.Usual;
}

/** The letters stay hidden, and the sand still, until `resumeRound`. */
export function startRound(): Outcome {
  if (!round.rolled) return Refusal.WrongStage;
  bankLastRound();
  if (round.rolledNumber) notePlayed(round.rolledNumber);
  if (round.rolledByHand) noteSeen(round.rolled, Seen.Played);
  changeRound({
    phase: Phase.Running,
    grid: round.rolled,
    rolled: "",
    number: round.rolledNumber,
    rolledNumber: 0,
    unranked: round.rolledAgain | settings[Setting.Practice],
    tracesLists: settings[Setting.TraceLists] | +rules.usesPhones,
    setBest: 0,
    turn: 0,
    counted: 0,
    entry: Entry.Typing,
    passed: 0,
    unheard: 0,
    late: 0,
    handicaps: 0,
    rolledByHand: 0,
    hasShownAnswers: 0,
    looking: Looking.Stopped,
    lookedFrom: 0,
  });
  savePoints(new Array<number>(rules.players).fill(0));
  clearLists();
  clearTrace();
  setHourglass(rules.seconds);
}

export function resumeRound(): Outcome {
  if (!isRunning() || isInPlay) return Refusal.WrongStage;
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
  trackPlayingTime(!isRunning());
  solveGrid(trayGrid());
}

export function pauseRound(): Outcome {
  if (!isInPlay) return Refusal.WrongStage;
  suspendGame();
}

/** Back to the scored round. The words stay in its list. */
export function stopLooking(): void {
  isInPlay = false;
  loadTask("unlook")();
}

/** At the buzzer, or before it. A table goes on to its count. */
export function endRound(): Outcome {
  if (rules.isLooking) return stopLooking();
  if (round.phase !== Phase.Running) return Refusal.WrongStage;
  isInPlay = false;
  setHourglass(0);
  trackPlayingTime(true);
  if (round.number) noteFinished(round.number);
  if (rules.isTable) closeTableRound();
  else closeSoloRound();
  clearTrace();
}

/** The words already entered stay as they are, since they are kept by their letters. */
export function turnTray(): Outcome {
  if (!isInPlay) return Refusal.WrongStage;
  changeRound({ grid: turnedGrid(round.grid) });
  turnTrace();
}

export function dropRound(replacesKept?: boolean): void {
  if (rules.isLooking) stopLooking();
  completeHistory();
  if (round.phase === Phase.Running && rules.keepsRound) {
    loadTask("keep")(!!replacesKept);
    // They are with the kept round now, and would otherwise be saved twice.
    clearLists();
  }
  isInPlay = false;
  changeRound({ phase: Phase.None });
  setHourglass(rules.seconds);
  trackPlayingTime(true);
}

/** It counts for nothing, and a series goes on without it. One that is kept leaves its mode too. */
export function abandonRound(mayDiscard?: boolean): Outcome {
  if (rules.isLooking) return stopLooking();
  if (!isInRound()) return Refusal.WrongStage;
  if (rules.keepsRound && !mayDiscard && wouldLoseARound()) return Refusal.EndsKeptRound;
  dropRound(true);
  if (!rules.keepsRound) return;
  storeSetting(Setting.FindAll, 0);
  setHourglass(rules.seconds);
}

/** In a mode that keeps one. It comes back paused. */
export function resumeKeptRound(): void {
  const kept = rules.keepsRound && takeKeptRound();
  if (!kept) return;
  putInTray(kept.grid, kept.number, false);
  startRound();
  changeRound({ unranked: kept.unranked | +isSeen(round.grid, Seen.Answers) });
  replaceEntries(Slot.FirstList, kept.entries);
  replaceEntries(Slot.Rulings, kept.hinted);
  trackPlayingTime(false);
}

/** Ends the round and the series: scores made under one set of rules mean nothing under another. */
export function closeGame(): void {
  endSeriesEarly();
  dropRound();
}

export function turnToStandings(isAtStandings: boolean): void {
  changeRound({ atStandings: +isAtStandings });
}
