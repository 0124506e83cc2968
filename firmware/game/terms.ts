// The names that the game and its users agree on.

export const enum Stage {
  /** No round has been played, or it was abandoned. */
  Idle,
  /** The cubes lie face down. */
  Ready,
  Playing,
  Paused,
  /** At a table, from the buzzer until the scores are confirmed. */
  Counting,
  Scored,
}

/** Why a move was not made. */
export const enum Refusal {
  WrongStage = "wrong-stage",
  /** These three go ahead when the move is told that it may discard. */
  EndsRound = "ends-round",
  EndsSeries = "ends-series",
  EndsKeptRound = "ends-kept-round",
  BadValue = "bad-value",
  NotInstalled = "not-installed",
  NeedsTimeLimit = "needs-time-limit",
  NoGrids = "no-grids",
  NoPath = "no-path",
  TooShort = "too-short",
  NoRoom = "no-room",
  SeatTaken = "seat-taken",
}

/** What a move gives: nothing if it was made. */
export type Outcome = Refusal | void;

/** Those up to `Hinted` count as found. */
export const enum Verdict {
  Accepted,
  /** A hint spelt it out, so it scores nothing. */
  Hinted,
  /** Another player's list cancels it. */
  Shared,
  Repeated,
  TooShort,
  Unknown,
  /** A word, but only everyday ones count. */
  Rare,
  /** It would count, but the list is full. */
  NoRoom,
  /** Until the buzzer. */
  Withheld,
}

export const enum Mode {
  Solo,
  FindAll,
  Table,
}

/** How far the last round has got. A roll for the next one leaves this as it is. */
export const enum Phase {
  None,
  /** Started, and perhaps paused. */
  Running,
  Counting,
  Finished,
}

/** Going on after the buzzer, alone. The phase stays `Finished`, so the score does not change. */
export const enum Looking {
  Stopped,
  UnderWay,
  FoundAll,
}

/** What a table does besides entering a player's points or words. */
export const enum Turn {
  CheckWords = -1,
  Confirm = 8,
}

/** How a player's keyed points stand. */
export const enum Entry {
  /** A digit is added to the number. */
  Typing,
  /** A digit replaces the number. */
  Offered,
  /** The same, after a step back from the next player. */
  SteppedBack,
}

export const enum Handicap {
  None,
  /** Then four letters, and five. */
  ShortestThree,
  /** No other player's list cancels their words. */
  Safe = ShortestThree + 3,
}

/** Save IDs: a setting's position in the saves. */
export const enum Setting {
  Players,
  SeriesFormat,
  SeriesGoal,
  PlayOffTies,
  Language,
  Cubes,
  RoundLength,
  VerdictsAtBuzzer,
  TraceLists,
  Practice,
  FairDeal,
  Sound,
  Brightness,
  EverydayOnly,
  /** Letters above the usual three. */
  ExtraLetters,
  Grids,
  FindAll,
  Bilingual,
  /** One for each player: 0, or a letter from 1. */
  FirstInitial,
  FirstHandicap = FirstInitial + 8,
  Phones = FirstHandicap + 8,
  /** Every save ID is below this. */
  Limit = 48,
}

export const enum Bilingual {
  Off,
  /** With the first other language that is installed. */
  On,
  /** Plus a `languageId`: with that one. */
  FirstLanguage,
}

export const enum RoundLength {
  NinetySeconds,
  ThreeMinutes,
  NoLimit,
}

export const enum Grids {
  Normal,
  Easy,
  Numbered,
}
