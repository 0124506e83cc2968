// Every setting, a row each. The menu, the console, scripts and the fronts all work from this.

import { installedLanguages } from "../../hal/device/files.js";
import { languageId, LANGUAGES } from "../core/language.js";
import { MAX_PLAYERS } from "../core/series.js";
import { cubeSetNames } from "./cube-sets.js";
import { Bilingual, Setting } from "./terms.js";

export interface SettingRow {
  /** Scripts and texts depend on it, and on the names of the choices. */
  name: string;
  /** Its position in the saves: a new setting takes the next, and `Setting` may then name it. */
  id: number;
  /** The saves hold a choice's position here, and there may be wide gaps. Empty for a number, which they hold as it is. */
  choices: readonly string[];
  /** A number goes from 1 up to this. */
  highest?: number;
  /** Agreed before a series, so that a change ends the game under way. */
  isRule?: true;
}

export function settingTable(): SettingRow[] {
  const offOn = ["off", "on"];
  const languages = LANGUAGES.concat();
  const guests = offOn.concat();
  for (const language of installedLanguages()) {
    const id = languageId(language);
    languages[id] = guests[Bilingual.FirstLanguage + id] = language;
  }
  // prettier-ignore
  return [
    { name: "players", id: Setting.Players, choices: [], highest: MAX_PLAYERS, isRule: true },
    { name: "series", id: Setting.SeriesFormat, choices: ["off", "rounds", "target", "time", "wins"], isRule: true },
    { name: "goal", id: Setting.SeriesGoal, choices: [], highest: 999, isRule: true },
    { name: "tie", id: Setting.PlayOffTies, choices: ["shared", "playoff"], isRule: true },
    { name: "language", id: Setting.Language, choices: languages, isRule: true },
    { name: "cubes", id: Setting.Cubes, choices: cubeSetNames(), isRule: true },
    { name: "time", id: Setting.RoundLength, choices: ["90", "180", "unlimited"], isRule: true },
    { name: "verdicts", id: Setting.VerdictsAtBuzzer, choices: ["at-once", "at-end"] },
    { name: "counting", id: Setting.TraceLists, choices: ["points", "lists"] },
    { name: "practice", id: Setting.Practice, choices: offOn },
    { name: "fair-deal", id: Setting.FairDeal, choices: offOn },
    { name: "sound", id: Setting.Sound, choices: offOn },
    { name: "light", id: Setting.Brightness, choices: ["1", "2", "3", "4"] },
    { name: "grids", id: Setting.Grids, choices: ["normal", "easy", "numbered"] },
    { name: "find-all", id: Setting.FindAll, choices: offOn, isRule: true },
    { name: "words", id: Setting.EverydayOnly, choices: ["all", "everyday"], isRule: true },
    { name: "shortest", id: Setting.ExtraLetters, choices: ["3", "4"], isRule: true },
    { name: "bilingual", id: Setting.Bilingual, choices: guests, isRule: true },
    { name: "phones", id: Setting.Phones, choices: offOn },
  ];
}

export function initialRow(player: number): SettingRow {
  const choices = ["none"].concat("abcdefghijklmnopqrstuvwxyz".split(""));
  return { name: "initial-" + (player + 1), id: Setting.FirstInitial + player, choices };
}

export function handicapRow(player: number): SettingRow {
  const choices = ["none", "3", "4", "5", "safe"];
  return { name: "handicap-" + (player + 1), id: Setting.FirstHandicap + player, choices };
}
