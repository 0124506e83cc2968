// What the firmware knows of the art. The pictures themselves are drawn in the files beside this
// one, and packed into Storage at build time.

/** The menu's, in the order of `Menu.Layout`. */
export const enum Icon {
  Players,
  Series,
  Goal,
  Tie,
  Language,
  Cubes,
  Time,
  Verdicts,
  Counting,
  Practice,
  FairDeal,
  Sound,
  Light,
  Replay,
  Records,
  Reset,
  Number,
  Grids,
  FindAll,
  History,
  Words,
  Shortest,
  KeepLooking,
  Roster,
  Bilingual,
  Phones,
  Count,
}

export const enum Menu {
  /** What each key is for, page after page. Scripts press keys by position, so none ever moves. */
  Layout = "players series goal tie language cubes time verdicts " +
    "counting practice fair-deal sound light replay records reset " +
    "number grids find-all history words shortest - keep-looking roster bilingual - - phones",
  Gap = "-",
}

/** A picture for a cell. */
export const enum Glyph {
  Blank,
  /** A to Z follow, so a letter's glyph is its character code & 31. Q's is Qu. */
  A,
  /** Five, whose pictures come with a dictionary. Without one, each is a chequer. */
  OwnLetters = A + 26,
  Digit0 = OwnLetters + 5,
  FaceDown = Digit0 + 10,
  /** Three pictures of a cube in the air. */
  Tumbling,
  Tick = Tumbling + 3,
  Cross,
  BackArrow,
  UpArrow,
  MenuKey,
  Crown,
  Hourglass,
  Shield,
  Dash,
  /** Every LED: what a picture that is no glyph is taken to draw. */
  Solid,
  /** Then a quarter full, and so on to full. */
  EmptyBattery,
  /** Each `Icon`. */
  MenuIcons = EmptyBattery + 5,
  /** 1 to 16, small. */
  Numbered = MenuIcons + Icon.Count,
  /** Added to any of the above: brighter, and with a dot in its last corner. */
  Lit = Numbered + 16,
}

/** `glyphs` holds each glyph's load, in LEDs of the usual brightness, and then each as an image for drawImage. */
export const enum GlyphFile {
  Count = 2 * Glyph.Lit,
  /** 8 by 8, one bit a pixel. Eight columns follow, the top pixel in the high bit. */
  ImageHeader = "\x08\x08\x01",
  ImageBytes = 11,
  FirstFontCode = 32,
  /** A lit cube's duty is so many times the others'. */
  LitDuty = 3,
}

/**
 * `en.text` and the like hold records padded with spaces, and then the menu's texts: each a line end,
 * its name, "=" and the text.
 */
export const enum TextFile {
  RecordBytes = 16,
  /** The counts that take a message's first form, a digit each. */
  SingularCounts = 0,
  FirstMessage,
}

/** Characters that the strip's font draws as pictures. */
export const enum Mark {
  Tick = "$",
  Cross = "#",
  Star = "*",
  Person = "@",
  Crown = "^",
  Play = ">",
  Enter = "]",
  NoLimit = "&",
  /** Any cube's key. */
  Key = "[",
}
