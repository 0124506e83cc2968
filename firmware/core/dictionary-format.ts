// The packed dictionary: a minimal DAWG in edges of one to four bytes, which the board walks in
// place in flash. docs/contributing/dictionary-format.md explains it.

export const enum Format {
  Version = 3,
  /** "BOGDIC", in two fields. */
  MagicStart = 0x474f42,
  MagicEnd = 0x434944,
  /** The header and the table of links are little-endian fields of this size. */
  FieldBytes = 3,
  /** The checksum folds one CRC-32 a block, so that the board can check a block at a time. */
  ChecksumBlockBytes = 3072,
}

/** Where each field starts. */
export const enum Header {
  MagicStart = 0,
  MagicEnd = 3,
  Version = 6,
  /** Of every byte after this field. */
  Checksum = 9,
  Language = 12,
  FileBytes = 15,
  ListId = 18,
  /** A link. */
  Root = 21,
  /** The links that are used most, for edges to name by number. */
  Table = 24,
}

/** The first byte of an edge. A node is a run of edges. */
export const enum Label {
  /** A is 1, as in `charCode & Letter`. The language's own letters follow Z. */
  Letter = 31,
  /** Another edge of the same node follows. */
  More = 32,
  /** The top two bits count the bytes that follow: a link, or with fewer than 3 its number. */
  SizeShift = 6,
  MostEdges = 31,
}

/** Where an edge leads, and what the letters up to it spell. */
export const enum Link {
  Grade = 7,
  /** Above the grade is the node's offset, or 0 if no letter can follow. */
  NodeShift = 3,
  /** The offset counts from the end of the edge. */
  Relative = 1 << 23,
}

export const enum Grade {
  NoWord,
  /** It scores, but the device never volunteers it. */
  NeverOffered,
  Rare,
  Everyday,
  /** An everyday word that is often said. */
  Frequent,
}

/** A language's letters beyond A to Z. */
export const enum OwnLetter {
  Most = 5,
  /** The first one's character on the board, where a face is a byte. */
  FirstCode = 123,
}

/** The last two fields, counted back from the file's end. They describe the appendix before them. */
export const enum Trailer {
  /** The low 24 bits of its CRC-32, since it is read before the whole file has been checked. */
  Crc = 6,
  /** 0 for a language that needs none. */
  AppendixBytes = 3,
  Bytes = 6,
  CrcBits = 0xffffff,
}

/** What the firmware cannot know of a language. The file has it as JSON, in ASCII. */
export type Appendix = [
  alphabet: string,
  cubes: string,
  codePoints: number[],
  cellColumns: string[],
  stripColumns: string,
  stripWidths: string,
  glassFonts: [widths: string, base64Columns: string][],
];

export const enum Part {
  /** An `Alphabet`, as JSON again, which the board hands on as it is. */
  Alphabet,
  /** Sixteen, apart by spaces, in the board's faces. Empty if the firmware has a set for the language. */
  Cubes,
  /** The rest is of the own letters, in order. */
  CodePoints,
  CellColumns,
  StripColumns,
  StripWidths,
  GlassFonts,
}
