// Each player's entered words, and the table's verdicts. Everything else about a word, its points
// included, follows from these and the dictionary.

import { hasMember } from "../core/bits.js";
import { kickWatchdog } from "../../hal/device/system.js";
import { type Entries, entrySuffix, findEntry, judgeEntry, type Verdict } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { letterCount, pointsFor } from "../core/scoring.js";
import { Handicap, handicapOf, shortestFor } from "./levels.js";
import { attend } from "../kernel/events.js";
import { appendToSlot, setSlot, slots } from "../kernel/slots.js";
import { Slot } from "./saved.js";
import { Setting, settings } from "./settings.js";
import { dictionaryEdition, isInDictionary } from "./words.js";

/** What RAM holds beside the solver: about 350 words a list, and 700 in all. */
const enum Limit {
  ListBytes = 2000,
  TotalBytes = 4000,
}

export let enteredBytes = 0;
let rewrites = 0;

/** While this stays the same, every entry keeps its place, and the dictionary its verdicts. */
export function listsEdition(): number {
  return rewrites + dictionaryEdition;
}

export function listOf(player: number): Entries {
  return slots[Slot.FirstList + player];
}

/** The table's verdict as it is saved. With its sign, it stands if the dictionary changes. */
export function verdictEntry(faces: Faces, isAllowed: boolean): string {
  return (isAllowed ? "+" : "-") + faces;
}

/** The dictionary's verdict, unless the table has overruled it. */
export function isWord(faces: Faces): boolean {
  const isListed = isInDictionary(faces);
  const overruled = slots[Slot.Rulings];
  if (!overruled) return isListed;
  // Release 0.1 saved no sign, for the reverse of whatever the dictionary says.
  const isOverruled =
    findEntry(overruled, verdictEntry(faces, !isListed)) >= 0 || findEntry(overruled, faces) >= 0;
  return isListed !== isOverruled;
}

/** For a long run of words, which could outlast a key press or the watchdog. */
export function isWordInLongRun(faces: Faces): boolean {
  attend();
  kickWatchdog();
  return isWord(faces);
}

/** The players who entered `faces`, a bit each. */
export function holdersOf(faces: Faces): number {
  let holders = 0;
  for (let player = 0; player < settings[Setting.Players]; player++) {
    if (findEntry(listOf(player), faces) >= 0) holders |= 1 << player;
    if (player % 2) attend();
  }
  return holders;
}

/** On a word at `offset` in a player's list, or about to be added at its end. */
export function verdictFor(player: number, faces: Faces, offset: number): Verdict {
  return judgeEntry(listOf(player), faces, offset, shortestFor(player), isWord);
}

/** Whether another player has it too, and could have scored it. */
export function isCancelledFor(player: number, faces: Faces, holders: number): boolean {
  if (handicapOf(player) === Handicap.Safe) return false;
  for (let rival = 0; holders >> rival; rival++) {
    const hasIt = rival !== player && hasMember(holders, rival);
    if (hasIt && shortestFor(rival) <= letterCount(faces)) return true;
  }
  return false;
}

/** In capitals, since Espruino would hide a key named "constructor". */
function keysOf(list: Entries): string[] {
  return list.toUpperCase().split(",");
}

/** The entries that no rival cancels, once each and in order. A key is found faster than a substring. */
function uncancelledKeys(player: number): string[] {
  const own: Record<string, boolean> = {};
  for (const key of keysOf(listOf(player))) own[key] = true;
  for (let rival = 0; rival < settings[Setting.Players]; rival++) {
    if (rival === player || handicapOf(player) === Handicap.Safe) continue;
    attend();
    kickWatchdog();
    const least = shortestFor(rival);
    const theirs = least > shortestFor(player) ? longEnough(listOf(rival), least) : listOf(rival);
    for (const key of keysOf(theirs)) delete own[key];
  }
  return Object.keys(own);
}

function longEnough(list: Entries, leastLetters: number): string {
  return list
    .split(",")
    .filter((faces) => letterCount(faces) >= leastLetters)
    .join();
}

/** In entry order. */
export function wordsThatCount(player: number): Faces[] {
  const shortest = shortestFor(player);
  const words: Faces[] = [];
  for (const key of uncancelledKeys(player)) {
    const faces = key.toLowerCase();
    const isLongEnough = faces.length >= shortest || letterCount(faces) >= shortest;
    if (isLongEnough && isWordInLongRun(faces)) words.push(faces);
  }
  return words;
}

/** As it is saved among the table's verdicts: a word that a hint has spelt out. */
export function giftEntry(faces: Faces): string {
  return "?" + faces;
}

export function worthOf(faces: Faces): number {
  const verdicts = slots[Slot.Rulings];
  return verdicts && findEntry(verdicts, giftEntry(faces)) >= 0 ? 0 : pointsFor(faces);
}

/** `slot` is a list, or the overruled words. */
export function hasRoomIn(slot: Slot): boolean {
  return slots[slot].length < Limit.ListBytes && enteredBytes < Limit.TotalBytes;
}

export function addEntry(slot: Slot, faces: Faces): void {
  const suffix = entrySuffix(slots[slot], faces);
  appendToSlot(slot, suffix);
  enteredBytes += suffix.length;
}

export function replaceEntries(slot: Slot, entries: Entries): void {
  enteredBytes += entries.length - slots[slot].length;
  rewrites++;
  setSlot(slot, entries);
}

export function clearLists(): void {
  for (let slot = Slot.Rulings; slot <= Slot.LastList; slot++) replaceEntries(slot, "");
}

export function restoreLists(): void {
  for (let slot = Slot.Rulings; slot <= Slot.LastList; slot++) enteredBytes += slots[slot].length;
}
