// Which phone plays for which player, and what a phone may do to its list.
//
// The slot holds the network's number and password, and then a record for each seat that is taken:
// a comma, the phone's secret key, the player's digit and the name.

import { checksum } from "../../hal/device/bytes.js";
import { entropyPool, gatherEntropy } from "../../hal/device/entropy.js";
import { hasMember } from "../core/bits.js";
import { findEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { Most } from "../core/notepad-protocol.js";
import { randomBelow } from "../core/random.js";
import { appendToSlot, setSlot, slots } from "../kernel/slots.js";
import { addEntry, hasRoomIn, listOf, removeEntry } from "./lists.js";
import { changeRound, round } from "./round.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { passTurn, playerInTurn } from "./table.js";
import { type Outcome, Phase, Refusal, Turn } from "./terms.js";

const enum Digits {
  NetworkNumber = 2,
  /** The fewest that WPA2 takes. */
  Password = 8,
}

/** Shared equally, so that no phone can crowd out another. There is room left for corrections. */
const enum Table {
  Bytes = 2400,
  /** Counting a longer list would take too much memory at once. */
  FewestShares = 4,
}

/** With a new password and no seat taken, unless a sitting is under way. True if it is new. */
export function beginSitting(): boolean {
  if (slots[Slot.Seats]) return false;
  gatherEntropy();
  // Five at a time, behind a 1 that keeps any leading zeros.
  const fiveDigits = (): string => ("" + (100000 + randomBelow(entropyPool, 100000))).substr(1);
  setSlot(Slot.Seats, fiveDigits() + fiveDigits());
  return true;
}

/** A phone would try its old password on a network of the same name. */
export function networkName(): string {
  return "BOGGLE" + slots[Slot.Seats].substr(0, Digits.NetworkNumber);
}

export function networkPassword(): string {
  return slots[Slot.Seats].substr(Digits.NetworkNumber, Digits.Password);
}

/** It changes whenever a seat does. */
export function seating(): string {
  return rules.players + "," + checksum(slots[Slot.Seats]);
}

/** By player, as their phones gave them; empty for a player with no phone. */
export function seatNames(): string[] {
  const names = new Array<string>(rules.players).fill("");
  for (const record of slots[Slot.Seats].split(",").splice(1)) {
    const player = +record[Most.KeyDigits];
    if (player < names.length) names[player] = record.substr(Most.KeyDigits + 1);
  }
  return names;
}

/** A bit each. */
export function seatedPlayers(): number {
  return seatNames().reduce((seated, name, player) => seated | (+!!name << player), 0);
}

/** The player whose phone has `key`, or -1. */
export function seatOf(key: string): number {
  const at = key.length === Most.KeyDigits ? slots[Slot.Seats].indexOf("," + key) : -1;
  const player = at < 0 ? -1 : +slots[Slot.Seats][at + 1 + Most.KeyDigits];
  return player < rules.players ? player : -1;
}

/** The player's words stay, for whichever phone takes the seat next. */
export function freeSeat(player: number): void {
  const kept = slots[Slot.Seats].split(",").filter((each) => +each[Most.KeyDigits] !== player);
  setSlot(Slot.Seats, kept.join());
}

/** During a count no seat is free: it may be a paper list's turn. */
export function takeSeat(player: number, key: string, name: string): Outcome {
  if (seatNames()[player] !== "" || round.phase === Phase.Counting) return Refusal.SeatTaken;
  // It may still have a seat that a smaller table has no room for.
  const at = slots[Slot.Seats].indexOf("," + key);
  if (at >= 0) freeSeat(+slots[Slot.Seats][at + 1 + Most.KeyDigits]);
  appendToSlot(Slot.Seats, "," + key + player + name);
}

/** Those of `seated` whose lists the count is waiting for. */
export function awaitedAmong(seated: number): number {
  const isGathering = round.phase === Phase.Counting && round.turn === Turn.CheckWords;
  return isGathering && round.tracesLists ? seated & ~round.counted : 0;
}

/** A phone closes its own entry at the buzzer, so its list is taken until the table confirms. */
export function takesWordsFrom(player: number): boolean {
  return (
    round.phase === Phase.Running || hasMember(awaitedAmong(1 << player) | round.unheard, player)
  );
}

/** A phone's list takes words while it is shorter than this. */
export function listShareBytes(): number {
  return Table.Bytes / Math.max(rules.players, Table.FewestShares);
}

/** A word that is there already needs no room. */
export function writeWord(player: number, faces: Faces): Outcome {
  if (findEntry(listOf(player), faces) >= 0) return;
  const isWithinShare = listOf(player).length < listShareBytes();
  if (!isWithinShare || !hasRoomIn(Slot.FirstList + player)) return Refusal.NoRoom;
  addEntry(Slot.FirstList + player, faces);
}

export function strikeWord(player: number, faces: Faces): void {
  removeEntry(Slot.FirstList + player, faces);
}

/** The player's list is final, as far as their phone goes. */
export function closeList(player: number): void {
  const own = 1 << player;
  changeRound({ counted: round.counted | own, unheard: round.unheard & ~own });
}

export function noteLateList(player: number): void {
  changeRound({ late: round.late | (1 << player) });
}

/** A missing list counts as far as it got, for now. Next come the players on paper, or the scores. */
export function endGathering(): void {
  const seated = seatedPlayers();
  changeRound({ counted: round.counted | seated, unheard: seated & ~round.counted });
  passTurn();
}

/** A phone's list is secret until every list is in, unless the table has opened it to correct it. */
export function isListHidden(player: number): boolean {
  const isOpen =
    round.phase === Phase.Finished || round.turn === Turn.Confirm || playerInTurn() === player;
  return rules.usesPhones && !isOpen && seatNames()[player] !== "";
}
