// The editions whose cubes every language may use, and after them a language's own set.

import { readFile } from "../../hal/device/files.js";
import type { Language } from "../core/language.js";
import { loadTask } from "../kernel/overlays.js";
import { currentLanguage } from "./settings.js";

/** By save ID: each set's name, and then its cubes. */
function editions(): string[] {
  return readFile("cubes").split("\n");
}

/** The first edition that is named after it, or else its own set. */
export function usualCubeSet(language: Language): number {
  const sets = editions().concat(language + " ");
  return sets.findIndex((set) => set.substr(0, language.length) === language);
}

export function cubeSetNames(): string[] {
  const names = editions().map((set) => set.substr(0, set.indexOf(" ")));
  const language = currentLanguage();
  const hasEdition = ("," + names.join() + ".").indexOf("," + language) >= 0;
  return hasEdition ? names : names.concat(language);
}

/** Null if they are in a dictionary that cannot be read. */
export function cubesOfSet(saveId: number): string[] | null {
  const edition = editions()[saveId];
  const cubes = edition
    ? edition.substr(edition.indexOf(" ") + 1)
    : loadTask("letters")(currentLanguage()).cubes;
  return cubes ? cubes.split(" ") : null;
}
