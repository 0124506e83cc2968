// `boggle sheet`: pages to print, as one HTML file.

import { chooseDictionary } from "../dict-build/dictionary-file.js";
import { spellingsOf } from "../dict-build/spellings.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import type { Puzzle } from "../fronts/sheet/links.js";
import { sheetFile } from "../fronts/sheet/sheet.js";
import { writeUserFile } from "../host/files.js";
import { wordsOn } from "../puzzles/from-words.js";
import { rudeWords } from "../puzzles/rude-words.js";
import { chosenGrids } from "./chosen-grids.js";
import { counted, say } from "./messages.js";
import { refuseToOverwrite } from "./outputs.js";
import { gridsFor, type OwnWordsOptions, readOwnWords, refuseListOptions } from "./own-words.js";

interface SheetOptions extends OwnWordsOptions {
  output: string;
  site?: string;
}

function siteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    throw new Error(
      `--site takes the address of a hosted game, such as https://example.org/boggle/.`,
    );
  }
  return url.origin + url.pathname.replace(/(\/|\/\w+\.html)?$/, "/");
}

/** The grids that were named, and then as many as the words that they lack need. */
function puzzlesFor(parts: string[], dictionary: Dictionary, options: SheetOptions): Puzzle[] {
  const named = chosenGrids(parts, dictionary);
  const words = options.words === undefined ? [] : readOwnWords(options.words, dictionary, options);
  const held = named.flatMap(({ grid }) => wordsOn(dictionary, grid, words).words);
  const left = words.filter((word) => !held.includes(word));
  const made = left.length ? gridsFor(left, dictionary, options) : [];
  return [...named, ...made].map((chosen) => ({
    ...chosen,
    ...wordsOn(dictionary, chosen.grid, words),
  }));
}

export async function runSheet(parts: string[], options: SheetOptions): Promise<void> {
  const { output, words, dict } = options;
  if (!/\.html?$/i.test(output)) {
    throw new Error(
      `Sheets are a web page, so end ${output} with .html. A browser can print it to PDF.`,
    );
  }
  if (words === undefined) refuseListOptions(options);
  refuseToOverwrite(output, [words, dict]);
  const site = options.site === undefined ? undefined : siteAddress(options.site);
  const { dictionary } = await chooseDictionary(options);
  const puzzles = puzzlesFor(
    parts.length || words !== undefined ? parts : ["today"],
    dictionary,
    options,
  );
  const spellings = spellingsOf.bind(null, dictionary.language);
  const rude = words === undefined ? undefined : rudeWords(dictionary);
  writeUserFile(output, sheetFile(puzzles, { dictionary, spellings, rude }, site));
  say(
    `Wrote ${output}: ${counted(puzzles.length, "sheet")}, and the answers. Print it from a browser.`,
  );
}
