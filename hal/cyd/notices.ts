// The pictures that need no game.

import { Colour, Face, Layout, Pen } from "../../firmware/art/tft/formats.js";
import { Align, clearGlass, drawButton, drawText } from "./paint.js";

export function drawLogo(): void {
  clearGlass();
  drawText(Pen.Large, Colour.Amber, "Boggle", Layout.Width / 2, 140, Align.Centre);
}

/** In English, since the saves hold the language. */
export function drawFault(): void {
  clearGlass();
  drawText(Pen.Large, Colour.Red, "It keeps crashing", Layout.Width / 2, 120, Align.Centre);
  drawText(
    Pen.Small,
    Colour.Sky,
    "Try again, or install again",
    Layout.Width / 2,
    152,
    Align.Centre,
  );
  drawButton(0, Face.Amber, "Try again", Layout.BarPitch, Layout.BarRow, Layout.BarPitch);
}
