// The players' names. The device keeps only initials, so a name holds while its initial does.

import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import type { Game } from "../shared/game.js";
import { Memory } from "./memory.js";

interface Named {
  name: string;
  initial: string;
}

const NO_INITIAL = "none";

const named = new Memory<(Named | null)[]>("names", [], Array.isArray);

/** Players count from 1. Empty for one who has neither a name nor an initial. */
export function nameOf({ settings }: Game, player: number): string {
  const [own, initial] = [named.value[player - 1], String(settings?.[`initial-${player}`])];
  if (own?.initial === initial && own.name) return String(own.name);
  return initial === NO_INITIAL ? "" : initial.toUpperCase();
}

/** Gives the initial to set: the first letter, if it is among the device's `initials`. */
export function rename(player: number, name: string, initials: string[]): string {
  const initial = initials.find((letter) => letter === foldSpelling(name)[0]) ?? NO_INITIAL;
  named.value = Object.assign([...named.value], { [player - 1]: { name, initial } });
  return initial;
}

export const withNames = (game: Game): Game => ({
  ...game,
  sheets: game.sheets?.map((sheet, nth) => ({
    ...sheet,
    name: (!sheet.phoneName && nameOf(game, nth + 1)) || sheet.name,
  })),
});
