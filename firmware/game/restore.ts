// Picks the game up from the journal's slots.

import { loadMessages } from "../kernel/text.js";
import { continueGame } from "./flow.js";
import { restoreHourglass } from "./hourglass.js";
import { restoreLists } from "./lists.js";
import { restoreRound } from "./round.js";
import { isSeriesUnderWay, restorePlayingTime } from "./series.js";
import { useLanguage, installedLanguages } from "./setting-changes.js";
import { currentLanguage, hasSettings, restoreSettings } from "./settings.js";
import { openDictionary } from "./solving.js";

function restoreLanguage(isKnownWhole: boolean): void {
  loadMessages(currentLanguage());
  // Listing Storage is slow, and after a wake nothing can have been installed.
  const installed = isKnownWhole ? [] : installedLanguages();
  if (installed.length === 1 && (!hasSettings() || installed[0] !== currentLanguage())) {
    if (isSeriesUnderWay()) console.log("Boggle: a change of language has ended the series.");
    return useLanguage(installed[0]);
  }
  if (hasSettings()) openDictionary(isKnownWhole);
}

export function restoreGame(isDictionaryKnownWhole: boolean): void {
  restoreSettings();
  restoreLists();
  restoreRound();
  restoreHourglass();
  restorePlayingTime();
  restoreLanguage(isDictionaryKnownWhole);
  continueGame();
}
