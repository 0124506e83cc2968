// What the game needs that is no part of playing: starting, sleeping, memory and the solver's health.

export { continueGame, patienceSeconds, saveClocks, suspendGame } from "./flow.js";
export { noteCrash } from "./recovery.js";
export { restoreGame } from "./restore.js";
export { startSearch } from "./searching.js";
export { keepTimeLimit } from "./series.js";
export {
  distrustMachineCode,
  isNative,
  proveMachineCode,
  retryMachineCode,
} from "./solver-choice.js";
export { isDictionaryKnownWhole, reserveWorkspace, restartSolver, solveGrid } from "./solving.js";
