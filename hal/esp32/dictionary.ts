// The dictionaries in Storage, read where they lie.

import {
  appendixBytes,
  type Dictionary,
  foldChecksum,
  languageField,
} from "../../firmware/core/dictionary.js";
import { type Appendix, Format, Header, Trailer } from "../../firmware/core/dictionary-format.js";
import type { Language } from "../../firmware/core/language.js";
import { fieldAt } from "../../firmware/core/lookup.js";

/** Listing Storage is slow, and only an install changes it. */
let dictionaryNames: string[] | undefined;

export function installedLanguages(): Language[] {
  dictionaryNames = dictionaryNames || require("Storage").list(/\.dict$/);
  return dictionaryNames.map((name) => name.split(".")[0]);
}

export function openStoredDictionary(language: Language): Dictionary | "missing" | "damaged" {
  const file = require("Storage").read(language + ".dict");
  if (!file) return "missing";
  const bytes = new Uint8Array(E.toArrayBuffer(file));
  return fieldAt(bytes, Header.MagicStart) === Format.MagicStart &&
    fieldAt(bytes, Header.MagicEnd) === Format.MagicEnd &&
    fieldAt(bytes, Header.Version) === Format.Version &&
    fieldAt(bytes, Header.Language) === languageField(language) &&
    fieldAt(bytes, Header.FileBytes) === bytes.length
    ? { language, listId: fieldAt(bytes, Header.ListId), bytes }
    : "damaged";
}

export function readAppendix(language: Language): Appendix | null {
  const dictionary = openStoredDictionary(language);
  if (typeof dictionary === "string") return null;
  const bytes = dictionary.bytes;
  const length = appendixBytes(bytes);
  const start = bytes.length - Trailer.Bytes - length;
  if (!length || start < 0) return null;
  const text = require("Storage").read(language + ".dict", start, length) as ByteString;
  const isWhole = (E.CRC32(text) & Trailer.CrcBits) === fieldAt(bytes, bytes.length - Trailer.Crc);
  return isWhole ? (JSON.parse(text) as Appendix) : null;
}

export function startChecksum(language: Language): () => boolean | undefined {
  const dictionary = openStoredDictionary(language);
  let offset = Header.Checksum + Format.FieldBytes;
  let checksum = 0;
  return () => {
    if (typeof dictionary === "string") return false;
    if (offset >= dictionary.bytes.length)
      return checksum === fieldAt(dictionary.bytes, Header.Checksum);
    const block = require("Storage").read(language + ".dict", offset, Format.ChecksumBlockBytes);
    checksum = foldChecksum(checksum, E.CRC32(block as ByteString));
    offset += Format.ChecksumBlockBytes;
    return undefined;
  };
}
