// What the handheld and the phones' page say to each other. See docs/contributing/phones.md.

export const enum Stage {
  Waiting,
  Playing,
  Paused,
  /** Just after the buzzer: the phones are handing their lists in. */
  Gathering,
  /** Some have not. What they send from now on is marked as late. */
  Missing,
  Counting,
  /** From here on, a report follows the state. */
  Scores,
  Confirmed,
}

/** The lines of a state. */
export const enum Line {
  Version,
  CurrentStage,
  /** From 0; -1 for a phone that has none. */
  Seat,
  Grid,
  MillisecondsLeft,
  /** The seats whose lists are missing, a bit each. */
  Awaited,
  /** The phone's own shortest word, and the length at which its list is full. */
  ShortestLetters,
  ListBytes,
  /** The language's `Alphabet` as JSON; empty for A to Z. */
  Alphabet,
  /** Each seat's name, as UTF-8 in hexadecimal, with commas between; empty for a free one. */
  Names,
  OwnList,
  /** JSON: the points, the series' format and goal, and the values of its `Standing`. */
  Scores,
  /** Two for each player: their list, and a `WordMark` for each entry. */
  FirstList,
}

/** An address cannot hold the board's faces after Z, so a grid in one has digits for them. */
export const enum FaceDigit {
  CodeOffset = 120,
}

export const enum WordMark {
  Counts = "+",
  Shared = "=",
  TooShort = "<",
  Unknown = "?",
}

export const enum Code {
  Ok = 200,
  Elsewhere = 302,
  Malformed = 400,
  NoSeat = 403,
  NotFound = 404,
  TooSlow = 408,
  /** The seat is taken, or the round takes no more words. */
  Conflict = 409,
  ListFull = 413,
  TooOften = 429,
  TooLong = 431,
}

export const enum Most {
  /** Exactly so many. */
  KeyDigits = 16,
  NameBytes = 24,
  WordsInARequest = 12,
  /** How long a request for the state may be held, if nothing changes. */
  HeldSeconds = 15,
}
