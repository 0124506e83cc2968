// What the steps of the self-test share. Each step takes the keys and the timer, and calls the
// next when it is done.

import { playNotes } from "../../../../hal/device/sound.js";
import { readWiringConfig } from "../../../../hal/led/kept-config.js";
import { Mark } from "../../../art/formats.js";
import type { InputHandler } from "../../../kernel/events.js";
import { Tune } from "../../../kernel/sound.js";

/** As installed at first. The steps correct it in place. */
export const wiring = readWiringConfig();

/** The strip's name for each failure so far. */
export const failures: string[] = [];

export let stepHandler: InputHandler | null = null;

export function listen(handler: InputHandler | null): void {
  stepHandler = handler;
}

/** An instruction, or a fact that the firmware cannot judge. */
export function tell(text: string): void {
  console.log("     " + text);
}

export function pass(text: string): void {
  console.log("ok   " + text);
}

/** `label` has the strip to itself but for a cross: six characters or so. */
export function fail(label: string, text: string): void {
  failures.push(Mark.Cross + label);
  console.log("FAIL " + text);
}

export function printVerdict(checks: string): void {
  console.log(checks + (failures.length ? ": " + failures.length + " FAILED." : ": passed."));
}

/** Whatever the sound setting, like every tone here. */
export function beep(isAccepted: boolean): void {
  playNotes(isAccepted ? Tune.Click : Tune.Refused);
}

/** Espruino's toFixed loses a carry, and gives 3.99 for 3.999. */
export function withDecimals(value: number, decimals: number): string {
  const scale = Math.pow(10, decimals);
  return (Math.round(value * scale) / scale).toFixed(decimals);
}
