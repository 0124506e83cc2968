// The settings' values, and the rules in force. setting-table.ts describes each setting.

import { type Language, languageWithId } from "../core/language.js";
import { setBrightness } from "../kernel/activity.js";
import { readNumbers, saveNumbers, slots } from "../kernel/slots.js";
import { allowSound } from "../kernel/sound.js";
import { type Rules, rulesFor } from "./rules.js";
import { Slot } from "./saved.js";
import { Setting } from "./terms.js";

export const settings: ArrayLike<number> = new Uint16Array(Setting.Limit);
/** Empty until the saves have been read. */
export let rules = {} as Readonly<Rules>;

/** False on a new device, until its language has been chosen. */
export function hasSettings(): boolean {
  return slots[Slot.Settings] !== "";
}

export function deriveRules(isLooking: boolean): void {
  rules = rulesFor(settings, isLooking);
}

function applySettings(): void {
  deriveRules(!!rules.isLooking);
  setBrightness(settings[Setting.Brightness]);
  allowSound(settings[Setting.Sound] > 0);
}

/** Any that is not named here starts at its first choice. */
export function restoreSettings(): void {
  const values = (settings as Uint16Array).fill(0);
  values[Setting.Players] = values[Setting.FairDeal] = 1;
  values[Setting.Sound] = values[Setting.Brightness] = 1;
  values.set(readNumbers(Slot.Settings).splice(0, Setting.Limit));
  applySettings();
}

export function storeSetting(id: Setting, value: number): void {
  (settings as Uint16Array)[id] = value;
  const values = JSON.parse("[" + (settings as Uint16Array).join() + "]") as number[];
  saveNumbers(Slot.Settings, values, Setting.Phones + 1);
  applySettings();
}

export function currentLanguage(): Language {
  return languageWithId(settings[Setting.Language]);
}
