// A new board's one question. The languages share out the tray's rows, as on the LED handheld.

import { clearGlass, drawButton } from "../../../../hal/cyd/paint.js";
import { TrayUse, useTray } from "../../../../hal/cyd/touch.js";
import { Colour, Face, Layout } from "../../../art/tft/formats.js";
import { type Language, LANGUAGES } from "../../../core/language.js";
import { installedLanguages } from "../../../game/queries.js";
import { describeScreen } from "../../../kernel/events.js";
import { drawHeadline } from "./layout.js";
import { textsOf } from "./setting-texts.js";

const ROWS = 4;
const TITLE_TOP = 24;

/** Where the tray's rows lie, in rows of buttons. */
const enum ButtonRow {
  First = 1.625,
  Pitch = 1.375,
}

/** Gives the language that each cell chooses. */
export function askLanguage(): (cell: number) => Language {
  const installed = installedLanguages();
  const offered = (installed.length ? installed : LANGUAGES).filter((_, nth) => nth < ROWS);
  const languageAt = (cell: number): Language =>
    offered[(((cell >> 2) * offered.length) / ROWS) | 0];
  const names = textsOf("language");
  clearGlass();
  drawHeadline("Boggle", TITLE_TOP, Colour.Amber);
  let drawn = "";
  // Each button lies within its language's rows, as near the middle as may be.
  for (const row of [1, 2, 3, 0]) {
    const code = languageAt(4 * row);
    if (drawn.indexOf(code) >= 0) continue;
    drawn += code + " ";
    const name = names.indexOf(code) < 0 ? code : names[names.indexOf(code) + 1];
    drawButton(0, Face.Slate, name, 0, ButtonRow.First + ButtonRow.Pitch * row, Layout.Width);
  }
  useTray(TrayUse.Taps);
  describeScreen({ keyName: languageAt });
  return languageAt;
}
