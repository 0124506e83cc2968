// Playing at a table: after the buzzer each player in turn keys in points, or traces a list.

import { hasMember, lowestMember } from "../core/bits.js";
import { findEntry, withoutEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { totalPoints } from "../core/scoring.js";
import { slots } from "../kernel/slots.js";
import {
  addEntry,
  enteredBytes,
  hasRoomIn,
  isWord,
  listOf,
  listsEdition,
  replaceEntries,
  verdictEntry,
  wordsThatCount,
} from "./lists.js";
import { phones } from "./phones.js";
import { changeRound, Entry, Phase, round, savedPoints, savePoints, Turn } from "./round.js";
import { Slot } from "./saved.js";
import { noteConfirmation, savePlayingTime } from "./series.js";
import { Setting, settings } from "./settings.js";
import { isInDictionary } from "./words.js";

export const MAX_KEYED_POINTS = 999;

/** The last count of the lists, and the state that it was made from. */
let listPoints: number[] = [];
let listPointsBasis = "";

export function tablePoints(): number[] {
  if (!round.tracesLists) return savedPoints();
  const basis = [listsEdition(), enteredBytes, slots[Slot.Settings]].join();
  if (basis !== listPointsBasis) {
    listPoints = savedPoints().map((_, player) => {
      const words = wordsThatCount(player);
      if (phones) phones.noteCount(player, words);
      return totalPoints(words);
    });
    listPointsBasis = basis;
  }
  return listPoints;
}

/** A player's turn reopens the scores, if they were confirmed. */
export function giveTurn(turn: number): void {
  const isPlayers = turn !== Turn.CheckWords && turn !== Turn.Confirm;
  // With no points yet the two kinds of entry are alike, and this spares the flash a change.
  const hasOffer = isPlayers && !round.tracesLists && savedPoints()[turn] > 0;
  changeRound({
    turn,
    phase: isPlayers ? Phase.Counting : round.phase,
    entry: hasOffer ? Entry.Offered : Entry.Typing,
  });
  savePlayingTime();
}

export function closeTableRound(): void {
  changeRound({ phase: Phase.Counting });
  giveTurn(Turn.CheckWords);
}

/** To the first player who is not counted yet, or whom BACK has passed; or else to the scores. */
export function giveNextTurn(): void {
  const player = lowestMember(~round.counted | round.passed);
  giveTurn(player < settings[Setting.Players] ? player : Turn.Confirm);
}

export function finishTurn(): void {
  const player = 1 << round.turn;
  changeRound({ counted: round.counted | player, passed: round.passed & ~player });
  giveNextTurn();
}

/** Before the first player comes the checking of words. */
export function goBackAPlayer(): void {
  const isCounted = hasMember(round.counted, round.turn);
  changeRound({ passed: round.passed | (+isCounted << round.turn) });
  giveTurn(round.turn - 1);
  if (round.entry === Entry.Offered) changeRound({ entry: Entry.SteppedBack });
}

export function keyInPoints(scored: number): void {
  savePoints(savedPoints().map((before, player) => (player === round.turn ? scored : before)));
  changeRound({ entry: Entry.Typing });
}

/** False if there is no room. */
export function addToList(faces: Faces): boolean {
  const hasRoom = hasRoomIn(Slot.FirstList + round.turn);
  if (hasRoom) addEntry(Slot.FirstList + round.turn, faces);
  return hasRoom;
}

export function removeFromList(faces: Faces): void {
  replaceEntries(Slot.FirstList + round.turn, withoutEntry(listOf(round.turn), faces));
}

/** Reverses the verdict on a word, for every player. False if there is no room. */
export function overrule(faces: Faces): boolean {
  const isAllowed = !isWord(faces);
  const isAgainstDictionary = isAllowed !== isInDictionary(faces);
  if (isAgainstDictionary && !hasRoomIn(Slot.Rulings)) return false;
  for (const earlier of [faces, verdictEntry(faces, !isAllowed)]) {
    if (findEntry(slots[Slot.Rulings], earlier) >= 0) {
      replaceEntries(Slot.Rulings, withoutEntry(slots[Slot.Rulings], earlier));
    }
  }
  if (isAgainstDictionary) addEntry(Slot.Rulings, verdictEntry(faces, isAllowed));
  return true;
}

/** What the table has agreed to stands, whatever becomes of the dictionary. */
export function confirmScores(): void {
  savePoints(tablePoints());
  changeRound({ phase: Phase.Finished });
  noteConfirmation();
}
