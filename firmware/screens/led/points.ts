// One player's points, typed on the digits. ENTER or START goes on. The arrow and BACK rub out a
// digit of the number on show, and at 0 go back a player; BACK that has just done so goes on back.
// Only a number with a cursor takes more digits: the first digit replaces any other.

import { drawStrip } from "../../../hal/led/display.js";
import { Mark } from "../../art/formats.js";
import { goBackAPlayer, keyInPoints, passTurn } from "../../game/moves.js";
import { nameOf, round, savedPoints } from "../../game/queries.js";
import { Entry } from "../../game/terms.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { asButton, digitOf, drawDigitPad } from "./parts/digit-pad.js";
import { showGame } from "../router.js";

function draw(note: string): void {
  const scored = savedPoints()[round.turn];
  const cursor = round.entry === Entry.Typing || !scored ? "_" : "";
  drawStrip(note || Mark.Person + nameOf(round.turn), scored + cursor);
}

function type(scored: number): void {
  const fits = !keyInPoints(scored);
  play(fits ? Tune.Click : Tune.Refused);
  draw(fits ? "" : Mark.Cross);
}

function handle(input: Input): void {
  const button = asButton(input);
  const scored = savedPoints()[round.turn];
  if (digitOf(input) >= 0)
    return type((round.entry === Entry.Typing ? scored * 10 : 0) + digitOf(input));
  if (button === Input.Enter || button === Input.Start) passTurn();
  else if (button !== Input.Back) return;
  else if (!scored || (input === Input.Back && round.entry === Entry.SteppedBack)) goBackAPlayer();
  else return type((scored / 10) | 0);
  showGame();
}

export default function pointsEntry(): InputHandler {
  drawDigitPad(0, 9);
  draw("");
  return handle;
}
