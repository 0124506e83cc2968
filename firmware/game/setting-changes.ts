// What changing a setting entails.

import { hasFile } from "../../hal/device/files.js";
import { TextFile } from "../art/formats.js";
import { type Language, LANGUAGES } from "../core/language.js";
import { SeriesFormat } from "../core/series.js";
import { KernelSlot, setSlot } from "../kernel/slots.js";
import { loadMessages, say } from "../kernel/text.js";
import { closeGame, layGrid, resumeHunt } from "./flow.js";
import { clearLists } from "./lists.js";
import { resetPhones } from "./phones.js";
import { changeRound } from "./round.js";
import { forgetEndedSeries } from "./series.js";
import type { SettingRule } from "./setting-table.js";
import {
  currentLanguage,
  isHunting,
  restoreSettings,
  RoundLength,
  Setting,
  settings,
  storeSetting,
  usesPhones,
} from "./settings.js";
import { isDictionaryKnownWhole, openDictionary } from "./solving.js";

const enum Goal {
  Rounds = 5,
  Points = 50,
  Minutes = 30,
  MostRoundsOrMinutes = 99,
}

export function installedLanguages(): Language[] {
  return LANGUAGES.filter((language) => hasFile(language + ".dict"));
}

/** The largest number that the setting takes now; 0 if it takes none. */
export function highestNumber(row: SettingRule): number {
  const format: SeriesFormat = settings[Setting.SeriesFormat];
  if (row.id !== Setting.SeriesGoal || format === SeriesFormat.Target) return row.highest || 0;
  return format && Goal.MostRoundsOrMinutes;
}

function suggestedGoal(format: SeriesFormat): number {
  if (format === SeriesFormat.Target) return Goal.Points;
  return format === SeriesFormat.Time ? Goal.Minutes : format && Goal.Rounds;
}

/** Sets the dictionary, the cubes and every word on the display. */
export function chooseLanguage(language: Language): void {
  closeGame();
  loadMessages(language + ".text");
  storeSetting(Setting.Language, LANGUAGES.indexOf(language));
  storeSetting(Setting.Cubes, +say(TextFile.Cubes));
  layGrid("", false);
  openDictionary(false);
}

/** A table needs the buzzer. */
export function suitsPlayers(id: Setting, value: number): boolean {
  const isEndless = id === Setting.RoundLength && value === RoundLength.NoLimit;
  return !isEndless || settings[Setting.Players] === 1;
}

export function changeSetting(row: SettingRule, value: number): void {
  if (value === settings[row.id]) return;
  if (row.id === Setting.Language) return chooseLanguage(LANGUAGES[value]);
  const usedPhones = usesPhones();
  // First, so that what is under way is put away by its own rules.
  if (row.isRule) closeGame();
  storeSetting(row.id, value);
  if (row.id === Setting.SeriesFormat) storeSetting(Setting.SeriesGoal, suggestedGoal(value));
  if (!suitsPlayers(Setting.RoundLength, settings[Setting.RoundLength])) {
    storeSetting(Setting.RoundLength, RoundLength.NinetySeconds);
  }
  if (row.id === Setting.Cubes || row.id === Setting.Grids) layGrid("", false);
  if (usesPhones() !== usedPhones) resetPhones();
  if (!row.isRule) return;
  // The words that count may have changed, and so may the length of a round.
  openDictionary(isDictionaryKnownWhole());
  closeGame();
  if (row.id === Setting.FindAll && isHunting()) resumeHunt();
}

/** Everything goes but the language, without which the device could not be read. */
export function resetEverything(): void {
  const language = currentLanguage();
  closeGame();
  forgetEndedSeries();
  resetPhones();
  clearLists();
  for (let slot = 0; slot < KernelSlot.Count; slot++) setSlot(slot, "");
  restoreSettings();
  changeRound({ grid: "" });
  chooseLanguage(language);
}
