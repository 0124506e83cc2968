// The handheld's answers, read.

import { A_TO_Z, fromBoardFaces } from "../../../dict-build/word-list/spelling.js";
import type { Faces, Grid } from "../../core/grid.js";
import type { Alphabet } from "../../core/language.js";
import { Line, type Stage, type WordMark } from "../../core/notepad-protocol.js";
import type { SeriesFormat } from "../../core/series.js";
import { say } from "./voice.js";

export interface Report {
  points: number[];
  series: {
    format: SeriesFormat;
    roundsPlayed: number;
    totals: number[];
    wins: number[];
    playingOff: number;
    winners: number;
  } | null;
  lists: { faces: Faces; mark: WordMark }[][];
}

export interface State {
  version: string;
  stage: Stage;
  seat: number;
  names: string[];
  alphabet: Alphabet;
  grid: Grid;
  /** By the wall clock, which unlike the page's own runs on while the phone is locked. */
  endsAtMs: number;
  list: Faces[];
  awaited: number;
  shortestLetters: number;
  listBytes: number;
  report: Report | null;
}

type Scores = [number[], SeriesFormat?, number?, number?, number[]?, number[]?, number?, number?];

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Another phone chose these bytes. Characters that would turn the text around them are dropped. */
function readName(hex: string): string {
  const bytes = Uint8Array.from(hex.match(/..?/g) ?? [], (pair) => parseInt(pair, 16));
  const name = new TextDecoder().decode(bytes).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
  return hex && (name.trim() || "?");
}

const readList = (entries: string): Faces[] => entries.split(",").filter(Boolean);

function readReport(lines: string[]): Report {
  const [points, format, , roundsPlayed = 0, totals = [], wins = [], playingOff = 0, winners = 0] =
    JSON.parse(lines[Line.Scores]) as Scores;
  return {
    points,
    series: format ? { format, roundsPlayed, totals, wins, playingOff, winners } : null,
    lists: points.map((_, player) => {
      const [list, marks] = lines.slice(Line.FirstList + 2 * player);
      return readList(list).map((faces, nth) => ({ faces, mark: marks[nth] as WordMark }));
    }),
  };
}

export function readState(text: string): State {
  const sent = text.split("\n");
  const alphabet = sent[Line.Alphabet] ? (JSON.parse(sent[Line.Alphabet]) as Alphabet) : A_TO_Z;
  const lines = sent.map((line) => fromBoardFaces(line, alphabet));
  return {
    version: lines[Line.Version],
    stage: Number(lines[Line.CurrentStage]),
    seat: Number(lines[Line.Seat]),
    names: lines[Line.Names].split(",").map(readName),
    alphabet,
    grid: lines[Line.Grid],
    endsAtMs: Date.now() + Number(lines[Line.MillisecondsLeft]),
    list: readList(lines[Line.OwnList]),
    awaited: Number(lines[Line.Awaited]),
    shortestLetters: Number(lines[Line.ShortestLetters]),
    listBytes: Number(lines[Line.ListBytes]),
    report: lines[Line.Scores] ? readReport(lines) : null,
  };
}

/** With their number, if another player has the same name. */
export function nameOf({ names }: State, player: number): string {
  const name = names[player];
  if (!name) return say("player", { number: player + 1 });
  return names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${player + 1})`;
}

/** Of some players, a bit each: the values for a text about them. */
export function namesOf(state: State, players: number): { names: string; count: number } {
  const names = state.names.flatMap((_, player) =>
    (players >> player) & 1 ? nameOf(state, player) : [],
  );
  return { names: names.join(", "), count: names.length };
}
