// A graph in, a whole file out. No Node here.

import { languageField } from "../firmware/core/dictionary.js";
import { Format, Header } from "../firmware/core/dictionary-format.js";
import type { Language } from "../firmware/core/language.js";
import { endingFor, type Kit } from "./appendix.js";
import { buildDawg } from "./dawg.js";
import { encodeDawg, MAX_FILE_BYTES } from "./encode.js";
import { checksumOf, writeField } from "./fields.js";
import type { GradedWord } from "./graph.js";

/** An edge takes at least a byte, and on average about two. */
const MAX_EDGES = MAX_FILE_BYTES >> 1;

/** `words` are sorted and distinct, in the board's faces. Null if they outgrow the format. */
export function packGraph(words: Iterable<GradedWord>): Uint8Array | null {
  const dawg = buildDawg(words, MAX_EDGES);
  return dawg && encodeDawg(dawg);
}

/** `graph` begins with room for the header, in which only the root is kept. */
export function seal(graph: Uint8Array, language: Language, listId: number, kit: Kit): Uint8Array {
  const ending = endingFor(kit);
  const file = new Uint8Array(graph.length + ending.length);
  file.set(graph);
  file.set(ending, graph.length);
  writeField(file, Header.MagicStart, Format.MagicStart);
  writeField(file, Header.MagicEnd, Format.MagicEnd);
  writeField(file, Header.Version, Format.Version);
  writeField(file, Header.Language, languageField(language));
  writeField(file, Header.FileBytes, file.length);
  writeField(file, Header.ListId, listId);
  writeField(file, Header.Checksum, checksumOf(file));
  return file;
}
