// The kernel's entry, and the one place that ties the kernel to the game. Even booting is a task,
// so that its code takes no memory afterwards.

import { onCrash } from "../hal/device/system.js";
import type { BoggleConsole, Moves } from "./console/api.js";
import { keepTimeLimit, patienceSeconds } from "./game/upkeep.js";
import { settle } from "./kernel/events.js";
import { loadTask } from "./kernel/overlays.js";
import { type Household, setUpHousekeeping } from "./kernel/power.js";

/** Between rounds, a pulled battery gives a timed series back about so much. */
const PLAYING_TIME_SLACK_SECONDS = 12;

const BOGGLE: BoggleConsole = {
  status: () => loadTask("status")(),
  details: () => loadTask("details")(),
  view: () => loadTask("view")(),
  settings: () => loadTask("choices")(),
  sheet: (player) => loadTask("sheet")(player),
  missed: (from, count) => loadTask("missed")(from, count),
  wordsLeft: () => loadTask("left")(),
  isWord: (word) => loadTask("isword")(word),
  verdict: (word) => loadTask("verdict")(word),
  history: () => loadTask("history")(),
  // The next screen is loaded only once the moves have left memory.
  move: (name: keyof Moves, first?: unknown, second?: unknown, third?: unknown) =>
    loadTask("move")(name, [first, second, third]) || settle(),
  set: (name, value) => loadTask("shortcuts")().set(name, value),
  language: (code) => loadTask("shortcuts")().language(code),
  deal: (letters, isSeenBefore) => loadTask("shortcuts")().deal(letters, isSeenBefore),
  grid: (number) => loadTask("shortcuts")().grid(number),
  bench: () => loadTask("bench")(),
  solver: (mode) => loadTask("solver")(mode),
  trial: () => loadTask("trial")(),
  selfTest: () => loadTask("selftest")(),
};

const HOUSEHOLD: Household = {
  patienceSeconds,
  tidy: () => keepTimeLimit(PLAYING_TIME_SLACK_SECONDS),
  fallAsleep: () => loadTask("sleep")(),
};

function reportCrash(cause: string): void {
  loadTask("crash")(cause);
}

export default function main(): void {
  (global as unknown as { boggle: BoggleConsole }).boggle = BOGGLE;
  onCrash(reportCrash);
  setUpHousekeeping(HOUSEHOLD);
  loadTask("boot")();
}
