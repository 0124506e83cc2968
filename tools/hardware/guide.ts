// The parts of the build guide that come from simulated play. hardware/ makes the others.

import { type Draw, drawAsleep, drawInPlay } from "./battery-life.js";
import { table } from "./sections.js";

const DEFAULT_BRIGHTNESS = 2;

const twoFigures = (value: number): number => Number(value.toPrecision(2));

function row(name: string, draw: Draw): string[] {
  const currents = [draw.meanDisplayMa, draw.peakDisplayMa, draw.meanCellMa];
  return [name, ...currents.map((ma) => `${twoFigures(ma)} mA`), `${twoFigures(draw.hours)} h`];
}

export function currentSections(): { life: string; current: string } {
  const inPlay = [1, 2, 3, 4].map(drawInPlay);
  const hours = twoFigures(inPlay[DEFAULT_BRIGHTNESS - 1].hours);
  return {
    life: `A charge lasts [an estimated](#current-and-battery-life) **${hours} hours** of play.`,
    current: table(
      ["Estimate", "Display, mean", "Display, peak", "From the cell, mean", "One charge"],
      [
        ...inPlay.map((draw, nth) => row(`Play at brightness ${nth + 1}`, draw)),
        row("Asleep", drawAsleep()),
      ],
    ),
  };
}
