// Words in, a packed dictionary out.

import { Grade } from "../firmware/core/dictionary-format.js";
import { CELL_COUNT } from "../firmware/core/grid.js";
import type { Alphabet, Language } from "../firmware/core/language.js";
import { MIN_WORD_LETTERS } from "../firmware/core/scoring.js";
import { crc32 } from "../host/crc32.js";
import { isLanguageCode } from "../host/languages.js";
import { faultOfKit } from "./appendix.js";
import { makeCubes } from "./cubes.js";
import { MAX_FILE_BYTES } from "./encode.js";
import { type GradedWord, MAX_WORDS } from "./graph.js";
import { builtInAlphabet, cubeSetsOf } from "./locale.js";
import { packGraph, seal } from "./seal.js";
import { toBoardFaces, whyUnplayable } from "./word-list/spelling.js";

export interface WordList {
  language: Language;
  /** Playable spellings in the alphabet, with their real "qu". Any order; repeats are allowed. */
  words: Iterable<string>;
  /** Unless given, a built-in language's, or else A to Z. */
  alphabet?: Alphabet;
  /** The everyday words. Without it, every word is one. */
  common?: ReadonlySet<string>;
  /** The everyday words that are often said, which review prefers. */
  frequent?: ReadonlySet<string>;
  /** Words that count, but that the device never volunteers. */
  vulgar?: ReadonlySet<string>;
  /** One of the project's own lists, whose best scores outlive a change to its words. */
  shipped?: boolean;
}

function requirePlayable(word: string, alphabet: Alphabet): void {
  if (!whyUnplayable(word, alphabet)) return;
  const letters = ["a to z", ...alphabet.letters].join(", ");
  throw new Error(
    `Cannot pack ${JSON.stringify(word)}: a word has ${MIN_WORD_LETTERS} or more letters ` +
      `from ${letters}, fits on ${CELL_COUNT} cubes, and has a u after every q.`,
  );
}

function gradeOf(word: string, { common, frequent, vulgar }: WordList): Grade {
  if (vulgar?.has(word)) return Grade.NeverOffered;
  if (common && !common.has(word)) return Grade.Rare;
  return frequent?.has(word) ? Grade.Frequent : Grade.Everyday;
}

function* graded(sortedWords: string[], list: WordList, alphabet: Alphabet): Generator<GradedWord> {
  for (const word of sortedWords) {
    requirePlayable(word, alphabet);
    yield { word: toBoardFaces(word, alphabet), grade: gradeOf(word, list) };
  }
}

function listIdOf(sortedWords: string[]): number {
  return (crc32(new TextEncoder().encode(sortedWords.join())) % 0xffffff) + 1;
}

/** The same words always give the same bytes. A language that is not built in gets cubes made for them. */
export function packDictionary(list: WordList): Uint8Array {
  const { language, alphabet = builtInAlphabet(language) } = list;
  const [usual] = cubeSetsOf(language);
  const cubes = usual && usual.saveId === undefined ? usual.faces.split(" ") : [];
  const fault = isLanguageCode(language)
    ? faultOfKit({ alphabet, cubes })
    : "a code is two or three small letters";
  if (fault) throw new Error(`Cannot pack the language ${JSON.stringify(language)}: ${fault}.`);
  // Every q has its u, and own letters follow z in Unicode too, so spellings and faces sort alike.
  const words = [...list.words].sort().filter((word, i, all) => word !== all[i - 1]);
  const graph = words.length <= MAX_WORDS && packGraph(graded(words, list, alphabet));
  if (!graph) {
    throw new Error(
      `These ${words.length.toLocaleString("en")} words outgrow a packed dictionary, which holds ` +
        `${MAX_FILE_BYTES.toLocaleString("en")} bytes. Shorten the list, longest words first.`,
    );
  }
  const listId = list.shipped ? 0 : listIdOf(words);
  const bytes = seal(graph, language, listId, { alphabet, cubes });
  if (usual) return bytes;
  const made = makeCubes({ language, listId, bytes }, words);
  return seal(graph, language, listId, { alphabet, cubes: made });
}
