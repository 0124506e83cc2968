// The cubes lie face down. START shows them and turns the hourglass; a shake rolls again; BACK
// puts the roll aside, and returns to the last round's scores. A cube's key shows a series' standings.

import { Glyph } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { openPhones, putRollAside, startRound } from "../../game/moves.js";
import {
  currentStanding,
  endedSeries,
  handicapOf,
  round,
  rules,
  settings,
} from "../../game/queries.js";
import { Mode, Setting } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { say, sayNamed } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showEndedSeries } from "./parts/ended-series.js";
import { describeHandicap } from "./parts/handicaps.js";
import { drawLidWithLobbyKey, isLobbyKey } from "./parts/lobby-key.js";
import { turnPages } from "./parts/pages.js";
import { peekAtStandings, peekPages } from "./parts/peek.js";
import { showGame, showRoundInPlay } from "../router.js";

function start(): void {
  // So that everyone starts together.
  if (rules.isTable) return show("countdown");
  startRound();
  showRoundInPlay();
}

function nextRoundName(): string {
  const standing = currentStanding();
  if (standing.playingOff) return say(Message.PlayOff);
  return say(Message.Round, standing.winners ? 1 : standing.roundsPlayed + 1);
}

export default function ready(startsAtOnce?: boolean): InputHandler {
  const ended = endedSeries();
  const pages = [say(Message.Start)];
  if (round.rolledNumber) pages.unshift(say(Message.GridNumber, round.rolledNumber));
  if (rules.seriesFormat) pages.push(nextRoundName());
  // What would otherwise come as a surprise: closed keys, or a score that sets no record.
  if (rules.isTable) pages.push(sayNamed("players.*", rules.players));
  else if (settings[Setting.Practice]) pages.push(sayNamed("practice"));
  if (rules.mode === Mode.FindAll) pages.push(sayNamed("find-all"));
  for (let player = 0; player < rules.players; player++) {
    if (handicapOf(player)) pages.push(describeHandicap(player));
  }
  if (round.rolledAgain) pages.push(sayNamed("replay"));
  // It closes after a series.
  openPhones();
  drawLidWithLobbyKey(Glyph.FaceDown);
  const peek = peekPages();
  if (ended) showEndedSeries(ended, pages);
  else turnPages(() => pages.concat(peek));
  listenForShakes(true);
  if (startsAtOnce) start();
  return (input) => {
    if (isLobbyKey(input)) show("lobby");
    else if (input < Input.Start && ended) showEndedSeries(ended, pages);
    else if (input < Input.Start) peekAtStandings(() => drawLidWithLobbyKey(Glyph.FaceDown));
    else if (input === Input.Start) start();
    else if (input === Input.Back) {
      putRollAside();
      showGame();
    } else handleBetweenRounds(input);
  };
}
