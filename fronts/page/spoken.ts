// The LEDs in words that a screen reader can say.

import type { CellReading } from "../../sim/read-panel.js";
import { texts } from "./wording.js";

export function spokenStrip(strip: string): string {
  const words = strip
    .replace("▶ START", "START")
    .replace(/☺☺|[^ -~]|^<(?= (LIST|WHO|QUI))|<$/g, (mark) => ` ${texts.marks[mark] ?? ""} `)
    .replace(/^[<=] (?=[A-Z])|_/g, "");
  return words.replace(/ +/g, " ").trim();
}

export function spokenCell({ label }: CellReading): string {
  const [name, ...rest] = label.split(" ");
  return [texts.menu[name]?.[0] ?? texts.pictures[name] ?? name, ...rest].join(" ");
}

export function spokenGrid(cells: CellReading[]): string {
  const names = cells.map(spokenCell);
  if (cells.some(({ label }) => label === "hidden")) return texts.lettersHidden;
  if (new Set(names).size === 1) return texts.everyCell(names[0]);
  const rows = [0, 1, 2, 3].map((row) => names.slice(4 * row, 4 * row + 4).join(", "));
  return rows.map((row, index) => texts.row(index + 1, row)).join(" ");
}
