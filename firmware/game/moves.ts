// Every way to change the game. Screens, the console and the phones have no other. A move that can
// be refused gives an `Outcome`. One that would discard something says what, unless told that it may.

import { loadTask } from "../kernel/overlays.js";
import type { SettingRow } from "./setting-table.js";
import type { Outcome } from "./terms.js";

export { startDeal } from "./dealing.js";
export {
  abandonRound,
  closeGame,
  endRound,
  pauseRound,
  resumeRound,
  startRound,
  turnToStandings,
  turnTray,
} from "./flow.js";
export { takeHint } from "./hints.js";
export { layGrid, layLetters, layNumber, putRollAside, replay } from "./laying.js";
export { forgetPhones, openPhones } from "./phones.js";
export {
  beginSitting,
  closeLists,
  endGathering,
  freeSeat,
  noteLateList,
  reclaimSeat,
  strikeWord,
  takeSeat,
  writeWords,
} from "./seats.js";
export { chooseFirstLanguage, resetEverything } from "./setting-changes.js";
export { showAnswers } from "./sheet.js";
export { closeIfComplete, submitWord } from "./solo.js";
export {
  addToList,
  confirmScores,
  goBackAPlayer,
  keyInPoints,
  overrule,
  passTurn,
  removeFromList,
  reopen,
} from "./table.js";
export {
  clearTrace,
  dropCube,
  dropTrace,
  offerPath,
  recallLastPath,
  takeWord,
  traceCube,
} from "./trace.js";

/** A task, since it entails so much code, and many screens would each need a copy. */
export function changeSetting(row: SettingRow, value: number, mayDiscard?: boolean): Outcome {
  return loadTask("change")(row, value, mayDiscard);
}

/** After the buzzer, while `canKeepLooking`. The round is then paused, until `resumeRound`. */
export function keepLooking(): Outcome {
  return loadTask("look")();
}
