// The handheld's answers, read.

import { A_TO_Z, fromBoardFaces } from "../../../dict-build/word-list/spelling.js";
import type { Faces, Grid } from "../../core/grid.js";
import type { Alphabet } from "../../core/language.js";
import { Line, type Stage } from "../../core/notepad-protocol.js";
import type { SeriesFormat } from "../../core/series.js";
import type { Verdict } from "../../game/terms.js";
import { readPhoneName } from "../../../fronts/shared/phone-name.js";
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
  lists: { faces: Faces; verdict: Verdict }[][];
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
  endedSeries: number[];
  report: Report | null;
}

type Scores = [number[], SeriesFormat?, number?, number?, number[]?, number[]?, number?, number?];

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const readList = (entries: string): Faces[] => entries.split(",").filter(Boolean);

function readReport(lines: string[]): Report {
  const [points, format, , roundsPlayed = 0, totals = [], wins = [], playingOff = 0, winners = 0] =
    JSON.parse(lines[Line.Scores]) as Scores;
  const words = readList(lines[Line.Lists]);
  return {
    points,
    series: format ? { format, roundsPlayed, totals, wins, playingOff, winners } : null,
    lists: lines[Line.Verdicts]
      .split(",")
      .map((digits) =>
        words
          .splice(0, digits.length)
          .map((faces, nth) => ({ faces, verdict: Number(digits[nth]) })),
      ),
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
    names: lines[Line.Names].split(",").map((name) => readPhoneName(name.split(";")[0])),
    alphabet,
    grid: lines[Line.Grid],
    endsAtMs: Date.now() + Number(lines[Line.MillisecondsLeft]),
    list: readList(lines[Line.OwnList]),
    awaited: Number(lines[Line.Awaited]),
    shortestLetters: Number(lines[Line.ShortestLetters]),
    listBytes: Number(lines[Line.ListBytes]),
    endedSeries: readList(lines[Line.EndedSeries]).map(Number),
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
