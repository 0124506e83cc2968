// Looking for more words once a round alone is scored: with hints, and no clock. The score, the
// record, the history and a series stay as the buzzer left them.

import { completeHistory } from "./history.js";
import { setHourglass } from "./hourglass.js";
import { listOf, replaceEntries } from "./lists.js";
import { changeRound, round } from "./round.js";
import { Slot } from "./saved.js";
import { trackPlayingTime } from "./series.js";
import { deriveRules, rules } from "./settings.js";
import { everydayTotal, hasFoundAll, soloTally } from "./solo.js";
import { Looking, type Outcome, Phase, Refusal } from "./terms.js";
import { clearTrace } from "./trace.js";

/** Until an answer has been shown, while an everyday word is left. */
export function canKeepLooking(): boolean {
  const isScored = round.phase === Phase.Finished && !round.rolled && !round.looking;
  if (!isScored || rules.isTable || round.hasShownAnswers) return false;
  return soloTally().everydayWords < everydayTotal();
}

/** The letters stay hidden until `resumeRound`. */
export function startLooking(): Outcome {
  if (!canKeepLooking()) return Refusal.WrongStage;
  completeHistory();
  changeRound({
    looking: Looking.UnderWay,
    lookedFrom: round.lookedFrom || listOf(0).length || 1,
    atStandings: 0,
  });
  deriveRules(true);
  setHourglass(Infinity);
}

export function closeLooking(): void {
  changeRound({ looking: hasFoundAll() ? Looking.FoundAll : Looking.Stopped });
  deriveRules(false);
  setHourglass(0);
  trackPlayingTime(true);
  clearTrace();
  // A new edition, so that the tally goes back to the buzzer.
  replaceEntries(Slot.FirstList, listOf(0));
}
