// `npm run bench`: the built firmware on a real Espruino shaped like the board's, against its
// budgets. docs/contributing/performance.md gives the method.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { readUserFile } from "../host/files.js";
import { packDictionary } from "../dict-build/pack.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { MAX_LIST_BYTES, readWordList } from "../dict-build/word-list/read.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { readFirmware } from "../install/firmware.js";
import { STORAGE_BYTES, storedBytes } from "../install/image.js";
import { storageFiles } from "../install/storage.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { canRunXtensa } from "../tools/native/qemu.js";
import { BUDGET } from "./budgets.js";
import { chooseClock, type Clock, type ClockOptions } from "./clock.js";
import { reportCyd } from "./cyd.js";
import { deepestNesting, residentJsVars, soloPeakJsVars, tablePeakJsVars } from "./limits.js";
import { cacheMissMs } from "./native-cost.js";
import { reportPacking } from "./packing.js";
import { PHONE_TABLES, phonesPeakJsVars, timePhones } from "./phones.js";
import { Report } from "./report.js";
import { HIGHEST_SCORING_GRID } from "./scenarios.js";
import { textbookLoops } from "./textbook.js";
import { mean } from "./timeline.js";
import { timeRound, timeShakeToReady, timeSolves, timeStarts } from "./timings.js";

const GRIDS = readFileSync(join(PACKAGE_ROOT, "bench", "boards.txt"), "utf8")
  .trim()
  .split(/\s+/);

const SOLVERS = ["native", "interpreted"] as const;

function enablePath(given?: string): string | undefined {
  if (given) return resolve(process.env.INIT_CWD ?? ".", given);
  const inTestData =
    process.env.BOGGLE_TEST_DATA && join(process.env.BOGGLE_TEST_DATA, "enable2k.txt");
  return inTestData && existsSync(inTestData) ? inTestData : undefined;
}

function packList(path: string): Uint8Array {
  const list = readUserFile(path, "a word list", MAX_LIST_BYTES);
  const { words } = readWordList(list, path, { keepNames: false });
  return packDictionary({ language: "en", words });
}

function reportLimits(report: Report, en: Uint8Array, fr: Uint8Array, richest: Uint8Array): void {
  const files = storageFiles({ dictionaries: { en, fr }, wiring: DEFAULT_WIRING });
  report.row(
    "Storage: both dictionaries and the firmware",
    storedBytes(files),
    "bytes",
    STORAGE_BYTES,
  );
  report.row("  of which the firmware", storedBytes(readFirmware()), "bytes");
  report.row(
    "Resident kernel, with the idle screen",
    residentJsVars(en),
    "JsVars",
    BUDGET.residentJsVars,
  );
  const solo = Math.max(
    ...[...new Set([en, richest])].map((dictionary) => soloPeakJsVars(dictionary)),
  );
  report.row("Peak: the richest grid", solo, "JsVars", BUDGET.peakJsVars);
  report.row(
    "Peak: eight players with 60 words each",
    tablePeakJsVars(en),
    "JsVars",
    BUDGET.peakJsVars,
  );
  for (const table of PHONE_TABLES) {
    const what = `Peak: ${table.phones} phones with ${table.wordsEach} words each`;
    report.row(what, phonesPeakJsVars(en, table), "JsVars", BUDGET.peakJsVars);
  }
  report.row("Deepest call nesting", deepestNesting(en), "calls", BUDGET.nestedCalls);
}

