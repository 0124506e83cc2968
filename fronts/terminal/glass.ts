// The touch board's glass as its texts, each where it lies, in the room that the LED grid would take.

import { Colour } from "../../firmware/art/tft/formats.js";
import { TFT_HEIGHT, TFT_WIDTH } from "../../sim/chips/tft.js";
import type { Point } from "../../sim/chips/xpt2046.js";
import { type GlassText, labelOf } from "../../sim/cyd/lettering.js";
import type { Arrow } from "./input.js";
import { GRID_COLUMNS, GRID_LINES } from "./leds.js";
import type { Theme } from "./theme.js";

const COLUMN_PIXELS = TFT_WIDTH / GRID_COLUMNS;
const LINE_PIXELS = TFT_HEIGHT / GRID_LINES;
const DIRECTIONS: Record<Arrow, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
/** How much more a step aside counts than one ahead. */
const ASIDE_COST = 3;

const lineOf = ({ y }: Point): number => Math.floor(y / LINE_PIXELS);

/** The point on the glass at a place in the terminal, or null. */
export function pointAt(column: number, row: number): Point | null {
  if (column < 0 || column >= GRID_COLUMNS || row < 0 || row >= GRID_LINES) return null;
  return {
    x: Math.round((column + 0.5) * COLUMN_PIXELS),
    y: Math.round((row + 0.5) * LINE_PIXELS),
  };
}

export function nearestText(texts: GlassText[], to: Point): GlassText | undefined {
  const distance = ({ x, y }: Point): number => Math.hypot(x - to.x, y - to.y);
  return [...texts].sort((a, b) => distance(a) - distance(b))[0];
}

export function textBeside(texts: GlassText[], from: Point, arrow: Arrow): GlassText | undefined {
  const { x: across, y: down } = DIRECTIONS[arrow];
  const ahead = ({ x, y }: Point): number => (x - from.x) * across + (y - from.y) * down;
  const aside = ({ x, y }: Point): number => Math.abs((x - from.x) * down - (y - from.y) * across);
  const cost = (point: Point): number =>
    ahead(point) + (down ? 1 / ASIDE_COST : ASIDE_COST) * aside(point);
  return texts.filter((text) => ahead(text) > LINE_PIXELS / 2).sort((a, b) => cost(a) - cost(b))[0];
}

export function drawGlass(texts: GlassText[], cursor: Point | null, theme: Theme): string[] {
  const chosen = cursor && nearestText(texts, cursor);
  return Array.from({ length: GRID_LINES }, (_, row) => {
    let [line, column] = ["", 0];
    for (const text of texts.filter((each) => lineOf(each) === row).sort((a, b) => a.x - b.x)) {
      const label = text === chosen ? `»${text.text}«` : labelOf(text);
      const wanted = Math.round(text.x / COLUMN_PIXELS - label.length / 2);
      const start = Math.max(column, Math.min(wanted, GRID_COLUMNS - label.length));
      const shown = label.slice(0, GRID_COLUMNS - start);
      const isStrong =
        text === chosen || text.ground === Colour.Amber || text.ground === Colour.Green;
      const paint = text.ground === Colour.Red ? theme.warning : isStrong ? theme.strong : String;
      line += " ".repeat(start - column) + paint(shown);
      column = start + shown.length;
    }
    return line + " ".repeat(GRID_COLUMNS - column);
  });
}
