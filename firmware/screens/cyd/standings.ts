// The series so far, or its winners; or the last standings of one that was ended early.

import { Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { everyoneOf, leaders, rankPlayers, SeriesFormat } from "../../core/series.js";
import { turnToStandings } from "../../game/moves.js";
import {
  currentStanding,
  endedSeries,
  round,
  rules,
  secondsAtConfirmation,
  standingValues,
} from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showGame } from "../router.js";
import { drawBar, drawLine, Head, startScreen } from "./parts/layout.js";
import { drawScoreRows, nameWinners } from "./parts/score-rows.js";
import { say } from "./parts/text.js";

const format: SeriesFormat = rules.seriesFormat;
const standing = currentStanding();
const ended = endedSeries();
const values = ended || standingValues(standing);
const winners = ended ? leaders(values, everyoneOf(values)) : standing.winners;
const ranked = rankPlayers(values, winners | standing.playingOff);

function progress(): string {
  if (winners) return say(Text.SeriesOver);
  if (standing.playingOff) return say(Text.PlayOffNext);
  if (format === SeriesFormat.Target)
    return say(Text.OfPoints, values[ranked[0]] || 0, rules.seriesGoal);
  if (format === SeriesFormat.Time)
    return say(Text.OfMinutes, (secondsAtConfirmation() / 60) | 0, rules.seriesGoal);
  return say(Text.OfRounds, standing.roundsPlayed, rules.seriesGoal);
}

export default function standings(isNews?: boolean): InputHandler {
  // Otherwise it is only a look, from a pause or from the home screen.
  const leadsOn = round.atStandings > 0;
  // The format of a series that was ended may be forgotten.
  const unit = ended ? Text.Bare : format === SeriesFormat.Wins ? Text.RoundsWon : Text.ShortPoints;
  startScreen(winners && values.length > 1 ? nameWinners(winners) : say(Text.Standings), Text.Home);
  drawLine(progress(), Head.NoteTop);
  drawScoreRows(ranked, values, unit, winners);
  drawBar(Text.Back, leadsOn ? (winners ? Text.NewSeries : Text.NextRound) : 0);
  if (winners && isNews) play(Tune.Fanfare);
  listenForShakes(leadsOn);
  return (input: number) => {
    if (input === Touch.Corner) show("idle");
    else if (input === Input.Back) {
      turnToStandings(false);
      showGame();
    } else if (leadsOn) handleBetweenRounds(input === Input.Enter ? Input.Start : input);
  };
}
