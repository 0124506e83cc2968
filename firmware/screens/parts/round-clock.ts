// What the passing of a round's time entails, whatever shows it.

import { nowSeconds } from "../../../hal/device/system.js";
import { pauseRound } from "../../game/moves.js";
import { rules } from "../../game/queries.js";
import { saveClocks } from "../../game/upkeep.js";
import { lastActivityAt, noteActivity } from "../../kernel/activity.js";
import { attend, ignoreKeysFor, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { showGame } from "../router.js";

export const enum Seconds {
  Ticking = 10,
  KeysIgnoredAfterBuzzer = 1.5,
  IdleBeforePause = 300,
}

/** A pulled battery gives back 5 seconds of 90, or 10 of 180. More saves would wear the flash. */
const CLOCK_SAVES_A_ROUND = 18;

export function pause(): void {
  pauseRound();
  noteActivity(true);
  showGame();
}

/** For a round with no time left, or no limit. True if it has ended, or has paused for want of a player. */
export function leavesRound(secondsLeft: number): boolean {
  if (secondsLeft) {
    if (nowSeconds() - lastActivityAt <= Seconds.IdleBeforePause) return false;
    pause();
  } else {
    attend();
    ignoreKeysFor(Seconds.KeysIgnoredAfterBuzzer);
    show("time-up");
  }
  return true;
}

export function startSecond(seconds: number, mayTick: boolean): void {
  if (seconds <= Seconds.Ticking && mayTick) play(Tune.Tick);
  if (seconds % (rules.seconds / CLOCK_SAVES_A_ROUND) === 0) saveClocks();
}
