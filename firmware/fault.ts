// Runs in place of a kernel that keeps crashing. It reads no saves and catches no errors, so that
// the console stays usable whatever is wrong.

import { drawFault } from "../hal/device/display.js";
import { keyQueue, scanKeys } from "../hal/device/keys.js";
import {
  restart,
  silenceBluetooth,
  sleepDevice,
  startDevice,
  stopAllCallbacks,
} from "../hal/device/system.js";
import { Key } from "../hal/terms.js";

/** Long enough to read the console. Sleep then spares the battery. */
const AWAKE_MS = 600000;

function restartAtStart(): void {
  scanKeys();
  if (keyQueue.shift() === Key.Start) restart();
}

function fallAsleep(): void {
  stopAllCallbacks();
  sleepDevice(false);
}

export default function fault(): void {
  (global as unknown as { boggle: object }).boggle = { status: () => ({ screen: "fault" }) };
  const cause = silenceBluetooth() ? "Bluetooth will not turn off" : "it crashes at every start";
  console.log(
    "Boggle: stopped, because " + cause + ". Press START to try again, or install again.",
  );
  setTimeout(fallAsleep, AWAKE_MS);
  startDevice(drawFault, restartAtStart, () => undefined);
}
