// A table's lists, judged all at once. This is in the subset that tools/native translates.
//
// The array has a header, then the rulings and the lists as text, four bytes an integer, and then a
// hash table of where each entry starts. An entry starts at the comma or the sign before its faces.

import { Header, Label, Link, OwnLetter } from "../core/dictionary-format.js";
import { QuLetter } from "../core/grid.js";
import { fieldAt, follow } from "../core/lookup.js";
import { pointsForLetters } from "../core/scoring.js";
import { Verdict } from "./terms.js";

export const enum Tally {
  LeastGrade,
  /** Set for the second language's dictionary, which goes first and only grades the entries. */
  IsGuest,
  /** Those whose words nobody cancels, a bit each. */
  SafePlayers,
  Players,
  /** Of the hash table, two bytes each. There must be more than there are entries. */
  Places,
  /** For each face after Z, this dictionary's. */
  OwnFaces,
  /** These three are by player. */
  Shortest = OwnFaces + OwnLetter.Most,
  Points = Shortest + 8,
  /** As offsets in bytes. One more is the end of the text. */
  ListStarts = Points + 8,
  FirstByte = 4 * (ListStarts + 9),
}

export const enum Rulings {
  Allowed = 1,
  Struck = 2,
  Hinted = 4,
}

const enum Byte {
  /** A byte below this, before an entry, is the grade that the second language gave it. */
  GradeLimit = 8,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Zero = 48,
  QuestionMark = 63,
  FirstFace = 97,
}

/** The `Verdict` on a word that is long enough, whoever has it. */
export function verdictByGrade(grade: number, leastGrade: number, rulings: number): number {
  if (grade < leastGrade) {
    if (rulings & Rulings.Allowed) return Verdict.Accepted;
    return grade ? Verdict.Rare : Verdict.Unknown;
  }
  if (rulings & Rulings.Struck) return Verdict.Unknown;
  return rulings & Rulings.Hinted ? Verdict.Hinted : Verdict.Accepted;
}

function byteAt(work: Int32Array, at: number): number {
  return (work[at >> 2] >> ((at & 3) << 3)) & 255;
}

function putByte(work: Int32Array, at: number, byte: number): void {
  const change = byteAt(work, at) ^ byte;
  work[at >> 2] ^= change << ((at & 3) << 3);
}

/** 0 where there is none. */
function faceAt(work: Int32Array, at: number): number {
  const byte = byteAt(work, at);
  return byte < Byte.FirstFace ? 0 : byte;
}

/** Of the first entry from `at` on, or else `end`. */
function nextEntry(work: Int32Array, at: number, end: number): number {
  let entry = at;
  while (entry < end && (faceAt(work, entry) || !faceAt(work, entry + 1))) entry++;
  return entry;
}

/** The hash table begins after the text and a 0. */
function firstPlace(work: Int32Array, entry: number, textEnd: number): number {
  let hash = 0;
  for (let at = entry + 1; faceAt(work, at); at++)
    hash = ((hash + faceAt(work, at)) * 25033) & 65535;
  return textEnd + 1 + 2 * ((hash * work[Tally.Places]) >> 16);
}

function nextPlace(work: Int32Array, place: number, textEnd: number): number {
  return place + 2 < textEnd + 2 * work[Tally.Places] ? place + 2 : textEnd + 1;
}

function entryIn(work: Int32Array, place: number): number {
  return byteAt(work, place) | (byteAt(work, place + 1) << 8);
}

function fillHashTable(work: Int32Array, end: number): void {
  for (let entry = Tally.FirstByte; (entry = nextEntry(work, entry, end)) < end; entry++) {
    let place = firstPlace(work, entry, end);
    while (entryIn(work, place)) place = nextPlace(work, place, end);
    putByte(work, place, entry & 255);
    putByte(work, place + 1, entry >> 8);
  }
}

