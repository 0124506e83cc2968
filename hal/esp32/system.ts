// The ESP32 itself: its clock, watchdog, memory and resets.

import { BootCause } from "../terms.js";
import { closeNetwork } from "./network.js";
import { markCleanExit, readRetained, Retained, writeRetained } from "./retained.js";
import { chooseSaveArea } from "./save-flash.js";
import { playNotes } from "./tunes.js";

const enum Delay {
  WatchdogSeconds = 8,
  /** Time for a crash's cause to leave the serial port, and for an installer to get a word in. */
  RestartMs = 1000,
}

let crashListener: (cause: string) => void;
let hasCrashed = false;

export function nowSeconds(): number {
  return getTime();
}

export function countJsVars(): { usage: number; total: number } {
  return process.memory();
}

export function kickWatchdog(): void {
  E.kickWatchdog();
}

export function restart(): void {
  // A reboot with a phone still joined panics.
  if (closeNetwork) closeNetwork();
  E.reboot();
}

function onKill(): void {
  if (!hasCrashed) markCleanExit();
}

/** Starts the watchdog, and tells why the chip was reset, if it was. */
export function setUpSystem(): BootCause {
  const retained = readRetained();
  writeRetained(retained | Retained.Running);
  chooseSaveArea((retained & Retained.Trial) > 0);
  E.on("kill", onKill);
  E.enableWatchdog(Delay.WatchdogSeconds);
  // Espruino's own would not run the loader, which only a reboot does.
  (global as unknown as { load: () => void }).load = restart;
  return retained & Retained.Running ? BootCause.Hang : BootCause.PowerOn;
}

function clearCallbacks(): void {
  clearInterval();
  clearWatch();
}

export function stopAllCallbacks(): void {
  clearCallbacks();
  playNotes("");
  if (closeNetwork) closeNetwork();
}

/** The restart is arranged first: any of what follows may fail too. */
function onError(error: unknown): void {
  if (hasCrashed) return restart();
  hasCrashed = true;
  clearCallbacks();
  setTimeout(restart, Delay.RestartMs);
  console.log("Boggle: crashed, and will restart: " + String(error));
  playNotes("");
  crashListener(String(error));
  if (closeNetwork) closeNetwork();
}

/** Running out of variables throws nothing: it only stops the code that was running. */
function onErrorFlags(flags: string[]): void {
  if (flags.indexOf("MEMORY") >= 0) onError("Out of memory");
}

export function onCrash(listener: (cause: string) => void): void {
  crashListener = listener;
  process.on("uncaughtException", onError);
  E.on("errorFlag", onErrorFlags);
}
