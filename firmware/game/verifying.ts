// Checking the dictionaries in use against their checksums.

import { startChecksum } from "../../hal/device/files.js";
import type { Language } from "../core/language.js";
import { guestLanguage } from "./guest.js";
import { currentLanguage, rules } from "./settings.js";

/** Each call checks one more block. In the end it gives the language that is damaged, or "". */
export function startVerifying(): () => Language | undefined {
  const other = rules.isBilingual && guestLanguage();
  let language = currentLanguage();
  let checkBlock = startChecksum(language);
  return () => {
    const isWhole = checkBlock();
    if (isWhole === undefined) return undefined;
    if (!isWhole) return language;
    if (!other || language === other) return "";
    checkBlock = startChecksum((language = other));
    return undefined;
  };
}
