// boggle.settings()

import { kickWatchdog } from "../../hal/device/system.js";
import {
  handicapRow,
  highestNumber,
  initialRow,
  refusalOfValue,
  rules,
  type SettingRow,
  settings,
} from "../game/queries.js";
import { loadTask } from "../kernel/overlays.js";
import type { SettingState } from "./api.js";

export function everyRow(): SettingRow[] {
  const rows = loadTask("settings")();
  for (let player = 0; player < rules.players; player++)
    rows.push(initialRow(player), handicapRow(player));
  return rows;
}

export function valueOfRow(row: SettingRow): string | number {
  return row.choices[settings[row.id]] || settings[row.id];
}

function stateOf(row: SettingRow): SettingState {
  const state: SettingState = { name: row.name, value: valueOfRow(row) };
  if (row.choices.length)
    state.choices = row.choices.filter((_, value) => !refusalOfValue(row, value));
  else state.highest = highestNumber(row);
  kickWatchdog();
  return state;
}

export default function settingStates(): SettingState[] {
  return everyRow().map((row) => stateOf(row));
}
