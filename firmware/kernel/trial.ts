// While `boggle check` tries the board, the real keys are ignored: on a bare board they float.

import { restart } from "../../hal/device/system.js";
import { ignoreKeysFor } from "./events.js";

/** If the check is cut off, the owner's game is back after so long. */
const LEASE_MS = 30000;

let leaseTimer: TimerId | undefined;

export function prolongTrial(): void {
  ignoreKeysFor(Infinity);
  if (leaseTimer) clearTimeout(leaseTimer);
  leaseTimer = setTimeout(restart, LEASE_MS);
}
