// Who leads a series, and when it is over. Sets of players are bit masks, player 1 in bit 0.

import { hasMember, hasSeveral } from "./bits.js";

export const enum SeriesFormat {
  None,
  Rounds,
  Target,
  Time,
  Wins,
}

export const MAX_PLAYERS = 8;

export interface SeriesRules {
  seriesFormat: SeriesFormat;
  /** Rounds, points or minutes. */
  seriesGoal: number;
  playsOffTies: boolean;
}

/** Saved as its values, in this order. */
export interface Standing {
  roundsPlayed: number;
  totals: number[];
  wins: number[];
  /** Those tied at the end, whom the next round separates. */
  playingOff: number;
  /** Empty until the series is decided. */
  winners: number;
}

export function newStanding(): Standing {
  return { roundsPlayed: 0, totals: [], wins: [], playingOff: 0, winners: 0 };
}

/** Those of `among` with the highest value. */
export function leaders(values: number[], among: number): number {
  let highest = -Infinity;
  let found = 0;
  for (let player = 0; player < values.length; player++) {
    if (!hasMember(among, player) || values[player] < highest) continue;
    found = (values[player] > highest ? 0 : found) | (1 << player);
    highest = values[player];
  }
  return found;
}

export function everyoneOf(values: number[]): number {
  return (1 << values.length) - 1;
}

/** Players by value, highest first, with those of `first` ahead of all. Ties keep their order. */
export function rankPlayers(values: number[], first: number): number[] {
  const merits = values.map(
    (value, player) => 8 * value + (((first >> player) & 1) << 24) - player,
  );
  // eslint-disable-next-line no-restricted-syntax -- no two merits are equal
  return values.map((_, player) => player).sort((one, other) => merits[other] - merits[one]);
}

/** The standing once a round's `points` are in. Only then is a target or a time limit judged. */
export function standingAfter(
  before: Standing,
  points: number[],
  rules: SeriesRules,
  secondsPlayed: number,
): Standing {
  const everyone = everyoneOf(points);
  const roundLeaders = leaders(points, everyone);
  const roundsPlayed = before.roundsPlayed + 1;
  const totals = points.map((scored, player) => (before.totals[player] || 0) + scored);
  const wins = points.map(
    (_, player) => (before.wins[player] || 0) + +hasMember(roundLeaders, player),
  );

  let progress = roundsPlayed;
  if (rules.seriesFormat === SeriesFormat.Target) progress = Math.max.apply(null, totals);
  if (rules.seriesFormat === SeriesFormat.Time) progress = secondsPlayed / 60;

  let ahead = 0;
  if (before.playingOff) ahead = leaders(points, before.playingOff);
  else if (progress >= rules.seriesGoal) {
    ahead = leaders(rules.seriesFormat === SeriesFormat.Wins ? wins : totals, everyone);
  }
  const playingOff = rules.playsOffTies && hasSeveral(ahead) ? ahead : 0;
  return { roundsPlayed, totals, wins, playingOff, winners: playingOff ? 0 : ahead };
}
