// The picture in words, for a screen reader. Nothing else reads the LEDs, and nothing acts on this.

import { isRolling, isStarting } from "../../sim/player.js";
import { type CellReading, type PanelReading, readPanel } from "../../sim/read-panel.js";
import { appendLine, byId, setAttribute } from "../shared/dom.js";
import type { Game } from "../shared/game.js";
import type { Session } from "./session.js";
import { showsTiles } from "./view.js";
import { say, voice } from "./voice.js";

const KEPT_LINES = 30;
const ANNOUNCED_SECONDS = [60, 30, 10];
/** In a round: the seconds, and perhaps the score. */
const CLOCK = /^[\d∞ ]*$/;
/** `<` is a mark only at the end, or before the name of a list. */
const MARK = /☺☺|[^ -~]|^<(?= (LIST|WHO|QUI))|<$/g;

function spokenStrip(strip: string): string {
  const words = strip
    .replace("▶ START", "START")
    .replace(MARK, (mark) => ` ${voice.find(`mark.${mark}`) ?? ""} `)
    .replace(/^[<=] (?=[A-Z])|_/g, "");
  return words.replace(/ +/g, " ").trim();
}

function spokenCell({ label }: CellReading): string {
  const [name, ...rest] = (label || "blank").split(" ");
  return [voice.find(`${name}.caption`) ?? voice.find(`picture.${name}`) ?? name, ...rest].join(
    " ",
  );
}

function spokenGrid(cells: CellReading[]): string {
  const names = cells.map(spokenCell);
  if (cells.some(({ label }) => label === "hidden")) return say("lettersHidden");
  if (new Set(names).size === 1) return say("everyCell", { name: names[0] });
  const rows = [0, 4, 8, 12].map((first) => names.slice(first, first + 4).join(", "));
  return rows.map((row, nth) => say("row", { row: nth + 1, names: row })).join(" ");
}

function stripNews({ stage, secondsLeft }: Game, strip: string): string {
  if (stage !== "playing" || !CLOCK.test(strip)) return spokenStrip(strip);
  const count = ANNOUNCED_SECONDS.find((seconds) => seconds === secondsLeft);
  return count ? say("secondsLeft", { count }) : "";
}

function labelDevice({ cells, strip }: PanelReading): void {
  setAttribute(
    byId("strip"),
    "aria-label",
    say("strip", { text: spokenStrip(strip) || say("dark") }),
  );
  [...byId("keypad").children].forEach((key, cell) => {
    const place = { row: (cell >> 2) + 1, column: (cell & 3) + 1 };
    setAttribute(key, "aria-label", say("key", { name: spokenCell(cells[cell]), ...place }));
    setAttribute(key, "aria-pressed", String(cells[cell].isLit));
  });
}

/** It also tells what changes, without the chatter of a clock or a turning strip. */
export function connectAltText(session: Session): void {
  // A touch board's glass has words of its own.
  if (session.machine.screen) return;
  const tell = (text: string): void => appendLine(byId("narration"), text, KEPT_LINES);
  /** What the strip has said since the player last did anything. */
  const heard = new Set<string>();
  let last = { grid: "", strip: "", screen: "" };

  for (const event of ["keydown", "pointerdown", "click"]) {
    addEventListener(event, () => heard.clear(), true);
  }
  session.watch((game) => {
    if (showsTiles()) return;
    const reading = readPanel(session.machine.panel());
    labelDevice(reading);
    if (isRolling(game) || isStarting(game)) return;
    if (game.screen !== last.screen) heard.clear();
    const [grid, strip] = [spokenGrid(reading.cells), stripNews(game, reading.strip)];
    if (grid !== last.grid) tell(grid);
    // A round has no turning pages, and its verdicts do repeat.
    if (strip && strip !== last.strip && (game.stage === "playing" || !heard.has(strip)))
      tell(strip);
    heard.add(strip);
    last = { grid, strip, screen: game.screen };
  });
}
