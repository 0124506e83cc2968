// The event loop. One screen is loaded at a time; it sees named inputs and one timer, and draws.
// Whatever woke the firmware, `settle` then delivers inputs in order, sends the frame and saves.

import { flushDisplay } from "../../hal/device/display.js";
import { cancelHold, isKeyDown, keyQueue, scanKeys } from "../../hal/device/keys.js";
import { nowSeconds } from "../../hal/device/system.js";
import { Key } from "../../hal/terms.js";
import { noteActivity } from "./activity.js";
import { commitChanges, eraseAhead, needsErasing } from "./journal.js";
import { loadScreen, type Screens } from "./overlays.js";
import { listenForShakes } from "./shaking.js";
import { unsavedChanges } from "./slots.js";

/** 0 to 15 are the cells' keys. A hold follows its own press. */
export const enum Input {
  Start = Key.Start,
  Enter = Key.Enter,
  Back = Key.Back,
  HoldStart = Key.Start + Key.Held,
  HoldEnter = Key.Enter + Key.Held,
  HoldBack = Key.Back + Key.Held,
  Shake,
}

export type InputHandler = (input: Input) => void;

/** Draws itself and returns its handler. It has nothing to undo on leaving: the kernel does that. */
export type Screen<Argument> = (argument: Argument) => InputHandler;

export type ScreenFile = keyof Screens;

/** What a screen says of itself, for a front with more room than the display. */
export interface ScreenFacts {
  /** What it is about, where its name does not say. */
  topic?: "missed" | "entered" | "reset" | "end-series" | "replace-kept";
  /** What a cube's key is for, where it has a name. */
  keyName?: (cell: number) => string;
  selectedKey?: number;
  page?: number;
}

export let screenName: ScreenFile = "starting";
/** Only the console reads these. */
export let screenFacts: ScreenFacts | null = null;
let handleInput: InputHandler | null = null;
let nextScreen: ScreenFile | null = null;
let nextArgument: unknown;
let screenTimer: TimerId | undefined;
/** Not in a closure, which would keep the old screen in memory while the next one loads. */
let timerAction: (() => void) | undefined;
let keysIgnoredUntil = 0;
/** 0 while there is no alarm. */
let alarmAt = 0;
let onAlarm: () => void;

/** Changes screen once the running handler has returned, so that only one is ever in memory. */
export function show<Name extends ScreenFile>(name: Name, argument?: Screens[Name]): void {
  nextScreen = name;
  nextArgument = argument;
}

export function describeScreen(facts: ScreenFacts): void {
  screenFacts = facts;
}

export function cancelTimer(): void {
  if (screenTimer) clearTimeout(screenTimer);
  screenTimer = timerAction = undefined;
}

function onTimer(): void {
  const timer = screenTimer;
  // Keys first, and one of them may replace this timer.
  serveKeys();
  if (screenTimer !== timer) return;
  screenTimer = undefined;
  (timerAction as () => void)();
  settle();
}

/** Sets the screen's one timer, in place of any other. */
export function after(delayMs: number, action: () => void): void {
  cancelTimer();
  timerAction = action;
  screenTimer = setTimeout(onTimer, delayMs);
}

export function ignoreKeysFor(seconds: number): void {
  keysIgnoredUntil = Math.max(keysIgnoredUntil, nowSeconds() + seconds);
}

/** Unlike a timer, the alarm goes off in the middle of a long job too. A time of 0 cancels it. */
export function setAlarm(atSeconds: number, action: () => void): void {
  alarmAt = atSeconds;
  onAlarm = action;
}

/** What cannot wait for a long job to end. A brisk press lasts 160 loops: call this within 100. */
export function attend(): void {
  scanKeys();
  if (alarmAt && nowSeconds() >= alarmAt) {
    alarmAt = 0;
    onAlarm();
  }
}

function openScreen(name: ScreenFile): void {
  const argument = nextArgument;
  screenName = name;
  handleInput = screenFacts = nextScreen = nextArgument = null;
  cancelTimer();
  cancelHold();
  listenForShakes(false);
  const open = loadScreen(name) as Screen<unknown>;
  attend();
  handleInput = open(argument);
}

function deliver(input: Input): void {
  const isKey = input !== Input.Shake;
  if (isKey && nowSeconds() < keysIgnoredUntil) return cancelHold();
  if (input <= Input.Back && needsErasing() && isKeyDown(input as number)) eraseAhead();
  (handleInput as InputHandler)(input);
  noteActivity(isKey);
}

export function settle(): void {
  do {
    if (nextScreen) openScreen(nextScreen);
    else if (keyQueue.length) deliver(keyQueue.shift() as Input);
    flushDisplay();
    if (unsavedChanges && !nextScreen) {
      attend();
      commitChanges(attend);
    }
  } while (nextScreen || keyQueue.length);
}

export function serveKeys(): void {
  attend();
  if (keyQueue.length) settle();
}

export function serveShake(): void {
  keyQueue.push(Input.Shake);
  settle();
}

/** For a trial, in which the real keys are ignored. */
export function injectInput(input: Input): void {
  (handleInput as InputHandler)(input);
  noteActivity(true);
  settle();
}
