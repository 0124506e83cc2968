// The moves that come before a round, with their arguments as the console gives them.

import { CELL_COUNT, type Grid } from "../core/grid.js";
import { MAX_PLAYERS } from "../core/series.js";
import { changeSetting, chooseFirstLanguage, layLetters, layNumber } from "../game/moves.js";
import {
  currentLanguage,
  facesOfLetters,
  handicapRow,
  initialRow,
  installedLanguages,
  type SettingRow,
} from "../game/queries.js";
import { type Outcome, Refusal } from "../game/terms.js";
import { loadTask } from "../kernel/overlays.js";

/** Among a player's own too. */
export function rowNamed(name: string): SettingRow | undefined {
  const player = +name[name.length - 1] - 1;
  const own = player >= 0 && player < MAX_PLAYERS ? [initialRow(player), handicapRow(player)] : [];
  return loadTask("settings")()
    .concat(own)
    .find((row) => row.name === name);
}

export function set(name: string, given: unknown, mayDiscard?: boolean): Outcome {
  const text = String(given).toLowerCase();
  if (name === "counting" && text === "phones") return set(text, "on", mayDiscard);
  const isFirstGuest =
    name === "bilingual" &&
    text === installedLanguages().find((code) => code !== currentLanguage());
  if (isFirstGuest) return set(name, "on", mayDiscard);
  const row = rowNamed(name);
  if (!row) return Refusal.BadValue;
  const number = "" + (+text | 0) === text ? +text : -1;
  return changeSetting(row, row.choices.length ? row.choices.indexOf(text) : number, mayDiscard);
}

/** Empty unless they are sixteen faces. */
export function gridOf(letters: unknown): Grid {
  const grid = facesOfLetters(letters);
  return grid.length === CELL_COUNT ? grid : "";
}

export function lay(given: unknown, mayDiscard?: boolean): Outcome {
  if (typeof given !== "number" && !gridOf(given)) return Refusal.BadValue;
  chooseFirstLanguage(currentLanguage());
  return typeof given === "number"
    ? layNumber(given, mayDiscard)
    : layLetters(gridOf(given), mayDiscard);
}
