// Small turns of phrase that the game's page and the installer share.

import type { Language } from "../../firmware/core/language.js";

export function languageName(language: Language, spoken = document.documentElement.lang): string {
  return new Intl.DisplayNames(spoken, { type: "language" }).of(language) ?? language;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** French sets a space before some marks, where a line must not break. */
export const unbroken = (text: string): string => text.replace(/ (?=[:;?!])/g, "\u00a0");
