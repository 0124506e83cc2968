// Plays the scripts in examples/. After a change to what they show, rewrite their transcripts with
// `npx vitest run test/game/examples --update`, and read the difference.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describePanel } from "../../sim/read-panel.js";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { Device } from "../support/device.js";

const FOLDER = join(PACKAGE_ROOT, "examples");

const OUTCOMES = {
  "numbered-grid": { gridNumber: 1, isRanked: false, best: 11 },
  "find-them-all": { screen: "results", rank: "perfect", score: 1 },
  levels: { words: ["train"] },
  family: { screen: "ready", series: null },
  "two-players": { points: [5, 0], words: ["chats", "silent"] },
  "series-rounds": {
    series: { format: "rounds", roundsPlayed: 5, totals: [36, 32, 30, 39], winners: [4] },
  },
  "series-target": {
    series: { format: "target", roundsPlayed: 4, totals: [62, 64], winners: [2] },
  },
  "series-time": {
    series: { format: "time", roundsPlayed: 3, totals: [30, 34, 36], winners: [3] },
  },
  "series-wins": {
    series: { format: "wins", totals: [35, 17, 23], wins: [1, 1, 2], winners: [3] },
  },
};

/** Each step with what the LEDs then show: the strip, and the cells when they have changed. */
function transcribe(machine, script) {
  let lastCells = "";
  const lines = script.split("\n").map((line) => {
    const [step] = parseScript(line);
    if (!step) return line;
    runScript(machine, [step], () => {});
    const [cells, strip] = describePanel(machine.panel()).split("  ");
    const shown = strip.padEnd(12) + (cells === lastCells ? "" : cells);
    lastCells = cells;
    return (line.replace(/ +#/, "  #").padEnd(34) + "  " + shown).trimEnd();
  });
  return lines.join("\n");
}

test("every example has its outcome here", () => {
  const scripts = readdirSync(FOLDER).filter((name) => name.endsWith(".txt"));
  expect(scripts.sort()).toEqual(
    Object.keys(OUTCOMES)
      .map((name) => `${name}.txt`)
      .sort(),
  );
});

test.each(Object.entries(OUTCOMES))("%s plays as its transcript says", async (name, outcome) => {
  const dictionaries = ["en", "fr"].map((code) => ({
    name: `${code}.dict`,
    data: shippedDictionaryQuietly(code),
  }));
  const { machine } = new Device({ dictionaries }).pressCell("E");
  const transcript = transcribe(machine, readFileSync(join(FOLDER, `${name}.txt`), "utf8"));
  expect(machine.status()).toMatchObject(outcome);
  await expect(transcript).toMatchFileSnapshot(join(FOLDER, `${name}.transcript`));
});
