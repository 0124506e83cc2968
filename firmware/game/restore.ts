// Picks the game up from the journal's slots.

import { installedLanguages } from "../../hal/device/files.js";
import { loadTask } from "../kernel/overlays.js";
import { loadMessages } from "../kernel/text.js";
import { continueGame } from "./flow.js";
import { restoreHourglass } from "./hourglass.js";
import { restoreLists } from "./lists.js";
import { needsMigration } from "./migration.js";
import { restoreRound, round } from "./round.js";
import { isSeriesUnderWay, restorePlayingTime } from "./series.js";
import { currentLanguage, deriveRules, hasSettings, restoreSettings, rules } from "./settings.js";
import { openDictionary, releaseWorkspace } from "./solving.js";
import { Looking } from "./terms.js";

function restoreLanguage(isKnownWhole: boolean): void {
  loadMessages(currentLanguage());
  // Listing Storage is slow, and after a wake nothing can have been installed.
  const installed = isKnownWhole ? [] : installedLanguages();
  const isGone = installed.length > 0 && installed.indexOf(currentLanguage()) < 0;
  if (hasSettings() ? isGone : installed.length === 1) {
    if (isSeriesUnderWay()) console.log("Boggle: a change of language has ended the series.");
    return loadTask("language")(installed[0]);
  }
  if (hasSettings()) openDictionary(isKnownWhole);
}

export function restoreGame(isDictionaryKnownWhole: boolean): void {
  restoreSettings();
  if (rules.usesPhones) releaseWorkspace();
  restoreLists();
  restoreRound();
  if (round.looking === Looking.UnderWay) deriveRules(true);
  restoreHourglass();
  restorePlayingTime();
  // Before a change of language can bring back a numbered round, and again once there are words.
  if (needsMigration()) loadTask("migrate")();
  restoreLanguage(isDictionaryKnownWhole);
  if (needsMigration()) loadTask("migrate")();
  continueGame();
}
