// The series under way. A round's points are banked only when the next round starts, so that
// until then any entry can be reopened.

import { nowSeconds } from "../../hal/device/system.js";
import { newStanding, SeriesFormat, type Standing, standingAfter } from "../core/series.js";
import { loadTask } from "../kernel/overlays.js";
import { readNumbers, restoreFields, saveFields, setSlot, slots } from "../kernel/slots.js";
import { round, savedPoints } from "./round.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { Phase } from "./terms.js";

/** Saved as its values, in this order. */
const playingTime = {
  seconds: 0,
  /** When this round's scores were first confirmed: what a time limit is judged on. */
  secondsAtConfirmation: 0,
};

/** 0 while time does not count. */
let countingSince = 0;
let savedSeconds = 0;

/** Each player's total, or wins, in a series that was ended early. It lasts until a roll or a round. */
export function endedSeries(): number[] | null {
  return slots[Slot.EndedSeries] ? readNumbers(Slot.EndedSeries) : null;
}

/** From the first START of a series until after it is decided or ended. */
export function hasSeries(): boolean {
  return slots[Slot.Standing] !== "";
}

export function currentStanding(): Standing {
  const banked = restoreFields(Slot.Standing, newStanding());
  if (round.phase !== Phase.Finished || !hasSeries()) return banked;
  return standingAfter(banked, savedPoints(), rules, playingTime.secondsAtConfirmation);
}

/** Every screen between rounds asks, so the sums are loaded only in a series. */
export function isSeriesDecided(): boolean {
  return hasSeries() && loadTask("standing")().winners > 0;
}

export function isSeriesUnderWay(): boolean {
  return hasSeries() && !isSeriesDecided();
}

/** Brings the playing time up to date, and says whether the time from now on counts. */
export function trackPlayingTime(counts: boolean): void {
  const now = nowSeconds();
  const elapsed = countingSince && Math.floor(now - countingSince);
  playingTime.seconds += elapsed;
  countingSince = counts && hasSeries() ? (countingSince ? countingSince + elapsed : now) : 0;
}

export function secondsPlayed(): number {
  trackPlayingTime(countingSince > 0);
  return playingTime.seconds;
}

export function secondsAtConfirmation(): number {
  return playingTime.secondsAtConfirmation;
}

export function savePlayingTime(): void {
  if (!hasSeries()) return;
  savedSeconds = secondsPlayed();
  saveFields(Slot.PlayingTime, playingTime);
}

/** Where the playing time decides a series, saves it once more than `slackSeconds` are at stake. */
export function keepTimeLimit(slackSeconds: number): void {
  const isTimed = rules.seriesFormat === SeriesFormat.Time;
  if (isTimed && secondsPlayed() > savedSeconds + slackSeconds) savePlayingTime();
}

export function restorePlayingTime(): void {
  savedSeconds = restoreFields(Slot.PlayingTime, playingTime).seconds;
}

export function noteConfirmation(): void {
  trackPlayingTime(true);
  playingTime.secondsAtConfirmation = playingTime.secondsAtConfirmation || playingTime.seconds;
  savePlayingTime();
}

/** What a series is decided on. */
export function standingValues(standing: Standing): number[] {
  return rules.seriesFormat === SeriesFormat.Wins ? standing.wins : standing.totals;
}

export function forgetEndedSeries(): void {
  setSlot(Slot.EndedSeries, "");
}

export function endSeriesEarly(): void {
  const standing = hasSeries() && loadTask("standing")();
  if (standing && standing.roundsPlayed && !standing.winners)
    setSlot(Slot.EndedSeries, standingValues(standing).join());
  endSeries();
}

function endSeries(): void {
  setSlot(Slot.Standing, "");
  setSlot(Slot.PlayingTime, "");
  playingTime.seconds = countingSince = savedSeconds = 0;
}

/** Call at START, before the last round's points are cleared. */
export function bankLastRound(): void {
  forgetEndedSeries();
  if (isSeriesDecided()) endSeries();
  if (rules.seriesFormat) saveFields(Slot.Standing, currentStanding());
  playingTime.secondsAtConfirmation = 0;
  savePlayingTime();
}
