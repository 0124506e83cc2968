// A new device's one question. The languages share out the rows: with two, a key in the top half
// chooses the first, and one in the bottom half the second. Whoever just shakes or presses START
// gets the first, and a roll.

import { drawStrip } from "../../../hal/led/display.js";
import { LANGUAGES } from "../../core/language.js";
import { chooseFirstLanguage } from "../../game/moves.js";
import { installedLanguages } from "../../game/queries.js";
import { describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { drawCells, glyphFor } from "./parts/cells.js";

const ROWS = 4;

export default function language(): InputHandler {
  const installed = installedLanguages();
  const offered = (installed.length ? installed : LANGUAGES).filter((_, nth) => nth < ROWS);
  const choiceAt = (row: number): number => ((row * offered.length) / ROWS) | 0;
  drawCells((cell) => {
    const row = cell >> 2;
    // The first is named at the top, and each other at the foot of its rows.
    const isNamed = choiceAt(row) ? choiceAt(row + 1) > choiceAt(row) : !row;
    return glyphFor(isNamed ? (" " + offered[choiceAt(row)] + " ")[cell & 3] : " ");
  });
  drawStrip(offered.length > 2 ? "?" : offered.join(" / ").toUpperCase() + " ?");
  describeScreen({ keyName: (cell) => offered[choiceAt(cell >> 2)] });
  listenForShakes(true);
  return (input) => {
    const rolls = input === Input.Start || input === Input.Shake;
    if (input >= Input.Start && !rolls) return;
    chooseFirstLanguage(offered[rolls ? 0 : choiceAt(input >> 2)]);
    show(rolls ? "rolling" : "idle");
  };
}
