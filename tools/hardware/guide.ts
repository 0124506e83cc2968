// The generated parts of the build guide.

import { format } from "prettier";
import type { Wiring } from "../../hal/led/wiring.js";
import { type Draw, drawAsleep, drawInPlay } from "./battery-life.js";
import { connections } from "./connections.js";
import { panelTemplate } from "./panel-template.js";
import { wiringDiagram } from "./wiring-diagram.js";

export const GUIDE_FILE = "hardware.md";

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "-"), ...rows].map((row) => `|${row.join("|")}|`).join("\n");
}

export function pinTable(wiring: Wiring): string {
  const rows = connections(wiring.pins).flatMap(({ name, wires }) =>
    wires.map(({ gpio, role, terminal, extra = "" }) => [
      `D${gpio}`,
      `${name}, ${terminal}`,
      extra,
      `\`${role}\``,
    ]),
  );
  return table(["Pin", "Goes to", "With", "Name in a wiring file"], rows);
}

export function currentTable(): string {
  const twoFigures = (value: number): number => Number(value.toPrecision(2));
  const row = (name: string, draw: Draw): string[] => [
    name,
    ...[draw.meanDisplayMa, draw.peakDisplayMa, draw.meanCellMa].map(
      (ma) => `${twoFigures(ma)} mA`,
    ),
    `${twoFigures(draw.hours)} h`,
  ];
  return table(
    ["Estimate", "Display, mean", "Display, peak", "From the cell, mean", "One charge"],
    [
      ...[1, 2, 3, 4].map((level) => row(`Play at brightness ${level}`, drawInPlay(level))),
      row("Asleep", drawAsleep()),
    ],
  );
}

/** The guide, with `content` between the comments that mark the section. */
export function withSection(guide: string, name: string, content: string): Promise<string> {
  const section = new RegExp(`(<!-- generated ${name} -->).*?(<!-- end -->)`, "s");
  if (!section.test(guide)) throw new Error(`${GUIDE_FILE} has lost its "generated ${name}" mark.`);
  return format(guide.replace(section, `$1\n\n${content}\n\n$2`), { parser: "markdown" });
}

/** By their names in docs/. */
export function drawings(wiring: Wiring): Record<string, string> {
  return { "wiring.svg": wiringDiagram(wiring), "front-panel.svg": panelTemplate() };
}
