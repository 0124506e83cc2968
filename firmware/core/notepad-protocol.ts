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
  /** Each player's total in a series that was ended early; empty at any other time. */
  EndedSeries,
  /** Each seat's name, as UTF-8 in hexadecimal, and any plain form after a semicolon. Commas part them. */
  Names,
  OwnList,
  /** JSON: the points, the series' format and goal, and the values of its `Standing`. */
  Scores,
  /** A digit for each entry, its `Verdict`, and a comma between players. */
  Verdicts,
  /** Every player's, run together. */
  Lists,
}

/** An address cannot hold the board's faces after Z, so it has digits for them. */
export const enum FaceDigit {
  CodeOffset = 120,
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
  PlainNameLetters = 8,
  WordsInARequest = 12,
  /** A phone that is still there asks again sooner than this. */
  SilentSeconds = 3,
  /** How long a request for the state may be held, if nothing changes. */
  HeldSeconds = 15,
}
