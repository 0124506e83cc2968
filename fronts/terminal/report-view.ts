// The round's words and points, in as much room as there is.

import type { GameKey } from "../shared/catalogues.js";
import type { Game } from "../shared/game.js";
import { chartOf, firstRoundNotes, todayNotes } from "../shared/hints.js";
import { type ListedWord, type Report, SEPARATOR } from "../shared/report.js";
import type { Voice } from "../shared/wording.js";
import { flow, wrap } from "./lines.js";
import type { Theme } from "./theme.js";

export interface Room {
  columns: number;
  rows: number;
}

const partsOf = (text: string): string[] => (text ? text.split(SEPARATOR) : []);

function label({ spellings, fault, isWord }: ListedWord): string {
  if (!fault) return spellings[0];
  return isWord ? `${spellings[0]} (${fault})` : `✗${spellings[0]}`;
}

/** The notes give way to this much of the lists. */
const LEAST_LIST_LINES = 6;
const BARS = "▁▂▃▄▅▆▇█";

export function notesBeforeRound(game: Game, voice: Voice<GameKey>): string[] {
  if (!game.history?.length) return [...firstRoundNotes(game, voice), ...todayNotes(game, voice)];
  const { title, heights } = chartOf(game, voice);
  const bars = heights.map((height) => BARS[Math.round((BARS.length - 1) * height)]);
  return [...todayNotes(game, voice), title, bars.join("")];
}

/** When they do not all fit, a round keeps its latest words, and its results their first. */
export function drawReport(report: Report, isInPlay: boolean, room: Room, theme: Theme): string[] {
  const { columns, rows } = room;
  const title = flow(partsOf(report.title), SEPARATOR, columns).map(theme.strong);
  const notes = (report.notes ?? []).flatMap((note) =>
    note.includes(SEPARATOR) ? flow(partsOf(note), SEPARATOR, columns) : wrap(note, columns),
  );
  const lists = (report.sections ?? []).flatMap(({ heading, words }) => [
    ...flow(partsOf(heading), SEPARATOR, columns).map(theme.strong),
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
