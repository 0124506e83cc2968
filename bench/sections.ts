// The benchmark's rows, under the names that `--only` takes.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packDictionary } from "../dict-build/pack.js";
import { listWords, openPacked } from "../dict-build/packed.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { readWordList } from "../dict-build/word-list/read.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { chooseFiles } from "../install/choose-files.js";
import { readFirmware } from "../install/firmware.js";
import { STORAGE_BYTES, storedBytes } from "../install/image.js";
import { BUDGET } from "./budgets.js";
import { timeDrags, timeScreens } from "./glass.js";
import { deepestNesting, residentJsVars, soloPeakJsVars, tablePeakJsVars } from "./limits.js";
import { cacheMissMs } from "./native-cost.js";
import { PHONE_TABLES, phonesPeakJsVars, timePhones } from "./phones.js";
import type { Report } from "./report.js";
import { HIGHEST_SCORING_GRID } from "./scenarios.js";
import { mean } from "./timeline.js";
import { type Rig, timeRound, timeShakeToReady, timeSolves, timeStarts } from "./timings.js";

type Section = (report: Report, rig: Rig & { enable?: Uint8Array }) => Promise<void> | void;

const PACKED_WORDS = 400_000;
const english = (): Uint8Array => shippedDictionary("en");

function packingMs(words: string[]): number {
  const list = Buffer.from(words.join("\n"));
  const startMs = performance.now();
  packDictionary({ language: "fr", words: readWordList(list, "", { keepNames: false }).words });
  return performance.now() - startMs;
}

/** Measured on the first board alone, since the work is the game's and not its drivers'. */
export const ON_ONE_BOARD = ["packing", "phones", "solve"];

export const ON_THE_TOUCH_BOARD = ["drag", "screens"];

export const SECTIONS: Record<string, Section> = {
  // First, because the peak of memory is the whole process's.
  packing(report) {
    const french = [...listWords(openPacked(shippedDictionary("fr"), "French"))];
    const words = french.slice(0, PACKED_WORDS);
    report.row("400,000 words, on the desktop", packingMs(words), "ms", BUDGET.packingMs);
    report.row("a tenth of them", packingMs(words.slice(0, PACKED_WORDS / 10)), "ms");
    report.row("peak memory", process.resourceUsage().maxRSS / 1000, "MB", BUDGET.packingMegabytes);
  },

  storage(report, { boardName }) {
    const files = chooseFiles({ board: boardName, lang: "en,fr" });
    report.row("the firmware, English and French", storedBytes(files), "bytes", STORAGE_BYTES);
    report.row("of which the firmware", storedBytes(readFirmware(boardName)), "bytes");
  },

  resident(report, { boardName }) {
    const jsVars = residentJsVars(english(), boardName);
    report.row("the kernel and the idle screen", jsVars, "JsVars", BUDGET.residentJsVars);
  },

  peak(report, { boardName, enable }) {
    const row = (game: string, jsVars: number): void =>
      report.row(game, jsVars, "JsVars", BUDGET.peakJsVars);
    row("the richest grid", soloPeakJsVars(english(), boardName));
    if (enable) row("the same with ENABLE2K", soloPeakJsVars(enable, boardName));
    row("eight players with 60 words each", tablePeakJsVars(english(), boardName));
    for (const table of PHONE_TABLES) {
      const game = `${table.phones} phones with ${table.wordsEach} words each`;
      row(game, phonesPeakJsVars(english(), table, boardName));
    }
    const crowded = phonesPeakJsVars(english(), PHONE_TABLES[0], boardName, true);
    report.row("four reloading, and a console call", crowded, "JsVars", BUDGET.crowdPeakJsVars);
  },

  nesting(report, { boardName }) {
    report.row("the deepest", deepestNesting(english(), boardName), "calls", BUDGET.nestedCalls);
  },

  async round(report, rig) {
    const { boardName } = rig;
    const round = await timeRound(english(), "native", rig);
    report.loops("key or touch to light", round.keyToLight, BUDGET.keyToLightLoops[boardName]);
    report.loops("ENTER to verdict", round.enterToVerdict, BUDGET.enterToVerdictLoops[boardName]);
    report.loops("buzzer later than due", round.buzzerLate, BUDGET.buzzerLateLoops);
    report.loops("between looks at the keys", round.betweenScans, BUDGET.betweenScansLoops);
    report.loops(
      "all the work of a cube",
      round.cube,
      boardName === "cyd" ? BUDGET.cubeLoops : undefined,
    );
    report.loops("the clock's longest callback", round.longestTick);
    report.loops("a second that just ticks", round.tickingPerSecond);
  },

  async drag(report, rig) {
    const drags = await timeDrags(english(), rig);
    report.loops("all the work of a dragged cube", drags.cube, BUDGET.cubeLoops);
    report.loops("between readings of the finger", drags.betweenReadings);
    report.loops("a second at eight cubes a second", drags.perSecond);
    report.row("taken, with every reading that late", drags.takenWords, "words");
  },

  async screens(report, rig) {
    for (const [label, loops] of await timeScreens(english(), rig)) {
      report.loops(`a tap on ${label}`, loops, BUDGET.newScreenLoops);
    }
  },

  // It may be as slow as it likes, but must lose no key.
  async interpreted(report, rig) {
    const { betweenScans } = await timeRound(english(), "interpreted", rig);
    report.loops("between looks at the keys", betweenScans, BUDGET.betweenScansLoops);
  },

  async phones(report, rig) {
    const phones = await timePhones(english(), rig);
    report.loops("four with 40 words: buzzer to scores", phones.toScores, BUDGET.phonesScoresLoops);
    report.loops(
      "buzzer to the last phone's verdicts",
      phones.toVerdicts,
      BUDGET.phonesVerdictsLoops,
    );
    report.loops("between looks at the keys", phones.betweenScans, BUDGET.betweenScansLoops);
    report.loops(
      "a key's wait behind a request",
      phones.longestRequest,
      BUDGET.keyBehindRequestLoops,
    );
    report.loops("a second of the round, on average", phones.roundPerSecond);
  },

  async start(report, rig) {
    const starts = await timeStarts(english(), rig);
    report.loops("boot code to first picture", starts.firstPicture, BUDGET.firstPictureLoops);
    report.loops("wake to first key served", starts.wakeToKey, BUDGET.wakeToKeyLoops);
    report.loops("the same after a pulled battery", starts.powerOnToKey);
  },

  async shake(report, rig) {
    for (const grids of ["normal", "easy"] as const) {
      const loops = await timeShakeToReady(english(), grids, rig);
      report.loops(`from its start to ready, ${grids} grids`, loops, BUDGET.shakeToReadyLoops);
    }
  },

  async solve(report, rig) {
    async function rows(
      what: string,
      budget: number,
      grids: string[],
      words?: Uint8Array,
    ): Promise<void> {
      if (!words) return report.skip(what, budget);
      const { loops, nativeLoops } = await timeSolves(words, grids, rig);
      report.loops(what, loops, budget);
      report.loops("of which machine code", nativeLoops);
      const missesMs = mean(grids.map((grid) => cacheMissMs(words, grid)));
      report.row("flash cache misses besides, estimated", missesMs, "ms");
    }
    const grids = readFileSync(join(PACKAGE_ROOT, "bench", "boards.txt"), "utf8").trim();
    await rows("mean of 40 grids, English", BUDGET.meanSolveLoops, grids.split(/\s+/), english());
    const record = HIGHEST_SCORING_GRID;
    await rows(`${record}, ENABLE2K`, BUDGET.hardestSolveLoops, [record], rig.enable);
  },
};
