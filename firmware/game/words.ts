// The dictionary in use.

import { codesOf } from "../../hal/device/bytes.js";
import { openStoredDictionary } from "../../hal/device/files.js";
import { lookUpNatively } from "../../hal/device/native.js";
import { type Dictionary, gradeOf } from "../core/dictionary.js";
import { Grade } from "../core/dictionary-format.js";
import { LANGUAGES } from "../core/language.js";
import type { Faces } from "../core/grid.js";
import { currentLanguage, rules } from "./settings.js";
import { attend } from "../kernel/events.js";
import { isNative, wordCodes } from "./solver-choice.js";

export let dictionary: Dictionary | null = null;
export let dictionaryState: "ok" | "missing" | "damaged" = "missing";
/** Goes up whenever a verdict may have changed. */
export let dictionaryEdition = 0;

/** The other languages', at a table that plays in all at once. */
let guests: Dictionary[] = [];

export function useDictionary(isKnownDamaged: boolean): void {
  const opened = isKnownDamaged ? "damaged" : openStoredDictionary(currentLanguage());
  dictionary = typeof opened === "string" ? null : opened;
  dictionaryState = typeof opened === "string" ? opened : "ok";
  dictionaryEdition++;
  guests = [];
  for (const language of rules.isBilingual ? LANGUAGES : []) {
    const guest = language === currentLanguage() ? "" : openStoredDictionary(language);
    if (typeof guest !== "string") guests.push(guest);
  }
  if (!dictionary) {
    console.log(
      "Boggle: " + currentLanguage() + ".dict is " + dictionaryState + ". Install again.",
    );
  }
}

function gradeIn(words: Dictionary, faces: Faces): Grade {
  if (!isNative) return gradeOf(words, faces, attend);
  wordCodes.set(codesOf(faces + "\0"));
  return lookUpNatively(words.bytes, wordCodes);
}

/** The highest in any language that is being played. */
export function gradeOfWord(faces: Faces): Grade {
  let grade = dictionary ? gradeIn(dictionary, faces) : Grade.NoWord;
  if (!guests.length) return grade;
  for (const guest of guests) {
    const theirs = gradeIn(guest, faces);
    if (theirs > grade) grade = theirs;
  }
  return grade;
}
