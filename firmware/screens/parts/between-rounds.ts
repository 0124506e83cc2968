import { turnToStandings } from "../../game/moves.js";
import { hasSeries, isSeriesDecided, round, stage } from "../../game/queries.js";
import { Stage } from "../../game/terms.js";
import { Input, show } from "../../kernel/events.js";
import { announceGame } from "../router.js";

/**
 * What every screen between rounds offers: START or a shake rolls, and holding ENTER opens the
 * menu. In a series START shows the standings first, and so does a shake once there is a winner.
 * False for any other input.
 */
export function handleBetweenRounds(input: Input): boolean {
  if (input === Input.HoldEnter) {
    turnToStandings(false);
    show("menu");
    return true;
  }
  if (input !== Input.Start && input !== Input.Shake) return false;
  const isScored = stage() === Stage.Scored && !round.atStandings;
  if (isScored && (input === Input.Start ? hasSeries() : isSeriesDecided())) {
    turnToStandings(true);
    announceGame();
  } else show("rolling");
  return true;
}
