// What the global `boggle` offers on the serial console. These names are a contract, so the
// build leaves them as they are.

import type { Alphabet, Language } from "../core/language.js";
import type { PastRound } from "../core/ranks.js";
import type { Outcome, Refusal } from "../game/terms.js";

export type ScreenName =
  | "starting" // booting, or deciding whether a jolt was a shake
  | "language" // a new device asks EN or FR
  | "idle"
  | "lobby" // how phones join; in place of idle when a table uses them
  | "rolling"
  | "ready"
  | "countdown" // 3-2-1 before a table round
  | "playing"
  | "paused"
  | "results" // solo score, and the missed or own words
  | "gathering" // waiting for the phones' lists
  | "counting" // a table checks words and keys in points, or traces its lists
  | "points" // one player's points, on digit keys
  | "list" // one player's traced list
  | "ranking" // a table round's scores, shared words and missed words
  | "standings"
  | "menu"
  | "number" // a setting or a grid's number, on digit keys
  | "confirm"
  | "records"
  | "history" // the last solo rounds, as a chart
  | "roster" // each player's initial and handicap
  | "initial" // a player's initial, on letter keys
  | "selftest"
  | "fault"; // it crashed at every start, and has stopped. The status has no other field

/** Machine code, unless that has failed on this board. */
export type SolverMode = "native" | "interpreted";

export interface Status {
  screen: ScreenName;
  /** How far the game has got, whatever screen is on show. */
  stage: "idle" | "ready" | "playing" | "paused" | "counting" | "scored";
  /** Sixteen lower-case letters, `q` for Qu, even while hidden; null before a roll. */
  grid: string | null;
  /** Rounded up: the full length before START, 0 after the buzzer, null with no limit. */
  secondsLeft: number | null;
  /** The words that count so far, in entry order, and their points. */
  words: string[];
  score: number;
  /** For the current dictionary and rules. */
  best: number;
  /** Null until the grid is solved. */
  possibleWords: number | null;
  possiblePoints: number | null;
  /** How many of those words are everyday ones. */
  everydayWords: number | null;
  /** Alone, how many of those were found, and the rank that this earns; otherwise null. */
  everydayFound: number | null;
  rank: "rookie" | "good" | "great" | "expert" | "master" | "genius" | "perfect" | null;
  /** Null for a grid that has none. */
  gridNumber: number | null;
  /** False for practice, for a grid played before and after a hint, which set no record. */
  isRanked: boolean;
  solver: SolverMode;
  language: Language;
  dictionary: "ok" | "missing" | "damaged";
  /** The cells being traced; null where the keys do not trace. */
  path: number[] | null;
  players: number;
  /** Each player's points in this round; null for a player not counted yet. */
  points: (number | null)[];
  /** Null unless a series is under way, or has just ended. */
  series: {
    format: "rounds" | "target" | "time" | "wins";
    /** Rounds, points or minutes. */
    goal: number;
    roundsPlayed: number;
    secondsPlayed: number;
    totals: number[];
    wins: number[];
    /** Player numbers, from 1; empty until the series is decided. */
    winners: number[];
  } | null;
  /** Null unless the phones' network is open. */
  phones: {
    network: string;
    password: string;
    /** Player numbers, from 1: those with a phone, and those of them whose lists are missing. */
    seated: number[];
    awaited: number[];
  } | null;
  accelerometer: "LIS3DH" | "MPU-6050" | null;
  /** Null on USB with no cell. */
  batteryVolts: number | null;
  /** The cause of the last crash, kept until the next one or a reset. */
  lastCrash: string | null;
  /** False when the saves come from a newer firmware, which this one leaves untouched. */
  saving: boolean;
}

export type { PastRound };

export interface EnteredWord {
  word: string;
  /** Null while verdicts are withheld. A shared word is one that another list cancels. */
  verdict: "accepted" | "shared" | "repeated" | "short" | "unknown" | null;
  points: number;
  /** The other players who have a shared word, from 1. */
  sharedWith: number[];
  /** Why a real word scores nothing: only everyday ones count, a hint spelt it out, or time was up. */
  note: "rare" | "hinted" | "late" | null;
}

export interface Sheet {
  /** An initial, or the player's number. */
  name: string;
  /** Null until the player is counted, and while verdicts are withheld. */
  points: number | null;
  /** A phone's are secret until every list is in. */
  words: EnteredWord[];
  /** Whether their phone sent some well after the buzzer. */
  isLate: boolean;
  /** Those that their phone sent after the table had confirmed the round. They do not count. */
  lostWords: string[];
  /** The name that their phone gave, as UTF-8 in hexadecimal; empty with no phone. */
  phoneName: string;
}

export interface MissedPage {
  /** Everyday words come first. None is rude. */
  words: { word: string; points: number; isEveryday: boolean; path: number[] }[];
  /** Where the next page starts; null after the last. */
  next: number | null;
}

/** The everyday words that are still to find. A word with several paths is counted along one. */
export interface WordsLeft {
  total: number;
  /** Shortest first, without the lengths that have none. */
  byLength: { letters: number; words: number }[];
  /** For each of the sixteen cells, how many start there. */
  byCube: number[];
  /** The cells that none of them needs. */
  usedUp: number[];
}

export interface SettingState {
  name: string;
  value: string | number;
  /** Those that can be had now. A number has `highest` instead: it goes from 1 up to that. */
  choices?: string[];
  highest?: number;
}

/** What the player is being asked: the screen's name, or a finer one. */
export type Prompt =
  | ScreenName
  | NonNullable<Details["topic"]>
  | "writing"
  | "writing-on-phones"
  | "playing-with-hints"
  | "paused-find-all"
  | "paused-looking"
  | "confirmed"
  | "confirmed-lists";

