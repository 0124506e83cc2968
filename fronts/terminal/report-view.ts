// The round's words and points, in as much room as there is.

import { spellingsOf } from "../../dict-build/spellings.js";
import type { GameKey } from "../shared/catalogues.js";
import { todayNotes } from "../shared/days.js";
import { awaitsRound, type Game, showsStandings } from "../shared/game.js";
import { chartOf, firstRoundNotes } from "../shared/hints.js";
import {
  type ListedWord,
  type Report,
  reportOn,
  type Section,
  standingsOf,
} from "../shared/report.js";
import { joined, SEPARATOR, type Voice } from "../shared/wording.js";
import { flow, wrap } from "./lines.js";
import type { Theme } from "./theme.js";

export interface Room {
  columns: number;
  rows: number;
}

const partsOf = (text: string): string[] => (text ? text.split(SEPARATOR) : []);

function label({ spellings, reason, isWord }: ListedWord): string {
  if (!reason) return spellings[0];
  return isWord ? `${spellings[0]} (${reason})` : `✗${spellings[0]}`;
}

/** The notes give way to this much of the lists. */
const LEAST_LIST_LINES = 6;
/** Of a player's own words, when those missed need the room: a heading and a line. */
const LEAST_OWN_LINES = 2;
const BARS = "▁▂▃▄▅▆▇█";

function notesBeforeRound(game: Game, voice: Voice<GameKey>): string[] {
  if (!game.history?.length) return [...firstRoundNotes(game, voice), ...todayNotes(game, voice)];
  const { title, heights } = chartOf(game, voice);
  const bars = heights.map((height) => BARS[Math.round((BARS.length - 1) * height)]);
  return [...todayNotes(game, voice), title, bars.join("")];
}

/** That which goes with the screen on show. */
export function reportFor(game: Game, voice: Voice<GameKey>): Report | null {
  const { stage, turn, sheets = [], wordsLeft } = game;
  if (showsStandings(game)) return standingsOf(game, voice);
  const report = reportOn(game, voice, (language) => (word) => spellingsOf(language, word));
  if (awaitsRound(game)) return { title: "", ...report, notes: notesBeforeRound(game, voice) };
  if (stage === "counting" && !turn && sheets.every(({ points }) => points === null)) return null;
  // Whoever is being counted comes first, where the list stays in sight.
  if (turn) report?.sections?.unshift(...report.sections.splice(turn - 1, 1));
  const left = wordsLeft?.byLength.map(({ letters, words }) => `${words}×${letters}`);
  if (!report || !left) return report;
  return { ...report, title: joined(report.title, voice.say("leftByLength"), ...left) };
}

/** When they do not all fit, a round keeps its latest words, and its results the words missed. */
export function drawReport(report: Report, isInPlay: boolean, room: Room, theme: Theme): string[] {
  const { columns, rows } = room;
  const title = flow(partsOf(report.title), SEPARATOR, columns).map(theme.strong);
  const notes = (report.notes ?? []).flatMap((note) =>
    note.includes(SEPARATOR) ? flow(partsOf(note), SEPARATOR, columns) : wrap(note, columns),
  );
  const linesOf = ({ heading, words, note }: Section): string[] => [
    ...flow(partsOf(heading), SEPARATOR, columns).map(theme.strong),
    ...flow(words.map(label), "  ", columns),
    ...(note ? wrap(note, columns).map(theme.faint) : []),
  ];
  const sections = report.sections ?? [];
  const lists = sections.map(linesOf);
  const kept = Math.max(0, rows - title.length - 1);
  const hasRoomForNotes =
    notes.length + Math.min(lists.flat().length, LEAST_LIST_LINES) <= kept + 1;
  const head = hasRoomForNotes || !lists.flat().length ? notes.map(theme.faint) : [];
  if (sections[0]?.kind === "entered" && lists.length > 1) {
    const ownLines = Math.max(LEAST_OWN_LINES, kept - head.length - lists[1].length);
    if (lists[0].length > ownLines) lists[0] = [`${lists[0][0]} …`, ...lists[0].slice(1, ownLines)];
  }
  const lines = [...head, ...lists.flat()];
  if (lines.length <= kept + 1) return [...title, ...lines];
  return isInPlay
    ? [...title, "…", ...lines.slice(lines.length - kept)]
    : [...title, ...lines.slice(0, kept), "…"];
}
