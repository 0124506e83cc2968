// `boggle grid`: a numbered grid, or grids that hold a list of words.

import { chooseDictionary } from "../dict-build/dictionary-file.js";
import { parseGridNumber } from "../host/calendar.js";
import { gridWithNumber } from "../puzzles/rolls.js";
import { gridsFor, type OwnWordsOptions, readOwnWords, refuseListOptions } from "./own-words.js";

export async function runGrid(which: string | undefined, options: OwnWordsOptions): Promise<void> {
  if (which !== undefined && options.words === undefined) {
    refuseListOptions(options);
    const language = options.dict
      ? (await chooseDictionary(options)).dictionary.language
      : options.lang;
    process.stdout.write(`${gridWithNumber(language ?? "en", parseGridNumber(which))}\n`);
  } else if (which === undefined && options.words !== undefined) {
    const { dictionary } = await chooseDictionary(options);
    const grids = gridsFor(readOwnWords(options.words, dictionary, options), dictionary, options);
    process.stdout.write(grids.map(({ grid }) => `${grid}\n`).join(""));
  } else {
    throw new Error("Give one of these: a number, today, a date, or --words FILE.");
  }
}