/** The higher of this dictionary's and the second language's. */
function gradeAt(dictionary: Uint8Array, work: Int32Array, entry: number): number {
  let link = fieldAt(dictionary, Header.Root);
  for (let at = entry + 1; faceAt(work, at); at++) {
    const own = faceAt(work, at) - OwnLetter.FirstCode;
    const face = own < 0 ? own + OwnLetter.FirstCode : work[Tally.OwnFaces + own];
    link = follow(dictionary, link, face & Label.Letter);
  }
  const earlier = byteAt(work, entry);
  return earlier < Byte.GradeLimit && earlier > (link & Link.Grade) ? earlier : link & Link.Grade;
}

function rulingOf(sign: number): number {
  if (sign === Byte.Plus) return Rulings.Allowed;
  if (sign === Byte.Minus) return Rulings.Struck;
  return sign === Byte.QuestionMark ? Rulings.Hinted : 0;
}

/** Gives the entry's `Verdict`, and adds any points to its player's. */
function judge(work: Int32Array, player: number, entry: number, grade: number): number {
  const textEnd = work[Tally.ListStarts + work[Tally.Players]];
  let letters = 0;
  for (let at = entry + 1; faceAt(work, at); at++)
    letters = letters + ((faceAt(work, at) & Label.Letter) === QuLetter.Number ? 2 : 1);
  if (letters < work[Tally.Shortest + player]) return Verdict.TooShort;
  let rulings = 0;
  let clash = 0;
  let place = firstPlace(work, entry, textEnd);
  for (let other = 0; (other = entryIn(work, place)); place = nextPlace(work, place, textEnd)) {
    let nth = 1;
    while (faceAt(work, entry + nth) && faceAt(work, entry + nth) === faceAt(work, other + nth))
      nth++;
    if (faceAt(work, entry + nth) || faceAt(work, other + nth)) continue;
    let holder = -1;
    while (other >= work[Tally.ListStarts + holder + 1]) holder++;
    if (holder < 0) rulings = rulings | rulingOf(byteAt(work, other));
    else if (holder === player) clash = other < entry ? Verdict.Repeated : clash;
    else if (!clash && work[Tally.Shortest + holder] <= letters) {
      clash = (work[Tally.SafePlayers] >> player) & 1 ? 0 : Verdict.Shared;
    }
  }
  const verdict = verdictByGrade(grade, work[Tally.LeastGrade], rulings);
  if (verdict > Verdict.Hinted) return verdict;
  const points = clash || verdict ? 0 : pointsForLetters(letters);
  work[Tally.Points + player] += points;
  return clash ? clash : verdict;
}

/** Replaces the text with a digit for each entry's verdict, and a comma after each list. */
function gatherVerdicts(work: Int32Array): number {
  let length = 0;
  for (let player = 0; player < work[Tally.Players]; player++) {
    const end = work[Tally.ListStarts + player + 1];
    let entry = work[Tally.ListStarts + player];
    for (; (entry = nextEntry(work, entry, end)) < end; entry++) {
      putByte(work, Tally.FirstByte + length++, byteAt(work, entry));
    }
    putByte(work, Tally.FirstByte + length++, Byte.Comma);
  }
  return length;
}

/** Gives the length of the verdicts. Each list must begin with a spare byte, for its comma. */
export function tally(dictionary: Uint8Array, work: Int32Array): number {
  const isGuest = work[Tally.IsGuest];
  if (!isGuest) fillHashTable(work, work[Tally.ListStarts + work[Tally.Players]]);
  for (let player = 0; player < work[Tally.Players]; player++) {
    const end = work[Tally.ListStarts + player + 1];
    let entry = work[Tally.ListStarts + player];
    for (; (entry = nextEntry(work, entry, end)) < end; entry++) {
      const grade = gradeAt(dictionary, work, entry);
      putByte(work, entry, isGuest ? grade : Byte.Zero + judge(work, player, entry, grade));
    }
  }
  return isGuest ? 0 : gatherVerdicts(work);
}
