// The dictionary in use.

import { codesOf } from "../../hal/device/bytes.js";
import { openStoredDictionary } from "../../hal/device/files.js";
import { lookUpNatively } from "../../hal/device/native.js";
import { appendixBytes, type Dictionary, gradeOf } from "../core/dictionary.js";
import { Grade } from "../core/dictionary-format.js";
import type { Language } from "../core/language.js";
import type { Faces } from "../core/grid.js";
import { currentLanguage, rules } from "./settings.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { isNative, wordCodes } from "./solver-choice.js";

export let dictionary: Dictionary | null = null;
export let dictionaryState: "ok" | "missing" | "damaged" = "missing";
/** Goes up whenever a verdict may have changed. */
export let dictionaryEdition = 0;

/** The second language's, at a table that plays in two. */
export let guest: Dictionary | null = null;
/** The language's `Alphabet` as JSON; empty for A to Z. */
export let alphabet = "";

/** `damaged` is a language whose file has proved so, or "". */
export function useDictionary(damaged: Language): void {
  const opened = damaged ? "damaged" : openStoredDictionary(currentLanguage());
  dictionary = typeof opened === "string" ? null : opened;
  dictionaryState = typeof opened === "string" ? opened : "ok";
  dictionaryEdition++;
  guest = dictionary && rules.isBilingual ? loadTask("guest")().open() : null;
  if (!dictionary) {
    const file = (damaged || currentLanguage()) + ".dict";
    console.log("Boggle: " + file + " is " + dictionaryState + ". Install again.");
  }
}

export function useAlphabet(): void {
  const hasOne = dictionary && appendixBytes(dictionary.bytes);
  alphabet = hasOne ? loadTask("letters")(currentLanguage()).install() : "";
}

export function gradeIn(words: Dictionary, faces: Faces): Grade {
  if (!isNative) return gradeOf(words, faces, attend);
  wordCodes.set(codesOf(faces + "\0"));
  return lookUpNatively(words.bytes, wordCodes);
}

/** The higher of the two, where two languages are played. */
export function gradeOfWord(faces: Faces): Grade {
  const grade = dictionary ? gradeIn(dictionary, faces) : Grade.NoWord;
  if (!guest) return grade;
  const theirs = /[^a-z]/.test(faces) ? loadTask("guest")().facesFor(faces) : faces;
  return Math.max(grade, gradeIn(guest, theirs));
}

/** As people write them: an own letter is itself. */
export function lettersOf(faces: Faces): string {
  return /[^a-z]/.test(faces) ? loadTask("letters")(currentLanguage()).lettersOf(faces) : faces;
}

/** In either case. Empty if a letter is not the language's. */
export function facesOfLetters(letters: unknown): Faces {
  const text = String(letters).toLowerCase();
  return /[^a-z]/.test(text) ? loadTask("letters")(currentLanguage()).facesOf(text) : text;
}
