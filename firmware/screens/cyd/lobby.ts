// How phones join, and the seats that they have taken. Two taps on a seat free it.

import { Align, drawButton, drawText } from "../../../hal/cyd/paint.js";
import { Network } from "../../../hal/terms.js";
import { Colour, Face, Layout, Pen, Touch, WifiCode } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { MAX_PLAYERS } from "../../core/series.js";
import { freeSeat } from "../../game/moves.js";
import {
  nameOf,
  networkName,
  networkPassword,
  phones,
  seating,
  seatNames,
  stage,
} from "../../game/queries.js";
import { Stage } from "../../game/terms.js";
import { after, Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showGame } from "../router.js";
import { drawBar, redrawLine, Line, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";
import { Code, drawWifiCode } from "./parts/wifi-code.js";

const enum Top {
  Picture = 42,
  Name = 70,
  Password = 124,
  Advice = 198,
}

const SEATS_ROW = 6;
const SEAT_WIDTH = Layout.Width / MAX_PLAYERS;
const LOOK_EVERY_MS = 1000;

const isIdle = stage() === Stage.Idle;
let shownSeating = "";
/** The player whose seat one more tap would free, or -1. */
let freeing = -1;

function drawFact(label: Text, value: string, top: number): void {
  const left = Code.Pixels + Layout.Margin;
  drawText(Pen.Small, Colour.Sky, say(label), left, top, Align.Left);
  drawText(Pen.Small, Colour.White, value, left, top + Line.Pitch, Align.Left);
}

function drawSeats(): void {
  shownSeating = seating();
  redrawLine(say(freeing < 0 ? Text.ScanToJoin : Text.TapAgainToFree), Top.Advice);
  redrawLine(freeing < 0 ? say(Text.ThenOpen, Network.Address) : "", Top.Advice + Line.Pitch);
  const names = seatNames();
  for (let player = 0; player < names.length; player++) {
    const face = player === freeing ? Face.Amber : names[player] ? Face.Green : Face.Slate;
    drawButton(
      Touch.Choice + player,
      face,
      nameOf(player),
      SEAT_WIDTH * player,
      SEATS_ROW,
      SEAT_WIDTH,
    );
  }
}

function watchSeats(): void {
  if (seating() !== shownSeating) drawSeats();
  after(LOOK_EVERY_MS, watchSeats);
}

function tapSeat(player: number): void {
  if (player === freeing) freeSeat(player);
  freeing = seatNames()[player] ? player : -1;
  drawSeats();
}

export default function lobby(): InputHandler {
  const joining = networkName() + networkPassword();
  if (phones) phones.isNew = false;
  startScreen(say(Text.Phones), Text.Home);
  drawFact(Text.Network, networkName(), Top.Name);
  drawFact(Text.Password, networkPassword(), Top.Password);
  drawBar(0, isIdle ? Text.Play : Text.Continue, 0);
  drawWifiCode(joining.substr(joining.length - WifiCode.Digits), Layout.Inset, Top.Picture);
  watchSeats();
  listenForShakes(isIdle);
  return (input: number) => {
    if (input >= Touch.Choice) tapSeat(input - Touch.Choice);
    else if (input === Touch.Corner) show("idle");
    else if (isIdle) handleBetweenRounds(input);
    else if (input === Input.Start || input === Input.Back) showGame();
  };
}