/** The screen on show, for a front that works its keys. */
export interface View {
  prompt: Prompt;
  /** What each cube's key is for: an item of the menu, a digit, a letter, "yes" and so on; or "". */
  keys: string[] | null;
  /** Both are null outside the menu. Pages count from 0. */
  selectedKey: number | null;
  page: number | null;
  /** Whether holding ENTER would. */
  opensMenu: boolean;
}

export type RefusalCode = `${Refusal}`;

/** Without `mayDiscard`, a move that would end a round or a series is refused. */
export interface Moves {
  set(name: string, value: string | number, mayDiscard?: boolean): Outcome;
  /** Sixteen faces, or a grid's number. Either can set a record only the first time. */
  lay(grid: string | number, mayDiscard?: boolean): Outcome;
  replay(): Outcome;
  /** As a shake does, between rounds. The stage is `ready` once the cubes have landed. */
  roll(): Outcome;
  start(): Outcome;
  /** A word, as its cells from 0: alone during the round, or at a table for the player in turn. */
  submit(path: number[]): Outcome;
  /** The cells so far of a word that is not submitted yet. It counts if the buzzer comes first. */
  trace(path: number[]): Outcome;
  pause(): Outcome;
  resume(): Outcome;
  end(): Outcome;
  /** A find-all round is kept, in place of any other in its language. */
  abandon(mayDiscard?: boolean): Outcome;
  /** Goes on with a scored round, with hints and no clock. `end` or `abandon` returns to its score. */
  "keep-looking"(): Outcome;
  /** The next, where the rules give hints. `details()` has it. */
  hint(): Outcome;
  /** The rest are a table's count. These three are for the player in turn. */
  points(scored: number): Outcome;
  remove(word: string): Outcome;
  overrule(word: string): Outcome;
  /** To the next player, or after the last to the scores. */
  pass(): Outcome;
  reopen(player: number): Outcome;
  confirm(): Outcome;
}

/** What the LEDs can only abbreviate, for a front that has more room. */
export interface Details {
  /** Which words a review is showing, or what a question asks. */
  topic: "missed" | "entered" | "reset" | "end-series" | "replace-kept" | null;
  /** The player being counted, from 1. */
  turn: number | null;
  /** Whether the last round is scored; at a table, confirmed. */
  isFinished: boolean;
  /** Whether a table counts that round from its lists, and not from points that are keyed in. */
  countsLists: boolean;
  withholdsVerdicts: boolean;
  /** Whether the player may keep looking, or is. Meanwhile `everydayFound` and `rank` count late words too. */
  looking: "offered" | "under-way" | null;
  hasHints: boolean;
  /** Whether turning find-all on would bring back a round with words. */
  hasKeptRound: boolean;
  /** The last hint about a word not found yet: its length, and as much of its path as is given away. */
  hint: { letters: number; cells: number[] } | null;
  /** Each player's entries in that round, in order. */
  lists: EnteredWord[][];
  /** By the names, and with the values, that `set` takes. */
  settings: Record<string, string | number>;
  /** How to bring what a player types down to faces. */
  alphabet: Alphabet;
  hasOwnDictionary: boolean;
  /** The other one, at a table that plays in two. */
  secondLanguage: Language | null;
  /** The numbered grids played to the end, in the order of the languages: see core/number-set.ts. No. 1 is member 0. */
  finished: string[];
}

/** How `boggle check` plays with nobody there, on saves of its own. */
export interface Trial {
  isOn: boolean;
  /** Reboots into a trial: as a new device, or with the trial's saves. `E.reboot()` ends it. */
  restart(keepsItsSaves: boolean): void;
  /** Presses keys, numbered as in hal/terms.ts. Gives the most JsVars in use after any of them. */
  press(keys: number[]): number;
}

export interface BoggleConsole {
  status(): Status;
  details(): Details;
  view(): View;
  settings(): SettingState[];
  /** Players count from 1. Null if there is no such player. */
  sheet(player: number): Sheet | null;
  /** Up to twenty words that nobody entered, or null before the score. The grid then sets no more records, and the player cannot keep looking. */
  missed(from?: number, count?: number): MissedPage | null;
  /** Null at a table, before START, while verdicts are withheld, and until the grid is solved. */
  wordsLeft(): WordsLeft | null;
  /** Whether it would count, path aside. Null during a table's round. */
  isWord(word: string): boolean | null;
  /** What submitting it would come to, path aside. Null unless a round alone is in play. */
  verdict(word: string): EnteredWord | null;
  /** Gives nothing if the move was made, and otherwise why not. */
  move<Name extends keyof Moves>(name: Name, ...given: Parameters<Moves[Name]>): RefusalCode | void;
  /** Lays sixteen faces, hidden, `q` for Qu. It counts as a roll; if seen before, as a replay. */
  deal(letters: string, isSeenBefore?: boolean): void;
  /** Lays that numbered grid of the language in use. If it cannot, it gives the reason. */
  grid(number: number): string | undefined;
  /** The last 30 solo rounds, oldest first. */
  history(): PastRound[];
  /** Chooses the language as the menu does. */
  language(code: Language): void;
  /** Changes a setting as the menu does, without asking. If it cannot, it gives the reason. */
  set(name: string, value: string | number): string | undefined;
  /** Chooses for good; machine code must still prove itself. It gives the mode that results. */
  solver(mode: SolverMode): SolverMode;
  selfTest(): void;
  trial(): Trial;
  bench(): void;
}
