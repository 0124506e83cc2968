// Which phone plays for which player, and what a phone may do to its list.
//
// The slot holds the network's number and password, and then a record for each seat that is taken:
// a comma, the phone's secret key, the player's digit and the name, as phones get it. A seat that the table has freed
// has no name. A phone that took a silent seat has a record after the owner's, which ends in the
// length and checksum of the words that were there already, after a colon each.

import { checksum } from "../../hal/device/bytes.js";
import { entropyPool, gatherEntropy } from "../../hal/device/entropy.js";
import { type Entries, findEntry, withoutEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { Most } from "../core/notepad-protocol.js";
import { randomBelow } from "../core/random.js";
import { attend } from "../kernel/events.js";
import { setSlot, slots } from "../kernel/slots.js";
import { addEntry, hasRoomIn, listOf, replaceEntries } from "./lists.js";
import { phones } from "./phones.js";
import { changeRound, round } from "./round.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { giveNextTurn, playerInTurn } from "./table.js";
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

/** The first is the network's. */
function records(): string[] {
  return slots[Slot.Seats].split(",");
}

function playerOf(record: string): number {
  return +record[Most.KeyDigits];
}

/** Empty if there is none. */
function recordOf(key: string): string {
  const at = key.length === Most.KeyDigits ? slots[Slot.Seats].indexOf("," + key) : -1;
  return at < 0 ? "" : slots[Slot.Seats].substr(at + 1).split(",")[0];
}

function keepRecords(isKept: (record: string, nth: number) => boolean, added: string): void {
  setSlot(Slot.Seats, records().filter(isKept).join() + (added && "," + added));
}

/** By player, as their phones gave them; empty for a player with no phone. */
export function seatNames(): string[] {
  const names = new Array<string>(rules.players).fill("");
  for (const record of records()) {
    const player = playerOf(record);
    if (player < names.length) names[player] = record.substr(Most.KeyDigits + 1).split(":")[0];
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
  const seat = at < 0 ? "" : slots[Slot.Seats].substr(at + 1 + Most.KeyDigits, 2);
  return seat.length > 1 && seat[1] !== "," && +seat[0] < rules.players ? +seat[0] : -1;
}

/** Whether any phone has taken a silent seat. */
export function hasStandIns(): boolean {
  return slots[Slot.Seats].indexOf(":") >= 0;
}

/** The part of its player's list that a phone may see and change. */
export function ownList(key: string, player: number): Entries {
  const list = listOf(player);
  if (!hasStandIns()) return list;
  const earlier = recordOf(key).split(":");
  const bytes = +earlier[1] || 0;
  if (!bytes || "" + checksum(list.substr(0, bytes)) !== earlier[2]) return list;
  return list.length > bytes ? list.substr(bytes - 1) : "";
}

/** The player's words stay, for whichever phone takes the seat next. */
export function freeSeat(player: number): void {
  const freed = (record: string): string =>
    playerOf(record) === player ? record.substr(0, Most.KeyDigits + 1) : record;
  setSlot(Slot.Seats, records().map(freed).join());
}

/** For a phone that has lost its key. Anyone may claim that, so it sees none of the earlier words. */
function standIn(player: number, key: string): void {
  const owners = records().filter((record) => playerOf(record) === player);
  // The latest stays.
  owners.pop();
  const list = listOf(player);
  const record = [key + player + seatNames()[player], list.length, checksum(list)].join(":");
  keepRecords((each) => each !== owners[0] && each !== recordOf(key), record);
}

/** A phone that is heard from has not lost its key, so whoever stood in for it must go. */
export function reclaimSeat(key: string): void {
  const own = recordOf(key);
  const place = records().indexOf(own);
  keepRecords((record, nth) => nth <= place || playerOf(record) !== playerOf(own), "");
}

/** A player's words go with them, if that mixes them with no others and shows none that are hidden. */
function moveWords(key: string, from: number, to: number): Outcome {
  const list = listOf(from);
  if (listOf(to) || ownList(key, from) !== list) return Refusal.SeatTaken;
  replaceEntries(Slot.FirstList + to, list);
  replaceEntries(Slot.FirstList + from, "");
}

/**
 * Takes a free seat, a silent one, or the phone's own under another name. During a count no seat
 * is free: it may be a paper list's turn.
 */
export function takeSeat(player: number, key: string, name: string, isSilent: boolean): Outcome {
  const own = recordOf(key);
  const from = playerOf(own);
  const holder = seatNames()[player];
  if (seatOf(key) === player) {
    const renamed = [key + player + name].concat(own.split(":").splice(1)).join(":");
    return setSlot(Slot.Seats, slots[Slot.Seats].replace(own, renamed));
  }
  if (holder && isSilent && seatOf(key) < 0) return standIn(player, key);
  if (holder !== "" || round.phase === Phase.Counting) return Refusal.SeatTaken;
  const hasWords = round.phase === Phase.Running && from !== player && own && listOf(from);
  if (hasWords && moveWords(key, from, player)) return Refusal.SeatTaken;
  keepRecords((each) => playerOf(each) !== player && playerOf(each) !== from, key + player + name);
}

/** Those of `seated` whose lists the count is waiting for. */
export function awaitedAmong(seated: number): number {
  const isGathering = round.phase === Phase.Counting && round.turn === Turn.CheckWords;
  return isGathering && round.tracesLists ? seated & ~round.counted : 0;
}

/** A phone closes its own entry at the buzzer, so its list is taken until the table confirms. */
export function takesWordsFrom(player: number): boolean {
  return round.phase === Phase.Running || ((awaitedAmong(-1) | round.unheard) & (1 << player)) > 0;
}

/** A phone's list takes words while it is shorter than this. */
export function listShareBytes(): number {
  return Table.Bytes / Math.max(rules.players, Table.FewestShares);
}

/** A word that the phone has there already needs no room. Those before one that has none are added. Give it a few at a time. */
export function writeWords(key: string, player: number, words: Faces[]): Outcome {
  const slot = Slot.FirstList + player;
  const own = ownList(key, player) || ",";
  const roomBytes = hasRoomIn(slot) ? listShareBytes() - slots[slot].length : 0;
  let added = "";
  let outcome: Outcome = undefined;
  attend();
  for (const faces of words) {
    if (findEntry(own + added, faces) >= 0) continue;
    if (added.length < roomBytes) added += faces + ",";
    else outcome = Refusal.NoRoom;
  }
  if (added) addEntry(slot, added.substr(0, added.length - 1));
  return outcome;
}

export function strikeWord(key: string, player: number, faces: Faces): void {
  const own = ownList(key, player);
  if (findEntry(own, faces) < 0) return;
  const earlier = listOf(player).substr(0, listOf(player).length - own.length);
  const rest = withoutEntry(own, faces);
  replaceEntries(Slot.FirstList + player, earlier ? earlier + (rest || ",") : rest);
}

/** These players' lists, a bit each, are final as far as their phones go. */
export function closeLists(players: number): void {
  changeRound({ counted: round.counted | players, unheard: round.unheard & ~players });
}

export function noteLateList(player: number): void {
  changeRound({ late: round.late | (1 << player) });
}

/**
 * Closes the lists just `handedIn`. One still missing counts as far as it got, for now. Next come
 * the players on paper, or the scores.
 */
export function endGathering(handedIn: number): void {
  const awaited = phones ? phones.awaited() : 0;
  const unheard = awaited & ~handedIn || round.unheard & ~handedIn;
  giveNextTurn({ counted: round.counted | awaited | handedIn, passed: round.passed, unheard });
}

/** A phone's list is secret until every list is in, unless the table has opened it to correct it. */
export function isListHidden(player: number): boolean {
  const isOpen =
    round.phase === Phase.Finished || round.turn === Turn.Confirm || playerInTurn() === player;
  return rules.usesPhones && !isOpen && seatNames()[player] !== "";
}
