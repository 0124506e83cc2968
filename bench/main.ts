// `npm run bench`: the built firmware on a real Espruino shaped like the board's, against its
// budgets. docs/contributing/performance.md gives the method.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, Option } from "commander";
import { packDictionary } from "../dict-build/pack.js";
import { MAX_LIST_BYTES, readWordList } from "../dict-build/word-list/read.js";
import { BOARD_NAMES, type BoardName } from "../hal/board-names.js";
import { readUserFile } from "../host/files.js";
import { canRunXtensa } from "../tools/native/qemu.js";
import { chooseClock, type ClockOptions } from "./clock.js";
import { Report } from "./report.js";
import { ON_ONE_BOARD, ON_THE_TOUCH_BOARD, SECTIONS } from "./sections.js";

interface Options extends ClockOptions {
  only?: string[];
  board?: BoardName;
}

function packEnable(given?: string): Uint8Array | undefined {
  const { INIT_CWD = ".", BOGGLE_TEST_DATA } = process.env;
  const path = given ? resolve(INIT_CWD, given) : join(BOGGLE_TEST_DATA ?? "", "enable2k.txt");
  if (!given && !(BOGGLE_TEST_DATA && existsSync(path))) return undefined;
  const list = readUserFile(path, "a word list", MAX_LIST_BYTES);
  const { words } = readWordList(list, path, { keepNames: false });
  return packDictionary({ language: "en", words });
}

async function runBenchmark(listPath: string | undefined, options: Options): Promise<void> {
  if (!canRunXtensa())
    throw new Error("machine code is counted under QEMU. Install llvm-22 and qemu-user.");
  const [clock, enable] = [chooseClock(options), packEnable(listPath)];
  console.log(`Espruino ${clock.espruino.version}. ${clock.description}\n`);
  const report = new Report();
  const boards = options.board ? [options.board] : BOARD_NAMES;
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (options.only && !options.only.includes(name)) continue;
    for (const boardName of ON_ONE_BOARD.includes(name) ? boards.slice(0, 1) : boards) {
      if (ON_THE_TOUCH_BOARD.includes(name) && boardName !== "cyd") continue;
      report.begin(name === "packing" ? name : `${name}, ${boardName}`);
      await section(report, { boardName, clock, enable });
    }
  }
  if (report.missed.length) throw new Error(`budget missed: ${report.missed.join("; ")}.`);
  const note = report.hasSkipped ? " One needs ENABLE2K: npm run bench -- PATH/enable2k.txt" : "";
  console.log(`\nOK: every budget measured is met.${note}`);
}

await new Command("npm run bench --")
  .argument("[enable2k]", "the path of enable2k.txt, for the rows that need it")
  .addOption(new Option("--only <names...>", "these rows alone").choices(Object.keys(SECTIONS)))
  .addOption(new Option("--board <name>", "this board alone").choices(BOARD_NAMES))
  .option("--timed", "use real time, not Valgrind: quicker, but the figures read high")
  .option("--clock <path>", "an interpreter whose getTime counts instructions, for the timed rows")
  .action(runBenchmark)
  .parseAsync()
  .catch((error: Error) => {
    console.log(`\nFAILED: ${error.message}`);
    process.exitCode = 1;
  });
