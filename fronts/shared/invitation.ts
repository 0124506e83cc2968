// What `--phones` changes on the device, so that phones can join at once.

import type { MachineStatus } from "../../sim/machine.js";

const USUAL_PLAYERS = 4;

export const GAME_UNDER_WAY =
  "A game is under way, so nothing was changed. Afterwards, set PLAYERS and PHONES in the menu.";

/** The settings to change; null if that would end a game. */
export function settingsForPhones(status: MachineStatus): [name: string, value: string][] | null {
  if (status.phones) return [];
  const isAlone = (status.players ?? 1) === 1;
  const isInSeries = Boolean(status.series && !status.series.winners.length);
  if (status.screen === "paused" || (isAlone && isInSeries)) return null;
  const table: [string, string][] = isAlone ? [["players", String(USUAL_PLAYERS)]] : [];
  return [...table, ["phones", "on"]];
}
