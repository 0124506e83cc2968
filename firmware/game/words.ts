// The dictionary in use.

import { codesOf } from "../../hal/device/bytes.js";
import { openStoredDictionary } from "../../hal/device/files.js";
import { lookUpNatively } from "../../hal/device/native.js";
import { type Dictionary, gradeOf } from "../core/dictionary.js";
import { Grade, Header, Label, Link } from "../core/dictionary-format.js";
import { fieldAt, follow } from "../core/lookup.js";
import { LANGUAGES } from "../core/language.js";
import { leastGrade } from "./levels.js";
import type { Faces } from "../core/grid.js";
import { currentLanguage, Setting, settings } from "./settings.js";
import { attend } from "../kernel/events.js";
import { isNative, wordCodes } from "./solver-choice.js";

export let dictionary: Dictionary | null = null;
export let dictionaryState: "ok" | "missing" | "damaged" = "missing";
/** Goes up whenever a verdict may have changed. */
export let dictionaryEdition = 0;

/** The other languages', at a table that plays in all at once. */
let guests: Dictionary[] = [];

/** What was last looked up by the interpreter, and the link that it led to. */
let followed: Faces = "";
let link = 0;

export function useDictionary(isKnownDamaged: boolean): void {
  const opened = isKnownDamaged ? "damaged" : openStoredDictionary(currentLanguage());
  dictionary = typeof opened === "string" ? null : opened;
  dictionaryState = typeof opened === "string" ? opened : "ok";
  dictionaryEdition++;
  followed = "";
  guests = [];
  for (const language of settings[Setting.AllLanguages] && settings[Setting.Players] > 1
    ? LANGUAGES
    : []) {
    const guest = language === currentLanguage() ? "" : openStoredDictionary(language);
    if (typeof guest !== "string") guests.push(guest);
  }
  if (!dictionary) {
    console.log(
      "Boggle: " + currentLanguage() + ".dict is " + dictionaryState + ". Install again.",
    );
  }
}

/** Interpreted, a letter can take as long as a key press, so it goes on from the last word. */
function followFaces(bytes: Uint8Array, faces: Faces): void {
  if (!followed || faces.indexOf(followed)) {
    followed = "";
    link = fieldAt(bytes, Header.Root);
  }
  for (const face of faces.substr(followed.length)) {
    attend();
    link = follow(bytes, link, face.charCodeAt(0) & Label.Letter);
  }
  followed = faces;
}

/** Call it as a word is spelt, so that its verdict comes at once. */
export function lookAhead(faces: Faces): void {
  if (dictionary) followFaces(dictionary.bytes, faces);
}

function gradeIn(words: Dictionary, faces: Faces): Grade {
  if (isNative) {
    wordCodes.set(codesOf(faces + "\0"));
    return lookUpNatively(words.bytes, wordCodes);
  }
  if (words !== dictionary) return gradeOf(words, faces);
  followFaces(words.bytes, faces);
  return link & Link.Grade;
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

export function isInDictionary(faces: Faces): boolean {
  const least = leastGrade();
  return gradeOfWord(faces) >= least;
}
