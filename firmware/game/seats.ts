// Which phone plays for which player, and what a phone may do to its list.
//
// The slot holds the network's number and password, and then a record for each seat that is taken:
// a comma, the phone's secret key, the player's digit and the name.

import { checksum } from "../../hal/device/bytes.js";
import { entropyPool, gatherEntropy } from "../../hal/device/entropy.js";
import { findEntry, withoutEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { Most } from "../core/notepad-protocol.js";
import { randomBelow } from "../core/random.js";
import { appendToSlot, setSlot, slots } from "../kernel/slots.js";
import { addEntry, hasRoomIn, listOf, replaceEntries } from "./lists.js";
import { changeRound, Phase, round, Turn } from "./round.js";
import { Slot } from "./saved.js";
import { Setting, settings } from "./settings.js";
import { giveNextTurn } from "./table.js";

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
  return settings[Setting.Players] + "," + checksum(slots[Slot.Seats]);
}

/** By player, as their phones gave them; empty for a player with no phone. */
export function seatNames(): string[] {
  const names = new Array<string>(settings[Setting.Players]).fill("");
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
  return player < settings[Setting.Players] ? player : -1;
}

/** The player's words stay, for whichever phone takes the seat next. */
export function freeSeat(player: number): void {
  const kept = slots[Slot.Seats].split(",").filter((each) => +each[Most.KeyDigits] !== player);
  setSlot(Slot.Seats, kept.join());
}

/** False unless the seat is free. During a count none is: it may be a paper list's turn. */
export function takeSeat(player: number, key: string, name: string): boolean {
  if (seatNames()[player] !== "" || round.phase === Phase.Counting) return false;
  // It may still have a seat that a smaller table has no room for.
  const at = slots[Slot.Seats].indexOf("," + key);
  if (at >= 0) freeSeat(+slots[Slot.Seats][at + 1 + Most.KeyDigits]);
  appendToSlot(Slot.Seats, "," + key + player + name);
  return true;
}

/** Those of `seated` whose lists the count is waiting for. */
export function awaitedAmong(seated: number): number {
  const isGathering = round.phase === Phase.Counting && round.turn === Turn.CheckWords;
  return isGathering && round.tracesLists ? seated & ~round.counted : 0;
}

/** False if there is no room. A word that is there already needs none. */
export function writeWord(player: number, faces: Faces): boolean {
  if (findEntry(listOf(player), faces) >= 0) return true;
  const shares = Math.max(settings[Setting.Players], Table.FewestShares);
  const isWithinShare = listOf(player).length * shares < Table.Bytes;
  const hasRoom = isWithinShare && hasRoomIn(Slot.FirstList + player);
  if (hasRoom) addEntry(Slot.FirstList + player, faces);
  return hasRoom;
}

export function strikeWord(player: number, faces: Faces): void {
  if (findEntry(listOf(player), faces) < 0) return;
  replaceEntries(Slot.FirstList + player, withoutEntry(listOf(player), faces));
}

/** The lists of these players, a bit each, are final as far as their phones go. */
export function closeLists(players: number): void {
  changeRound({ counted: round.counted | players });
}

/** A missing list counts as far as it got. Next come the players on paper, or else the scores. */
export function endGathering(): void {
  closeLists(seatedPlayers());
  giveNextTurn();
}
