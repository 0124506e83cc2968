// The whole screen as lines of text: the grid, beside it the strip and the help, and the legend.
// The round's words go under the help, or wherever a larger window has more room for them.

import { stripVTControlCharacters } from "node:util";
import type { WordsLeft } from "../../firmware/console/api.js";
import type { TerminalKey } from "../shared/catalogues.js";
import { type Game, isInMenu } from "../shared/game.js";
import { captionOf } from "../shared/hints.js";
import type { Machine } from "../../sim/machine.js";
import type { Report } from "../shared/report.js";
import type { Typist } from "../shared/typist.js";
import type { Voice } from "../shared/wording.js";
import type { Controls } from "./controls.js";
import { drawGlass } from "./glass.js";
import { hint, legend, paintKeys } from "./help.js";
import { drawGrid, drawStrip, GRID_COLUMNS, GRID_LINES } from "./leds.js";
import { wrap } from "./lines.js";
import type { Observer } from "./observer.js";
import { drawReport, type Room } from "./report-view.js";
import type { Theme } from "./theme.js";

const COLUMNS = 80;
const ROWS = 24;
const SIDE_COLUMNS = 36;
const GUTTER = "  ";
const HINT_LINES = 4;
const WORD_COLUMNS = 16;
/** With less to spare, the words stay under the help. */
const SPARE_COLUMNS = 30;
const SPARE_ROWS = 6;

interface Scene {
  machine: Machine;
  game: Game;
  report: Report | null;
  voice: Voice<TerminalKey>;
  observer: Observer;
  typist: Typist;
  /** The lines of the page that is open, if one is. */
  drawPage(room: Room, theme: Theme): string[] | null;
  controls: Controls;
}

/** The word being spelt at the left; a note while there is sound, and the clock, at the right. */
function drawWordLine({ game, voice, observer, typist }: Scene, theme: Theme): string {
  const [word, { refusedWord }] = [typist.word(game), typist];
  const text = (word.text || refusedWord).toUpperCase();
  const isDead = word.text ? !word.hasPath : refusedWord !== "";
  const columns = WORD_COLUMNS - (isDead ? 2 : 0);
  const tail = text.length > columns ? `…${text.slice(1 - columns)}` : text;
  const left = !game.path ? "" : isDead ? `✗ ${tail} ${voice.say("noPath")}` : `> ${tail}_`;
  const seconds = game.stage === "playing" && game.secondsLeft;
  const right = `${observer.isSounding ? "♪" : " "} ${seconds ? `${seconds} s` : ""}`.trimEnd();
  return (isDead ? theme.warning : theme.strong)(left) + right.padStart(SIDE_COLUMNS - left.length);
}

function drawSide(scene: Scene, drawMiddle: (room: Room) => string[], theme: Theme): string[] {
  const hintLines = wrap(
    hint(scene.machine, scene.game, scene.voice, scene.typist.isEndInDoubt),
    SIDE_COLUMNS,
  ).map((line) => paintKeys(line, theme.keycap));
  const top = [
    ...(scene.machine.screen ? [] : drawStrip(scene.machine.panel(), theme)),
    drawWordLine(scene, theme),
    "",
    ...hintLines,
    ...Array<string>(Math.max(1, HINT_LINES - hintLines.length)).fill(""),
  ];
  const consoleLines = scene.observer.consoleLines.map((line) =>
    theme.faint(line.length > SIDE_COLUMNS ? `${line.slice(0, SIDE_COLUMNS - 1)}…` : line),
  );
  const rows = GRID_LINES - top.length - consoleLines.length;
  const middle = drawMiddle({ columns: SIDE_COLUMNS, rows });
  return [...top, ...Array.from({ length: rows }, (_, row) => middle[row] ?? ""), ...consoleLines];
}

/** Under each cube, how many of the words left start there. */
const countCaptions = ({ byCube, usedUp }: WordsLeft): string[] =>
  byCube.map((count, cell) => (usedUp.includes(cell) ? "✓" : count ? String(count) : ""));

/** A line's colours take no columns. */
const padded = (line: string, columns: number): string =>
  line + " ".repeat(Math.max(0, columns - stripVTControlCharacters(line).length));

export function drawScreen(scene: Scene, { columns, rows }: Room, theme: Theme): string[] {
  const { machine, game, report, voice, controls } = scene;
  // A terminal that does not know its size says 0.
  if (columns && rows && (columns < COLUMNS || rows < ROWS)) {
    const text = voice.say("tooSmall", {
      size: `${columns}×${rows}`,
      needed: `${COLUMNS}×${ROWS}`,
    });
    return wrap(text, columns - 1).slice(0, rows);
  }
  const page = scene.drawPage({ columns: columns || COLUMNS, rows: rows || ROWS }, theme);
  if (page) return page;
  const cursor = controls.cursorIn(game);
  const items = (isInMenu(game) && game.keys) || [];
  const job = voice.find(`${items[cursor ?? 0]}.sentence`);
  const isWide = columns >= COLUMNS + SPARE_COLUMNS;
  const isTall = !isWide && rows >= ROWS + SPARE_ROWS;
  const reportIn = (room: Room): string[] =>
    report ? drawReport(report, game.stage === "playing", room, theme) : [];
  function drawMiddle(room: Room): string[] {
    if (job) return wrap(job, room.columns).map(theme.strong);
    return isWide || isTall ? [] : reportIn(room);
  }

  const side = drawSide(scene, drawMiddle, theme);
  const captions = game.wordsLeft
    ? countCaptions(game.wordsLeft)
    : items.map((name) => captionOf(name, voice));
  const display = machine.screen
    ? drawGlass(machine.screen.texts, controls.glassCursor, theme)
    : drawGrid(machine.panel(), { cursor, captions }, theme);
  const lines = [
    ...display.map((line, row) => line + GUTTER + side[row]),
    ...legend(game, voice).map((line) => paintKeys(line, theme.legendKey, theme.faint)),
  ];
  if (isTall) return [...lines, "", ...reportIn({ columns: columns - 1, rows: rows - ROWS - 1 })];
  if (!isWide) return lines;
  const left = GRID_COLUMNS + SIDE_COLUMNS + 3 * GUTTER.length;
  const right = reportIn({ columns: columns - left - 1, rows });
  return Array.from({ length: rows }, (_, row) =>
    right[row] ? padded(lines[row] ?? "", left) + right[row] : (lines[row] ?? ""),
  );
}
