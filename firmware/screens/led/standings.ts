// The series so far, a player to a row, or its winners. ENTER turns the page, BACK returns to the
// round's scores, and START or a shake rolls: for the next round, or for a new series.

import { Message } from "../../art/messages.js";
import { rankPlayers, SeriesFormat } from "../../core/series.js";
import { turnToStandings } from "../../game/moves.js";
import {
  currentStanding,
  rules,
  secondsAtConfirmation,
  standingValues,
} from "../../game/queries.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { turnPages } from "./parts/pages.js";
import {
  alternateCrowns,
  drawPlayerRows,
  namePlayers,
  nameWinners,
  ROWS_A_PAGE,
} from "./parts/player-rows.js";
import { describeSeries } from "./parts/setting-texts.js";
import { showGame } from "../router.js";

const format: SeriesFormat = rules.seriesFormat;
const standing = currentStanding();
const values = standingValues(standing);
const ranked = rankPlayers(values, standing.winners | standing.playingOff);
let page = 0;

function progress(): string[] {
  if (standing.winners) return [nameWinners(standing.winners), say(Message.SeriesOver)];
  if (standing.playingOff) return [say(Message.PlayOff), namePlayers(standing.playingOff)];
  const goal = rules.seriesGoal;
  let done = standing.roundsPlayed;
  if (format === SeriesFormat.Target) done = values[ranked[0]];
  if (format === SeriesFormat.Time) done = (secondsAtConfirmation() / 60) | 0;
  return [done + "/" + goal, describeSeries()];
}

export default function standings(isNews?: boolean): InputHandler {
  const pages = progress().concat(say(format === SeriesFormat.Wins ? Message.Wins : Message.Total));
  if (ranked.length > ROWS_A_PAGE) pages.push(say(Message.EnterForMore));
  drawPlayerRows(ranked, values, page, standing.winners);
  turnPages(() => {
    alternateCrowns();
    return pages.concat(say(standing.winners ? Message.NewSeries : Message.Start));
  });
  if (standing.winners && isNews) play(Tune.Fanfare);
  listenForShakes(true);
  return (input) => {
    if (input === Input.Back) {
      turnToStandings(false);
      return showGame();
    }
    if (handleBetweenRounds(input) || input !== Input.Enter) return;
    page = (page + 1) * ROWS_A_PAGE < ranked.length ? page + 1 : 0;
    drawPlayerRows(ranked, values, page, standing.winners);
  };
}
