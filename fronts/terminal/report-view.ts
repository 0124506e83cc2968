// The round's words and points, in as much room as there is.

import { percentFound } from "../../firmware/core/ranks.js";
import type { Game } from "../shared/game.js";
import type { Texts } from "../shared/texts/texts.js";
import type { ListedWord, Report } from "../shared/report.js";
import { flow, wrap } from "./lines.js";
import type { Theme } from "./theme.js";

export interface Room {
  columns: number;
  rows: number;
}

const partsOf = (text: string): string[] => (text ? text.split(" · ") : []);

function label({ spellings, fault, isWord }: ListedWord): string {
  if (!fault) return spellings[0];
  return isWord ? `${spellings[0]} (${fault})` : `✗${spellings[0]}`;
}

/** The notes give way to this much of the lists. */
const LEAST_LIST_LINES = 6;
const BARS = "▁▂▃▄▅▆▇█";

/** The streak, and the last rounds as a chart. */
export function progressNotes(
  { today = 0, hasPlayedToday = false, streakDays, history = [] }: Game,
  texts: Texts,
): string[] {
  const percents = history.map((past) => percentFound(past.found, past.everydayWords));
  const best = Math.max(0, ...percents);
  const chart = percents.map(
    (percent) => BARS[Math.round(((BARS.length - 1) * percent) / (best || 1))],
  );
  return [
    texts.today(today, hasPlayedToday),
    ...(streakDays ? [texts.streak(streakDays)] : []),
    ...(history.length ? [texts.history(history.length, best), chart.join("")] : []),
  ];
}

/** When they do not all fit, a round keeps its latest words, and its results their first. */
export function drawReport(report: Report, isInPlay: boolean, room: Room, theme: Theme): string[] {
  const { columns, rows } = room;
  const title = flow(partsOf(report.title), " · ", columns).map(theme.strong);
  const notes = report.notes.flatMap((note) =>
    note.includes(" · ") ? flow(partsOf(note), " · ", columns) : wrap(note, columns),
  );
  const lists = report.sections.flatMap(({ heading, words }) => [
    ...flow(partsOf(heading), " · ", columns).map(theme.strong),
    ...flow(words.map(label), "  ", columns),
  ]);
  const kept = Math.max(0, rows - title.length - 1);
  const hasRoomForNotes = notes.length + Math.min(lists.length, LEAST_LIST_LINES) <= kept + 1;
  const lines = hasRoomForNotes || !lists.length ? [...notes.map(theme.faint), ...lists] : lists;
  if (lines.length <= kept + 1) return [...title, ...lines];
  return isInPlay
    ? [...title, "…", ...lines.slice(lines.length - kept)]
    : [...title, ...lines.slice(0, kept), "…"];
}
