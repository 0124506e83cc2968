// All of the phones' code that stays in memory. The rest is phones/server.ts, which is loaded only
// while a table asks for it.

import { closeNetwork } from "../../hal/device/network.js";
import type { Faces } from "../core/grid.js";
import { loadTask } from "../kernel/overlays.js";
import { setSlot } from "../kernel/slots.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { releaseWorkspace, reserveWorkspace } from "./solving.js";

export interface Roster {
  /** The players who have a phone, a bit each. */
  seated: number;
  /** By player: as their phone gave it, in up to eight letters of A to Z; or "". */
  names: string[];
  /** The name's first letter, unless another has it too. */
  initials: string[];
}

export interface PhoneServer {
  /** Until the password has been shown. */
  isNew: boolean;
  /** The players whose phones have yet to hand in this round's list, a bit each. */
  awaited(): number;
  /** As of the last call of `awaited`. */
  roster: Roster;
  /** By player: words that reached it after their round was confirmed. They last until a round starts. */
  lostWords: Faces[][];
}

/** Null while the network is closed. */
export let phones: PhoneServer | null = null;

/** Opens the network if it is wanted. */
export function openPhones(): PhoneServer | null {
  if (phones || !rules.usesPhones) return phones;
  // Before the server and its connections leave no gap so large.
  reserveWorkspace();
  return (phones = loadTask("phones")());
}

export function forgetPhones(): void {
  phones = null;
}

/** When a table takes to phones, or stops. The next network has a new password and free seats. */
export function resetPhones(): void {
  setSlot(Slot.Seats, "");
  if (closeNetwork) closeNetwork();
  releaseWorkspace();
}
