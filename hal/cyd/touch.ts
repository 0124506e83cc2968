// Touches as inputs. A finger presses the key that it lands on, and holds it until it lifts. Each
// button says which key it is as it is drawn, so all that is kept of a screen is a small map.

import { Layout, Touch, Tray } from "../../firmware/art/tft/formats.js";
import { Key } from "../terms.js";
import { type SetUp, TouchFit } from "./board.js";
import { readTouch, setUpXpt2046, touchA, touchB, touchedPin } from "./xpt2046.js";

const enum Pace {
  PollMs = 25,
  /** Reading is slow, and long jobs ask for it often. */
  LeastGapSeconds = 0.024,
  HoldSeconds = 0.8,
  /** A finger that is gone for less has not lifted. One that slides often skips. */
  TapLiftSeconds = 0.02,
  DragLiftSeconds = 0.1,
}

const enum KeyMap {
  ColumnPixels = 10,
  Columns = Layout.Width / ColumnPixels,
  /** The bar is not in it. */
  Bytes = Columns * Layout.BarRow,
  NoKey = -1,
}

/** Squares of how near its middle a finger takes a cube. A diagonal passes its neighbours at 40 pixels. */
const enum Reach {
  /** A tap that wobbles at a cube's edge must not start a drag. */
  First = 22 * 22,
  Later = 25 * 25,
}

const enum Cell {
  /** Those that agree in these bits are an even number of rows, and of columns, apart. */
  OddBits = 0b0101,
}

export const enum TrayUse {
  None,
  Taps,
  Drags,
}

export const keyQueue: number[] = [];

const keyMap = new Uint8Array(KeyMap.Bytes);
let trayUse = TrayUse.None;
let touchFit: Int32Array;
let onTouchActivity: () => void;
let touchTimer: TimerId | undefined;
let readDueAt = 0;
let lastTouchedAt = 0;
let isTouched = false;
/** It follows a finger that slides. */
let downKey: number = KeyMap.NoKey;
/** 0 unless the finger may slide on to another cube. */
let reach = 0;
/** 0 unless a button will count as held. */
let holdDueAt = 0;

function landOnButton(x: number, row: number): void {
  if (row < Layout.BarRow) {
    downKey = keyMap[KeyMap.Columns * row + ((x / KeyMap.ColumnPixels) | 0)] || Touch.Nowhere;
  } else {
    downKey = [Key.Back, Key.Start, Key.Enter][(x / Layout.BarPitch) | 0];
    holdDueAt = lastTouchedAt + Pace.HoldSeconds;
  }
  keyQueue.push(downKey);
}

function land(x: number, y: number): void {
  isTouched = true;
  if (trayUse && y >= Tray.Top && y < Tray.Bottom) {
    downKey =
      4 * (((y - Tray.Top) / Tray.Pitch) | 0) + E.clip(((x - Tray.Left) / Tray.Pitch) | 0, 0, 3);
    if (trayUse === TrayUse.Drags) reach = Reach.First;
    keyQueue.push(downKey);
  } else landOnButton(E.clip(x, 0, Layout.Width - 1), y < 0 ? 0 : (y / Layout.RowPitch) | 0);
}

function lift(): void {
  if (reach === Reach.Later) keyQueue.push(Touch.Lift);
  clearInterval(touchTimer as TimerId);
  touchTimer = undefined;
  isTouched = false;
  downKey = KeyMap.NoKey;
  cancelHold();
}

function placeFinger(): void {
  const fit = touchFit;
  const x = (fit[0] * touchA + fit[1] * touchB + fit[2]) >> TouchFit.ScaleBits;
  const y = (fit[3] * touchA + fit[4] * touchB + fit[5]) >> TouchFit.ScaleBits;
  if (!isTouched) return land(x, y);
  const column = ((x - Tray.Left) / Tray.Pitch) | 0;
  const row = ((y - Tray.Top) / Tray.Pitch) | 0;
  const cell = 4 * row + column;
  if (cell === downKey || (column | row) & ~3) return;
  const offX = x - Tray.Pitch * column - (Tray.Left + Tray.Pitch / 2);
  const offY = y - Tray.Pitch * row - (Tray.Top + Tray.Pitch / 2);
  if (offX * offX + offY * offY > reach) return;
  // A quick finger crosses a cube between two readings.
  if (!((cell ^ downKey) & Cell.OddBits)) keyQueue.push(Touch.Slide + ((cell + downKey) >> 1));
  keyQueue.push(Touch.Slide + cell);
  downKey = cell;
  reach = Reach.Later;
}

function followTouch(isAway: number): void {
  const now = getTime();
  touchTimer = touchTimer || setInterval(onTouchActivity, Pace.PollMs);
  readDueAt = now + Pace.LeastGapSeconds;
  if (isAway) {
    const patience = reach === Reach.Later ? Pace.DragLiftSeconds : Pace.TapLiftSeconds;
    if (now - lastTouchedAt > patience) lift();
    return;
  }
  lastTouchedAt = now;
  if (holdDueAt && now >= holdDueAt) {
    holdDueAt = 0;
    keyQueue.push(downKey + Key.Held);
  }
  if ((reach || !isTouched) && readTouch()) placeFinger();
}

export function scanKeys(): void {
  const isAway = digitalRead(touchedPin);
  if (touchTimer ? getTime() >= readDueAt : !isAway) followTouch(isAway);
}

export function isKeyDown(key: Key): boolean {
  return downKey === key;
}

/** Anywhere on the screen. */
export function isScreenTouched(): boolean {
  return isTouched;
}

export function cancelHold(): void {
  holdDueAt = reach = 0;
}

/** For a new picture. Presses that are waiting were aimed at the old one. */
export function forgetKeys(): void {
  keyMap.fill(0);
  trayUse = TrayUse.None;
  keyQueue.splice(0, keyQueue.length);
}

/** `key` is from `Touch.Corner` up, or 0 for none. */
export function placeKey(key: number, x: number, row: number, width: number): void {
  const first = KeyMap.Columns * row + ((x / KeyMap.ColumnPixels) | 0);
  keyMap.subarray(first, first + width / KeyMap.ColumnPixels).fill(key);
}

export function useTray(use: TrayUse): void {
  trayUse = use;
}

export function fitTouch(setUp: SetUp): void {
  touchFit = new Int32Array(setUp[2].concat(setUp[3]));
}

function onTouchEdge(): void {
  // Each reading makes edges too.
  if (!touchTimer) onTouchActivity();
}

/** A finger already down, like the one that woke us, presses nothing. */
export function setUpTouch(onActivity: () => void): void {
  onTouchActivity = onActivity;
  setUpXpt2046();
  setWatch(onTouchEdge, touchedPin, { repeat: true, edge: "falling" });
  scanKeys();
  isTouched = touchTimer !== undefined;
  keyQueue.splice(0, keyQueue.length);
  cancelHold();
}
