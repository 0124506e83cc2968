// Closes a round's books and moves straight on. It draws nothing, and is a screen only so that its
// code takes no memory during the round.

import { endRound } from "../game/moves.js";
import { noteActivity } from "../kernel/activity.js";
import type { InputHandler } from "../kernel/events.js";
import { announceGame } from "./router.js";

export default function timeUp(): InputHandler {
  endRound();
  noteActivity(true);
  announceGame();
  return () => undefined;
}
