// A packed dictionary that has been opened.

import { Header, Label, Link, Trailer } from "./dictionary-format.js";
import type { Faces } from "./grid.js";
import type { Language } from "./language.js";
import { fieldAt, follow } from "./lookup.js";

export interface Dictionary {
  readonly language: Language;
  /** 0 for a shipped list; otherwise a 24-bit hash of the words. */
  readonly listId: number;
  /** The whole file. On the board this is a view of the flash. */
  readonly bytes: Uint8Array;
}

/** A language's letters as a header field. */
export function languageField(language: Language): number {
  return language.charCodeAt(0) | (language.charCodeAt(1) << 8) | (language.charCodeAt(2) << 16);
}

/** The checksum after one more block. It starts at 0. */
export function foldChecksum(checksum: number, blockCrc: number): number {
  return (checksum * 31 + (blockCrc >>> 0)) % 16777213;
}

/**
 * The `Grade` of the board's faces. Interpreted, a letter can take as long as a key press, so
 * `meanwhile` is called at each.
 */
export function gradeOf(dictionary: Dictionary, faces: Faces, meanwhile?: () => void): number {
  let link = fieldAt(dictionary.bytes, Header.Root);
  for (const face of faces) {
    if (meanwhile) meanwhile();
    link = follow(dictionary.bytes, link, face.charCodeAt(0) & Label.Letter);
  }
  if (meanwhile) meanwhile();
  return link & Link.Grade;
}

export function appendixBytes(file: Uint8Array): number {
  return fieldAt(file, file.length - Trailer.AppendixBytes);
}
