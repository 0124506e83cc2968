// Two scores on one grid: the player's, and a friend's.

import { say } from "./voice.js";

export const outcomeOf = (points: number, beat: number): "won" | "lost" | "tied" =>
  points > beat ? "won" : points < beat ? "lost" : "tied";

export const bothScores = (points: number, beat: number): string =>
  say(`versus.${outcomeOf(points, beat)}`, { points, beat });
