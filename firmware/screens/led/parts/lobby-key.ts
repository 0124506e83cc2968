// While a table uses phones, the lid's last cell is the way back to the password and the seats.

import { drawCell } from "../../../../hal/led/display.js";
import { Glyph, Icon } from "../../../art/formats.js";
import { phones } from "../../../game/queries.js";
import { drawLid } from "./cells.js";

const LOBBY_CELL = 15;

export function drawLidWithLobbyKey(middle: number): void {
  drawLid(middle);
  if (phones) drawCell(LOBBY_CELL, Glyph.MenuIcons + Icon.Phones);
}

export function isLobbyKey(input: number): boolean {
  return input === LOBBY_CELL && phones !== null;
}
