// Changing a setting: when it is refused, and what it entails.

import { installedLanguages } from "../../hal/device/files.js";
import { type Language, languageId } from "../core/language.js";
import { SeriesFormat } from "../core/series.js";
import { loadTask } from "../kernel/overlays.js";
import { KernelSlot, setSlot } from "../kernel/slots.js";
import { loadMessages } from "../kernel/text.js";
import { usualCubeSet } from "./cube-sets.js";
import { closeGame, resumeKeptRound } from "./flow.js";
import { keepHandicaps } from "./handicaps.js";
import { setHourglass } from "./hourglass.js";
import { wouldLoseARound } from "./kept-round.js";
import { clearLists } from "./lists.js";
import { resetPhones } from "./phones.js";
import { changeRound, isInRound, isRunning, putInTray } from "./round.js";
import { forgetEndedSeries, isSeriesUnderWay, trackPlayingTime } from "./series.js";
import type { SettingRow } from "./setting-table.js";
import {
  currentLanguage,
  hasSettings,
  restoreSettings,
  rules,
  settings,
  storeSetting,
} from "./settings.js";
import { isDictionaryKnownWhole, openDictionary, restartSolver } from "./solving.js";
import { Bilingual, type Outcome, Refusal, RoundLength, Setting } from "./terms.js";
import { dictionary, guest } from "./words.js";

const enum Goal {
  Rounds = 5,
  Points = 50,
  Minutes = 30,
  MostRoundsOrMinutes = 99,
}

/** The largest number that the setting takes now; 0 if it takes none. */
export function highestNumber(row: SettingRow): number {
  const format = rules.seriesFormat;
  if (row.id !== Setting.SeriesGoal || format === SeriesFormat.Target) return row.highest || 0;
  return format && Goal.MostRoundsOrMinutes;
}

function suggestedGoal(format: SeriesFormat): number {
  if (format === SeriesFormat.Target) return Goal.Points;
  return format === SeriesFormat.Time ? Goal.Minutes : format && Goal.Rounds;
}

function lacksBuzzer(roundLength: RoundLength): boolean {
  return rules.isTable && roundLength === RoundLength.NoLimit;
}

/** Why a setting cannot have a value, whatever the game under way. */
export function refusalOfValue(row: SettingRow, value: number): Outcome {
  if (value === settings[row.id] && (value || row.choices.length)) return;
  const isNumber = value > 0 && value <= highestNumber(row);
  if (!isNumber && !row.choices[value]) return Refusal.BadValue;
  if (row.id === Setting.RoundLength && lacksBuzzer(value)) return Refusal.NeedsTimeLimit;
  if (row.id !== Setting.Language && (row.id !== Setting.Bilingual || !value)) return;
  const others = installedLanguages().filter((language) => language !== currentLanguage());
  const place = others.indexOf(row.choices[value]);
  // The first other language is what "on" means.
  if (row.id === Setting.Bilingual && value > Bilingual.On)
    return place > 0 ? undefined : Refusal.BadValue;
  if (row.id === Setting.Language ? place < 0 : !others.length) return Refusal.NotInstalled;
}

/** What any change of a setting would discard. */
export function lossFromChanging(row: SettingRow): Outcome {
  if (!row.isRule) return;
  if (isSeriesUnderWay()) return Refusal.EndsSeries;
  if (isInRound() && (!rules.keepsRound || wouldLoseARound())) return Refusal.EndsRound;
}

/** Sets the dictionary, the cubes and the texts. */
export function useLanguage(language: Language): void {
  closeGame();
  loadMessages(language);
  storeSetting(Setting.Language, languageId(language));
  if (settings[Setting.Bilingual] > Bilingual.On) storeSetting(Setting.Bilingual, Bilingual.On);
  storeSetting(Setting.Cubes, usualCubeSet(language));
  putInTray("", 0, false);
  // That number names another grid now.
  changeRound({ number: 0 });
  openDictionary(false);
  resumeKeptRound();
}

/** A new device's one question. It takes any language, since the cubes and clock need no words. */
export function chooseFirstLanguage(language: Language): Outcome {
  if (hasSettings()) return Refusal.WrongStage;
  loadTask("language")(language);
}

function applyChange(row: SettingRow, value: number): void {
  const usedPhones = rules.usesPhones;
  // First, so that what is under way is put away by its own rules.
  if (row.isRule) closeGame();
  if (row.id >= Setting.FirstHandicap && row.id < Setting.Phones) keepHandicaps();
  storeSetting(row.id, value);
  if (row.id === Setting.SeriesFormat) storeSetting(Setting.SeriesGoal, suggestedGoal(value));
  if (lacksBuzzer(settings[Setting.RoundLength])) {
    storeSetting(Setting.RoundLength, RoundLength.NinetySeconds);
  }
  if (row.id === Setting.Cubes || row.id === Setting.Grids) putInTray("", 0, false);
  if (rules.usesPhones !== usedPhones) resetPhones();
  if (!row.isRule) return;
  // The words that count may have changed, and so may the length of a round.
  if (dictionary && !guest && !rules.isBilingual) restartSolver();
  else openDictionary(isDictionaryKnownWhole() && !rules.isBilingual);
  setHourglass(rules.seconds);
  trackPlayingTime(true);
  if (rules.keepsRound) loadTask("resume")();
}

/** `value` is a choice's position, or a number. */
export function changeSetting(row: SettingRow, value: number, mayDiscard?: boolean): Outcome {
  const refusal = refusalOfValue(row, value);
  if (refusal) return refusal;
  chooseFirstLanguage(row.id === Setting.Language ? row.choices[value] : currentLanguage());
  if (value === settings[row.id]) return;
  if (!row.isRule && isRunning()) return Refusal.WrongStage;
  const loss = !mayDiscard && lossFromChanging(row);
  if (loss) return loss;
  if (row.id === Setting.Language) loadTask("language")(row.choices[value]);
  else applyChange(row, value);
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
  loadTask("language")(language);
}
