// One player's points, as counted aloud.

import { Text } from "../../art/tft/texts.js";
import { goBackAPlayer, keyInPoints, passTurn } from "../../game/moves.js";
import { handicapOf, round, savedPoints } from "../../game/queries.js";
import { Entry } from "../../game/terms.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { showGame } from "../router.js";
import { digitOf, drawDigitPad, drawNumber, Pad } from "./parts/digit-pad.js";
import { drawBar, drawLine, Head, startScreen } from "./parts/layout.js";
import { playerName } from "./parts/players.js";
import { say } from "./parts/text.js";

function drawPoints(): void {
  const scored = savedPoints()[round.turn];
  drawNumber(scored, round.entry === Entry.Typing || !scored);
}

function type(scored: number): void {
  play(keyInPoints(scored) ? Tune.Refused : Tune.Click);
  drawPoints();
}

function handle(input: number): void {
  const scored = savedPoints()[round.turn];
  if (digitOf(input) >= 0)
    return type((round.entry === Entry.Typing ? scored * 10 : 0) + digitOf(input));
  if (input === Pad.RubOut) return type((scored / 10) | 0);
  if (input === Input.Back) goBackAPlayer();
  else if (input === Pad.Enter || input === Input.Enter || input === Input.Start) passTurn();
  else return;
  showGame();
}

export default function pointsEntry(): InputHandler {
  const handicap = handicapOf(round.turn);
  startScreen(playerName(round.turn));
  drawPoints();
  // The table applies it, and may need reminding.
  drawLine(say(handicap ? Text.NoHandicap + handicap : Text.KeyInPoints), Head.NoteTop);
  drawDigitPad();
  drawBar(Text.Back, Text.Next);
  return handle;
}
