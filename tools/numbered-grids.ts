// `npm run grids`: writes the table of numbered grids for each language that has none. A table that
// has been released is never made again, since its numbers would then name other grids.

import { existsSync, writeFileSync } from "node:fs";
import { usualCubesOf } from "../dict-build/cubes.js";
import { openPacked } from "../dict-build/packed.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { runSearch } from "../dict-build/solve.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { LANGUAGES } from "../firmware/core/language.js";
import { Numbered, rollAttempt } from "../firmware/core/numbered.js";
import { Work } from "../firmware/core/search-layout.js";
import { everydayCount } from "../firmware/core/solution.js";
import { gridsPath } from "./languages.js";

/** So that a word or two can later leave the everyday ones. */
const SPARE_WORDS = 2;
const LAST_CODE = 126;

function attemptCode(dictionary: Dictionary, cubes: string[], number: number): number {
  for (let code: number = Numbered.FirstCode; code <= LAST_CODE; code++) {
    const solution = runSearch(dictionary, rollAttempt(cubes, number, code - Numbered.FirstCode));
    const isRich = everydayCount(solution) >= Numbered.LeastEverydayWords + SPARE_WORDS;
    if (isRich && solution[Work.MostEverydayLetters] >= Numbered.LongWordLetters) return code;
  }
  throw new Error(`No roll for number ${number} meets the bar in ${dictionary.language}.`);
}

for (const language of LANGUAGES.filter((code) => !existsSync(gridsPath(code)))) {
  const dictionary = openPacked(shippedDictionary(language), language);
  const cubes = usualCubesOf(dictionary);
  const codes = Array.from({ length: Numbered.Highest }, (_, nth) =>
    attemptCode(dictionary, cubes, nth + 1),
  );
  writeFileSync(gridsPath(language), String.fromCharCode(...codes).replace(/.{1,100}/g, "$&\n"));
}
