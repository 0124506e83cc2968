// A link to grids made from words: `find.html#words=CODE&lang=en`. The code is `grid grid|word word` and
// its checksum, in base 64, so that the words are out of sight and a link cut short is noticed.

import type { Grid } from "../firmware/core/grid.js";
import type { Language } from "../firmware/core/language.js";
import { crc32 } from "../host/crc32.js";
import { MAX_GIVEN_WORDS, type WordGrid } from "./from-words.js";

export interface OwnWords {
  grids: Grid[];
  words: string[];
}

const CHECK_DIGITS = 3;
const CONTENT = /^(\p{Ll}{16}(?: \p{Ll}{16})*)\|([\p{L}\p{M}]+(?: [\p{L}\p{M}]+)*)$/u;
/** Far above the longest list. */
const MOST_CHARACTERS = 40_000;

function withCheck(text: string): string {
  const check = crc32(new TextEncoder().encode(text)) % 36 ** CHECK_DIGITS;
  return check.toString(36).padStart(CHECK_DIGITS, "0") + text;
}

export function wordsHash(language: Language, grids: WordGrid[]): string {
  // In the alphabet's order, which tells nothing of where they lie.
  const words = [...new Set(grids.flatMap(({ words }) => words))].sort();
  const text = withCheck(`${grids.map(({ grid }) => grid).join(" ")}|${words.join(" ")}`);
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(text)));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#words=${code}&lang=${language}`;
}

function textOf(code: string): string {
  try {
    const bytes = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}

/** Null if the code is damaged. */
export function readWordsCode(code: string): OwnWords | null {
  const text = code.length > MOST_CHARACTERS ? "" : textOf(code);
  const content = text.slice(CHECK_DIGITS);
  const [, grids, words] = (CONTENT.exec(content) ?? []).map((part) => part.split(" "));
  const isWhole = grids && text === withCheck(content);
  return isWhole && Math.max(grids.length, words.length) <= MAX_GIVEN_WORDS
    ? { grids, words }
    : null;
}
