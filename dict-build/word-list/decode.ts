// A word list's bytes as clean text, or the reason why they are not a list.

import { isUtf8 } from "node:buffer";
import type { Language } from "../../firmware/core/language.js";
import { decodeText } from "../../host/text.js";
import { quoted, Refusal } from "./refusal.js";

const MARKUP = /^\s*(\{\\rtf|<(\?xml|!doctype|!--|[a-z]+[\s>][^]*<\/[a-z]))/i;
/** What accents become in the wrong encoding. Folded, TÃªTE and CAFŽ would pass for words. */
const GARBLED = /Ã[¡-¿Ÿ]|Å“|[\0\x80-\x9f\ufffd]|[a-z][ŽŠÏÎ‚ˆ½]|Ž[a-z]|½[a-z]{2}|ƒ[A-Z]/;
/** These have letters that no Western code page has, and so an encoding of their own. Some have Ž. */
const NOT_WESTERN = "az bs cs cy eo et hr hu lt lv mt pl ro se sk sl sr tr".split(" ");

/** Every line ends with \n, and invisible characters are gone. */
export function listText(bytes: Uint8Array, encoding?: string, language: Language = "en"): string {
  const lines = decodeText(bytes, encoding).replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n");
  const text = lines.replace(/\p{Cf}|^ï»¿|\cZ$/gu, "").normalize("NFC");
  if (MARKUP.test(text.slice(0, 4096))) {
    throw new Refusal("is a web page, XML or rich text. Save its words as plain text or CSV.");
  }
  const isUnicode = isUtf8(bytes) || bytes.includes(0);
  const suspect = !NOT_WESTERN.includes(language) ? GARBLED : isUnicode ? /\ufffd/ : /\P{ASCII}/u;
  const at = encoding === undefined ? text.search(suspect) : -1;
  if (at < 0) return text;
  const [line] = text.slice(Math.max(text.lastIndexOf("\n", at) + 1, at - 12)).split("\n", 1);
  const remedy =
    "Export it again as UTF-8, or give its --encoding, such as macintosh, cp850 or windows-1250.";
  throw new Refusal(`has garbled characters, as in ${quoted(line)}. ${remedy}`);
}
