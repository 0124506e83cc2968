// Every task: code that is loaded for one job, and then dropped. Each export is a Storage file.

export { default as boot } from "./system/boot.js";
export { default as sleep } from "./system/sleep.js";
export { default as crash } from "./system/crash.js";

export { reviveAccelerometer as sensor } from "../hal/device/motion.js";
export { replayJournal as replay } from "./kernel/journal-replay.js";
export { search as solve } from "./core/search.js";
export { turnedGrid as turn } from "./core/turning.js";
export { startVerifying as verify } from "./game/verifying.js";
export { ownLetters as letters } from "./game/own-letters.js";
export { guestTask as guest } from "./game/guest.js";
export { pastRounds as history, settingTable as settings } from "./game/queries.js";
export { changeSetting as change, useLanguage as language } from "./game/setting-changes.js";
export { countLists as count, countWordByWord as recount } from "./game/counting.js";
export { resumeKeptRound as resume } from "./game/flow.js";
export { keepRound as keep } from "./game/kept-round.js";
export { migrateSaves as migrate } from "./game/migration.js";
export { fingerprintOf as fingerprint } from "./game/seen-grids.js";
export { currentStanding as standing } from "./game/series.js";
export { noteLateRound as note, submitWord as submit } from "./game/solo.js";
export { closeLooking as unlook, startLooking as look } from "./game/looking.js";
export { confirmScores as confirm, takeHint as hint } from "./game/moves.js";

export { default as phones } from "./phones/server.js";
export { answerLookUp as dns } from "./phones/dns.js";
export { join } from "./phones/joining.js";
export { noteLostWords as lost } from "./phones/lost-words.js";
export { makeReport as report } from "./phones/report.js";
export { readRoster as roster } from "./phones/roster.js";
export {
  beginSitting as sitting,
  endGathering as gathered,
  reclaimSeat as reclaim,
  strikeWord as strike,
} from "./game/moves.js";

export { default as bench } from "./console/bench.js";
export { default as details } from "./console/details.js";
export { default as move } from "./console/move.js";
export { default as selftest } from "./console/selftest.js";
export { default as choices } from "./console/settings.js";
export { default as sheet, verdict } from "./console/sheet.js";
export { default as shortcuts } from "./console/shortcuts.js";
export { default as solver } from "./console/solver.js";
export { default as status } from "./console/status.js";
export { default as trial } from "./console/trial.js";
export { default as view } from "./console/view.js";
export { isWord as isword, missed } from "./console/words.js";
export { default as left } from "./console/words-left.js";
