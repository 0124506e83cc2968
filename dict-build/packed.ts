// Opens a packed dictionary on the desktop or in a browser, trusting nothing in it.

import { type Dictionary, gradeOf } from "../firmware/core/dictionary.js";
import { Format, Header, Label, Link } from "../firmware/core/dictionary-format.js";
import type { Faces } from "../firmware/core/grid.js";
import { fieldAt, linkOf } from "../firmware/core/lookup.js";
import { isLanguageCode } from "../host/languages.js";
import { alphabetOf, graphBytes, PLAIN_KIT, readKit } from "./appendix.js";
import { checksumOf } from "./fields.js";
import { format1Graph } from "./format-1.js";
import { type GradedWord, type Graph, type GraphEdge, isSound, wordsOf } from "./graph.js";
import { packGraph, seal } from "./seal.js";
import { toBoardFaces } from "./word-list/spelling.js";

function graphOf(file: Uint8Array): Graph {
  return {
    root: fieldAt(file, Header.Root) >> Link.NodeShift,
    edgesOf(node): GraphEdge[] | null {
      const edges: GraphEdge[] = [];
      for (let at = node, label: number = Label.More; node && label & Label.More;) {
        label = file[at];
        at += 1 + (label >> Label.SizeShift);
        if (node < Header.Table || at > file.length || edges.length === Label.MostEdges)
          return null;
        const link = linkOf(file, at, label >> Label.SizeShift);
        edges.push({
          letter: label & Label.Letter,
          grade: link & Link.Grade,
          target: link >> Link.NodeShift,
        });
      }
      return edges.sort((a, b) => a.letter - b.letter);
    },
  };
}

/** Verifies a whole file, and brings it to the current format. `name` is what an error calls it. */
export function openPacked(bytes: Uint8Array, name: string): Dictionary {
  const refusal = (cause: string): Error =>
    new Error(`${name} ${cause}. Pack its word list with "boggle dict build".`);
  const field = (at: Header): number => fieldAt(bytes, at);

  if (
    field(Header.MagicStart) !== Format.MagicStart ||
    field(Header.MagicEnd) !== Format.MagicEnd
  ) {
    throw refusal("is not a packed dictionary");
  }
  if (bytes.length < Header.Table) throw refusal("is cut short within its header");
  const version = field(Header.Version);
  if (version < 1 || version > Format.Version) {
    throw refusal(`has format version ${version}, and this program reads up to ${Format.Version}`);
  }
  const isOld = version === 1;
  const statedBytes = field(Header.FileBytes) * (isOld ? Format.FieldBytes : 1);
  if (bytes.length !== statedBytes) {
    const fault = bytes.length < statedBytes ? "is cut short" : "is too long";
    throw refusal(`${fault}: it has ${bytes.length} bytes, and its header says ${statedBytes}`);
  }
  if (field(Header.Checksum) !== checksumOf(bytes))
    throw refusal("is damaged: its checksum does not match");
  const code = bytes.subarray(Header.Language, Header.Language + Format.FieldBytes);
  const language = String.fromCharCode(...code).replace(/\0$/, "");
  if (!isLanguageCode(language)) throw refusal("is damaged: it names no language");
  const hasEnding = version === Format.Version;
  const graphEnd = hasEnding ? graphBytes(bytes) : bytes.length;
  const kit = hasEnding ? graphEnd >= Header.Table && readKit(bytes) : PLAIN_KIT;
  if (!kit) throw refusal("is damaged: its alphabet or its cubes are malformed");

  const stored = bytes.subarray(0, graphEnd);
  const graph = isOld ? format1Graph(stored) : graphOf(stored);
  const current =
    isSound(graph, kit.alphabet.letters) && (isOld ? packGraph(wordsOf(graph, "")) : stored);
  if (!current) throw refusal("is damaged: its graph is not that of a word list");
  // Sealed afresh, so that the board gets no picture but our own.
  const listId = field(Header.ListId);
  return { language, listId, bytes: seal(current, language, listId, kit) };
}

/** Every word, sorted, in its real spelling. */
export function listGradedWords(dictionary: Dictionary): Iterable<GradedWord> {
  return wordsOf(graphOf(dictionary.bytes), alphabetOf(dictionary).letters);
}

/** The same without their grades. */
export function* listWords(dictionary: Dictionary): Iterable<string> {
  for (const { word } of listGradedWords(dictionary)) yield word;
}

export function hasWord(dictionary: Dictionary, faces: Faces): boolean {
  return gradeOf(dictionary, toBoardFaces(faces, alphabetOf(dictionary))) > 0;
}
