// The 4×4 key matrix, which has no diodes, and the three buttons.
//
// At rest every row is low, and an edge on any input starts a scan. While a key is down a timer
// scans instead, since a second key in the same column makes no edge.

import { hasMember, hasSeveral, lowestMember } from "../../firmware/core/bits.js";
import { debounce, type Debouncer, newDebouncer } from "../debounce.js";
import { Key } from "../terms.js";
import type { WiringConfig } from "./wiring-config.js";

const enum Pace {
  PollMs = 20,
  /** Scanning the matrix is slow, and long jobs ask for it often. */
  LeastGapSeconds = 0.01,
}

/** BACK, ENTER, START and the columns with nothing pressed: only START is active high. */
const RESTING_LEVELS = 0b1101111;

export const keyQueue: number[] = [];

let rowPins: Pin[];
let columnPins: Pin[];
let inputPins: Pin[];
let keyOfBit: Uint8Array;
let onKeyActivity: () => void;
let pollTimer: TimerId | undefined;
let scanDueAt = 0;
let keys: Debouncer;

/** A bit a closed switch. */
function readMatrix(): number {
  let open = 0;
  for (let row = 8; row; row >>= 1) {
    digitalWrite(rowPins, 15 ^ row);
    open = (open << 4) | digitalRead(columnPins);
  }
  digitalWrite(rowPins, 0);
  return open ^ 0xffff;
}

/** Three corners of a rectangle make the fourth read as closed too. */
function mayHoldGhost(closed: number): boolean {
  let columnsSeen = 0;
  let columnsInTwoRows = 0;
  let columnsInPairs = 0;
  for (let rows = closed & 0xffff; rows; rows >>= 4) {
    const columns = rows & 15;
    columnsInTwoRows |= columns & columnsSeen;
    columnsSeen |= columns;
    if (columns & (columns - 1)) columnsInPairs |= columns;
  }
  return (columnsInTwoRows & columnsInPairs) !== 0;
}

function startPolling(): void {
  pollTimer = pollTimer || setInterval(onKeyActivity, Pace.PollMs);
}

function readKeys(active: number): void {
  const closed = ((active >> 4) << Key.Start) | (active & 15 && readMatrix());
  // It takes three keys to make a ghost.
  const others = closed & (closed - 1);
  if (others && hasSeveral(others) && mayHoldGhost(closed)) return startPolling();
  // Polling outlasts the last release by a scan, since that bounces too.
  if (!closed && !keys.down && pollTimer) {
    clearInterval(pollTimer);
    pollTimer = undefined;
  }
  const now = getTime();
  for (let events = debounce(keys, closed, now); events; events &= events - 1) {
    keyQueue.push(keyOfBit[lowestMember(events)]);
  }
  if (closed) startPolling();
  scanDueAt = now + Pace.LeastGapSeconds;
}

export function scanKeys(): void {
  const active = digitalRead(inputPins) ^ RESTING_LEVELS;
  if (pollTimer ? getTime() >= scanDueAt : active) readKeys(active);
}

export function isKeyDown(key: Key): boolean {
  return hasMember(keys.down, keyOfBit.indexOf(key));
}

export function cancelHold(): void {
  keys.holding = 0;
}

function onKeyEdge(): void {
  // Scanning a closed switch makes edges too.
  if (!pollTimer) onKeyActivity();
}

/** Keys already down, like the one that woke us, are not queued. */
export function setUpKeys(config: WiringConfig, onActivity: () => void): void {
  const pins = config.pins;
  const toPin = (gpio: number): Pin => Pin(gpio);
  const startPin = Pin(pins.start);
  const buttons = [Key.Start, Key.Enter, Key.Back];
  onKeyActivity = onActivity;
  keys = newDebouncer();
  keyOfBit = new Uint8Array(
    config.keyOrder.concat(
      buttons,
      buttons.map((key) => key + Key.Held),
    ),
  );
  rowPins = pins.keyRows.map(toPin).reverse();
  columnPins = pins.keyColumns.map(toPin).reverse();
  inputPins = [Pin(pins.back), Pin(pins.enter), startPin].concat(columnPins);
  // Open drain, or two keys in a column would short a high row to a low one.
  for (const pin of rowPins) pinMode(pin, "opendrain");
  digitalWrite(rowPins, 0);
  for (const pin of inputPins) {
    setWatch(onKeyEdge, pin, { repeat: true, edge: pin === startPin ? "rising" : "falling" });
    // After the watch, which forces a pull-up.
    pinMode(pin, pin === startPin ? "input_pulldown" : "input_pullup");
  }
  scanKeys();
  keyQueue.splice(0, keyQueue.length);
  cancelHold();
}

export function rewireKeys(config: WiringConfig): void {
  clearWatch();
  scanDueAt = 0;
  setUpKeys(config, onKeyActivity);
}
