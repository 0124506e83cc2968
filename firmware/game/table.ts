// Playing at a table: after the buzzer each player in turn keys in points, or traces a list.

import { hasMember, lowestMember } from "../core/bits.js";
import { findEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { letterCount } from "../core/scoring.js";
import { shortestFor } from "./handicaps.js";
import { addEntry, hasRoomIn, listOf, removeEntry } from "./lists.js";
import { changeRound, type Round, round, savedPoints, savePoints } from "./round.js";
import { Slot } from "./saved.js";
import { noteConfirmation, savePlayingTime } from "./series.js";
import { rules } from "./settings.js";
import { Entry, type Outcome, Phase, Refusal, Turn } from "./terms.js";
import { listCount, Ruling, verdictOnWord } from "./verdicts.js";
import { gradeOfWord } from "./words.js";

const MAX_KEYED_POINTS = 999;

/** Lists are counted afresh until the round is over. */
export function tablePoints(): number[] {
  return round.tracesLists && round.phase !== Phase.Finished ? listCount().points : savedPoints();
}

/** The player who is being counted, or -1. */
export function playerInTurn(): number {
  return round.phase === Phase.Counting && round.turn !== Turn.Confirm ? round.turn : -1;
}

function giveTurn(turn: number, changes?: Partial<Round>): void {
  const isPlayers = turn !== Turn.CheckWords && turn !== Turn.Confirm;
  // With no points yet the two kinds of entry are alike, and this spares the flash a change.
  const hasOffer = isPlayers && !round.tracesLists && savedPoints()[turn] > 0;
  const phase = isPlayers ? Phase.Counting : round.phase;
  const entry = hasOffer ? Entry.Offered : Entry.Typing;
  changeRound(Object.assign(changes || {}, { turn, phase, entry }));
  savePlayingTime();
}

export function closeTableRound(): void {
  changeRound({ phase: Phase.Counting, turn: Turn.CheckWords, entry: Entry.Typing });
  savePlayingTime();
}

function isPastTheBuzzer(): boolean {
  return rules.isTable && round.phase >= Phase.Counting && !round.rolled;
}

/** Goes back to a player, whose points must then be confirmed again, or to `Turn.CheckWords`. */
export function reopen(turn: number): Outcome {
  if (!isPastTheBuzzer()) return Refusal.WrongStage;
  if (turn !== (turn | 0) || turn < Turn.CheckWords || turn >= rules.players)
    return Refusal.BadValue;
  giveTurn(turn);
}

/** To the first player who is not counted yet, or was stepped back past; or else to the scores. */
export function giveNextTurn(changes: Partial<Round> & Pick<Round, "counted" | "passed">): void {
  const player = lowestMember(~changes.counted | changes.passed);
  giveTurn(player < rules.players ? player : Turn.Confirm, changes);
}

export function passTurn(): Outcome {
  if (!isPastTheBuzzer()) return Refusal.WrongStage;
  const done = playerInTurn() < 0 ? 0 : 1 << round.turn;
  giveNextTurn({ counted: round.counted | done, passed: round.passed & ~done });
}

/** Before the first player comes the checking of words. */
export function goBackAPlayer(): Outcome {
  if (playerInTurn() < 0) return Refusal.WrongStage;
  const isCounted = hasMember(round.counted, round.turn);
  changeRound({ passed: round.passed | (+isCounted << round.turn) });
  giveTurn(round.turn - 1);
  if (round.entry === Entry.Offered) changeRound({ entry: Entry.SteppedBack });
}

export function keyInPoints(scored: number): Outcome {
  if (playerInTurn() < 0 || round.tracesLists) return Refusal.WrongStage;
  if (scored !== (scored | 0) || scored < 0 || scored > MAX_KEYED_POINTS) return Refusal.BadValue;
  savePoints(savedPoints().map((before, player) => (player === round.turn ? scored : before)));
  changeRound({ entry: Entry.Typing });
}

function isListOpen(): boolean {
  return playerInTurn() >= 0 && round.tracesLists > 0;
}

/** For the player in turn. A word that is there already is not added again. */
export function addToList(faces: Faces): Outcome {
  if (!isListOpen()) return Refusal.WrongStage;
  if (letterCount(faces) < shortestFor(round.turn)) return Refusal.TooShort;
  if (findEntry(listOf(round.turn), faces) >= 0) return;
  if (!hasRoomIn(Slot.FirstList + round.turn)) return Refusal.NoRoom;
  addEntry(Slot.FirstList + round.turn, faces);
}

export function removeFromList(faces: Faces): Outcome {
  if (!isListOpen()) return Refusal.WrongStage;
  removeEntry(Slot.FirstList + round.turn, faces);
}

/** Reverses the verdict on a word, for every player. */
export function overrule(faces: Faces): Outcome {
  if (!isListOpen()) return Refusal.WrongStage;
  const isAllowed = verdictOnWord(faces, 0) > 0;
  const isAgainstDictionary = isAllowed === gradeOfWord(faces) < rules.leastGrade;
  if (isAgainstDictionary && !hasRoomIn(Slot.Rulings)) return Refusal.NoRoom;
  for (const sign of [Ruling.Allowed, Ruling.Struck]) removeEntry(Slot.Rulings, sign + faces);
  if (isAgainstDictionary)
    addEntry(Slot.Rulings, (isAllowed ? Ruling.Allowed : Ruling.Struck) + faces);
}

/** What the table has agreed to stands, whatever becomes of the dictionary. */
export function confirmScores(): Outcome {
  if (round.phase !== Phase.Counting || round.turn !== Turn.Confirm) return Refusal.WrongStage;
  savePoints(tablePoints());
  changeRound({ phase: Phase.Finished, unheard: 0 });
  noteConfirmation();
}