async function reportLatencies(report: Report, en: Uint8Array, clock: Clock): Promise<void> {
  const row = (what: string, loops: number, budget?: number): void =>
    report.row(what, loops, "loops", budget);
  for (const solver of SOLVERS) {
    const round = await timeRound(en, solver, clock);
    row(`Key edge to light, worst, ${solver}`, round.keyToLight, BUDGET.keyToLightLoops[solver]);
    row("  ENTER to verdict", round.enterToVerdict, BUDGET.enterToVerdictLoops[solver]);
    row("  buzzer later than due", round.buzzerLate, BUDGET.buzzerLateLoops);
    row("  between looks at the keys", round.betweenScans, BUDGET.betweenScansLoops);
    if (solver === "interpreted") continue;
    row("  the clock's longest callback", round.longestTick);
    row("  a second that just ticks", round.tickingPerSecond);
  }
  const phones = await timePhones(en, clock);
  row("Four phones, 40 words each: buzzer to scores", phones.toScores, BUDGET.phonesCountLoops);
  row("  buzzer to the last phone's verdicts", phones.toVerdicts);
  row("  between looks at the keys", phones.betweenScans, BUDGET.betweenScansLoops);
  row("  the longest request", phones.longestRequest);
  row("  a second of the round, on average", phones.roundPerSecond);
  const starts = await timeStarts(en, clock);
  row("Boot code to first picture", starts.firstPicture, BUDGET.firstPictureLoops);
  row(
    "Wake to first key, with a nearly full journal page",
    starts.wakeToKey,
    BUDGET.wakeToKeyLoops,
  );
  row("  the same after a pulled battery", starts.powerOnToKey);
  for (const grids of ["normal", "easy"] as const) {
    const loops = await timeShakeToReady(en, grids, clock);
    row(`Start of a shake to ready, median, ${grids} grids`, loops, BUDGET.shakeToReadyLoops);
  }
}

async function reportSolves(
  report: Report,
  [what, budget]: [string, number],
  dictionary: Uint8Array,
  grids: string[],
  clock: Clock,
): Promise<void> {
  const { loops, nativeLoops } = await timeSolves(dictionary, grids, "native", clock);
  report.row(what, mean(loops), "loops", budget);
  report.row("  of which machine code", mean(nativeLoops), "loops");
  report.row(
    "  flash cache misses besides, estimated",
    mean(grids.map((grid) => cacheMissMs(dictionary, grid))),
    "ms",
  );
  report.row(
    "  a textbook solver, interpreted",
    mean(await textbookLoops(dictionary, grids, clock)),
    "loops",
  );
}

async function runBenchmark(listArgument: string | undefined, clock: Clock): Promise<Report> {
  if (!canRunXtensa())
    throw new Error("machine code is counted under QEMU. Install llvm-22 and qemu-user.");
  const listPath = enablePath(listArgument);
  const enable = listPath === undefined ? undefined : packList(listPath);
  const [en, fr] = [shippedDictionary("en"), shippedDictionary("fr")];

  console.log(`Espruino ${clock.espruino.version}. ${clock.description}\n`);
  const report = new Report();
  reportPacking(report, fr);
  reportLimits(report, en, fr, enable ?? en);
  await reportLatencies(report, en, clock);
  await reportCyd(report, { en, fr }, clock);
  await reportSolves(
    report,
    ["Solve, mean of 40 grids, shipped English", BUDGET.meanSolveLoops.native],
    en,
    GRIDS,
    clock,
  );
  const interpreted = await timeSolves(en, GRIDS, "interpreted", clock);
  report.row(
    "  ours, interpreted in slices",
    mean(interpreted.loops),
    "loops",
    BUDGET.meanSolveLoops.interpreted,
  );
  const hardest: [string, number] = [
    `Solve, ${HIGHEST_SCORING_GRID}, ENABLE2K`,
    BUDGET.hardestSolveLoops,
  ];
  if (enable) await reportSolves(report, hardest, enable, [HIGHEST_SCORING_GRID], clock);
  else report.skip(...hardest);
  return report;
}

const command = new Command("npm run bench --")
  .argument("[enable2k]", "the path of enable2k.txt, for the rows that need it")
  .option("--timed", "use real time, not Valgrind: quicker, but the figures read high")
  .option("--clock <path>", "an interpreter whose getTime counts instructions, for the timed rows")
  .parse();

try {
  const { missed, skipped } = await runBenchmark(
    command.args[0],
    chooseClock(command.opts<ClockOptions>()),
  );
  if (missed.length) throw new Error(`budget missed: ${missed.join("; ")}.`);
  const note = skipped.length ? " One needs ENABLE2K: npm run bench -- PATH/enable2k.txt" : "";
  console.log(`\nOK: every budget measured is met.${note}`);
} catch (error) {
  console.log(`\nFAILED: ${(error as Error).message}`);
  process.exitCode = 1;
}
