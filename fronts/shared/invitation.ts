// What `--phones` changes on the device, so that phones can join at once.

import type { MachineStatus } from "../../sim/machine.js";

const USUAL_PLAYERS = 4;

/** `set` gives the move's refusal. False, with nothing changed, if a game is under way. */
export function invitePhones(
  { phones, players }: MachineStatus,
  set: (name: string, value: string | number) => string | undefined,
): boolean {
  if (phones) return true;
  return !(players === 1 && set("players", USUAL_PLAYERS)) && !set("phones", "on");
}
