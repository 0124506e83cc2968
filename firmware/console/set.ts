// boggle.set(name, value) and boggle.language(code)

import { LANGUAGES } from "../core/language.js";
import { MAX_PLAYERS } from "../core/series.js";
import { Phase, round } from "../game/round.js";
import { isSeriesUnderWay } from "../game/series.js";
import {
  changeSetting,
  chooseLanguage,
  highestNumber,
  suitsPlayers,
} from "../game/setting-changes.js";
import { playerRules, type SettingRule } from "../game/setting-table.js";
import { currentLanguage, hasSettings, settings } from "../game/settings.js";
import { noteActivity } from "../kernel/activity.js";
import { settle } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { showGame } from "../screens/router.js";
import { isAwakeForConsole } from "./awake.js";

/** As the saves hold it; -1 if the setting has no such value. */
function savedValue(row: SettingRule, text: string): number {
  if (row.choices.length) return row.choices.indexOf(text);
  const number = +text | 0;
  return "" + number === text && number > 0 && number <= highestNumber(row) ? number : -1;
}

function describeValues(row: SettingRule): string {
  if (row.choices.length) return row.choices.join(", ");
  return highestNumber(row) ? "1 to " + highestNumber(row) : "nothing until a series is chosen";
}

/** Why not, or nothing. */
function change(name: string, text: string): string | undefined {
  if (name === "counting" && text === "phones") return change(text, "on");
  const table: SettingRule[] = loadTask("settings")();
  const player = +name[name.length - 1] - 1;
  const own = player >= 0 && player < MAX_PLAYERS ? Object.values(playerRules(player)) : [];
  const row = table.concat(own).find((each) => each.name === name);
  if (!row) {
    const names = table.map((each) => each.name).join(", ");
    return "the settings are " + names + ", initial-1 to initial-8, and handicap-1 to handicap-8.";
  }
  const value = savedValue(row, text);
  if (value < 0) return name + " takes " + describeValues(row) + ".";
  if (!suitsPlayers(row.id, value)) return "a table needs a time limit.";
  if (hasSettings() && value === settings[row.id]) return undefined;
  if (round.phase === Phase.Running && !row.isRule) return name + " cannot change during a round.";
  if (row.isRule && isSeriesUnderWay()) {
    console.log("Boggle: a change of " + name + " has ended the series.");
  }
  if (!hasSettings()) chooseLanguage(name === "language" ? LANGUAGES[value] : currentLanguage());
  changeSetting(row, value);
  noteActivity(true);
  showGame();
  settle();
  return undefined;
}

export default function set(name: string, value: string | number): string | undefined {
  if (!isAwakeForConsole()) return "not awake yet.";
  const refusal = change(String(name), String(value).toLowerCase());
  // Printed, not thrown: an uncaught error restarts the device.
  if (refusal) console.log("Boggle: " + refusal);
  return refusal;
}
