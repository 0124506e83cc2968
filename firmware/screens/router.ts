// The one map from the game's state to the screen that shows it.

import { openPhones } from "../game/moves.js";
import {
  endedSeries,
  hasSettings,
  phones,
  type PhoneServer,
  round,
  rules,
  stage,
} from "../game/queries.js";
import { Stage, Turn } from "../game/terms.js";
import { type ScreenFile, show } from "../kernel/events.js";

function countingScreen(): ScreenFile {
  if (round.turn === Turn.CheckWords) return phones && phones.awaited() ? "gathering" : "counting";
  if (round.turn === Turn.Confirm) return "ranking";
  return round.tracesLists ? "list" : "points";
}

function screenInPlay(): ScreenFile {
  return rules.isTable ? "writing" : "playing";
}

export function screenForGame(): ScreenFile {
  const now = stage();
  if (!hasSettings()) return "language";
  if (now === Stage.Playing) return screenInPlay();
  if (openPhones() && (phones as PhoneServer).isNew) return "lobby";
  if (now === Stage.Ready) return "ready";
  if (now === Stage.Idle) return phones && !endedSeries() ? "lobby" : "idle";
  if (now === Stage.Paused) return "paused";
  if (round.atStandings) return "standings";
  return rules.isTable ? countingScreen() : "results";
}

export function showGame(): void {
  show(screenForGame());
}

/** The same, straight after the event that brought it about, which the screen may then mark. */
export function announceGame(): void {
  show(screenForGame(), true);
}

/** Uncovers the letters of the round that has been started or paused. */
export function showRoundInPlay(): void {
  show(screenInPlay());
}
