// The first code of each boot. It gives the name of the Storage file that the loader runs next.

import { finishRestore } from "../hal/device/saves.js";
import { countBoot, turnBluetoothOff } from "../hal/device/system.js";

/** Five crashes drop, bit by bit, all of a game that may be their cause. */
const MAX_UNPROVED_BOOTS = 6;

export default function start(): string {
  finishRestore();
  if (countBoot() > MAX_UNPROVED_BOOTS) return "fault";
  turnBluetoothOff();
  return "kernel";
}
