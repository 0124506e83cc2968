// Every way to read the game. None of these changes it.

export { installedLanguages } from "../../hal/device/files.js";
export { canSave } from "../kernel/journal.js";
export type { Deal } from "./dealing.js";
export { stage } from "./flow.js";
export { guestLanguage } from "./guest.js";
export { fullNameOf, handicapOf, nameOf, shortestFor, shortestWith } from "./handicaps.js";
export { currentHint, type Hint } from "./hints.js";
export { isHourglassRunning, secondsLeft } from "./hourglass.js";
export { hasKeptRound } from "./kept-round.js";
export { enteredBytes, listOf, listsEdition } from "./lists.js";
export { canKeepLooking } from "./looking.js";
export { finishedSets, hasNumberedGrids, nextNumber } from "./numbered.js";
export { phones, type PhoneServer, type Roster } from "./phones.js";
export { currentRecord } from "./records.js";
export { round, roundEdition, savedPoints, trayGrid } from "./round.js";
export {
  awaitedAmong,
  listShareBytes,
  networkName,
  networkPassword,
  ownList,
  hasStandIns,
  seatedPlayers,
  seating,
  seatNames,
  seatOf,
  takesWordsFrom,
} from "./seats.js";
export {
  currentStanding,
  endedSeries,
  hasSeries,
  isSeriesDecided,
  isSeriesUnderWay,
  secondsAtConfirmation,
  secondsPlayed,
  standingValues,
} from "./series.js";
export { highestNumber, lossFromChanging, refusalOfValue } from "./setting-changes.js";
export { handicapRow, initialRow, type SettingRow, settingTable } from "./setting-table.js";
export { currentLanguage, hasSettings, rules, settings } from "./settings.js";
export {
  areVerdictsWithheld,
  checkWord,
  isCounted,
  missedPath,
  roundPoints,
  type SheetEntry,
  sheetOf,
} from "./sheet.js";
export { everydayTotal, hasFoundAll, pastRounds, soloTally, verdictOnNext } from "./solo.js";
export { isSolved, solution } from "./solving.js";
export { playerInTurn, tablePoints } from "./table.js";
export { lastPath, tracedPath } from "./trace.js";
export {
  holdersOf,
  isCancelledFor,
  listCount,
  pointsWith,
  verdictOn,
  wordsThatCount,
} from "./verdicts.js";
export { alphabet, dictionary, dictionaryState, facesOfLetters, lettersOf } from "./words.js";
export { canCountWordsLeft, countWordsLeft, type WordsLeft } from "./words-left.js";
