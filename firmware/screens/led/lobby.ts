// How to join. The strip names the network and the address, the top two rows are the password, and
// the bottom two the seats: a tick for each that a phone has taken. Pressing a tick twice frees its
// seat. BACK returns to the game, and so does START, which rolls if there is nothing to return to.

import { drawCell } from "../../../hal/led/display.js";
import { Network } from "../../../hal/terms.js";
import { Glyph, Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { freeSeat } from "../../game/moves.js";
import { networkName, networkPassword, phones, seatNames, stage } from "../../game/queries.js";
import { Stage } from "../../game/terms.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { drawCells, glyphFor } from "./parts/cells.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import { namePlayers } from "./parts/player-rows.js";
import { showGame } from "../router.js";

const FIRST_SEAT_CELL = 8;

const isIdle = stage() === Stage.Idle;
/** The player whose seat one more press would free, or -1. */
let freeing = -1;

function drawSeats(): void {
  seatNames().forEach((name, player) =>
    drawCell(FIRST_SEAT_CELL + player, name ? Glyph.Tick : Glyph.Numbered + player),
  );
}

function pages(): string[] {
  freeing = -1;
  drawSeats();
  return [say(Message.Network), networkName(), Network.Address, say(Message.Start)];
}

function pressSeat(player: number): void {
  if (!seatNames()[player]) return;
  if (player === freeing) {
    freeSeat(player);
    return turnPages(pages);
  }
  announceThenTurnPages(namePlayers(1 << player) + " " + Mark.Cross + "?", pages);
  freeing = player;
}

export default function lobby(): InputHandler {
  const password = networkPassword();
  if (phones) phones.isNew = false;
  drawCells((cell) => (cell < FIRST_SEAT_CELL ? glyphFor(password[cell]) : Glyph.Blank));
  turnPages(pages);
  listenForShakes(isIdle);
  return (input) => {
    if (input < Input.Start) pressSeat(input - FIRST_SEAT_CELL);
    else if (isIdle) handleBetweenRounds(input);
    else if (input === Input.Start || input === Input.Back) showGame();
  };
}
