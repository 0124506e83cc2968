// What an update over the console keeps.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { openPacked } from "../../dict-build/packed.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { choose } from "../../install/holdings.js";
import { bytesOf } from "../../install/storage-file.js";
import { storageFiles } from "../../install/storage.js";
import { update } from "../../install/update.js";
import { UNPLUG } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { holds, noise, overConsole, START } from "./fixtures.js";

const WIRING = { ...DEFAULT_WIRING, shakeThresholdG: 2, wiringId: "1" };
const OWN = packDictionary({ language: "fr", words: ["chat", "chien"] });
const OTHER = packDictionary({ language: "en", words: ["cat", "dog"] });

/** Each release's shipped words have another length, and so move the dictionary behind them. */
function release(version, { languages, ownDictionaries = {}, wiring = DEFAULT_WIRING, boardName }) {
  const shipped = (code) => [code, noise(1000 * version, code).fill(0, 18, 21)];
  return storageFiles({
    dictionaries: { ...Object.fromEntries(languages.map(shipped)), ...ownDictionaries },
    firmware: [START, { name: "kernel", data: bytesOf(`print("kernel ${version} runs")`) }],
    wiring,
    boardName,
  });
}

const updated = (device, wishes = {}, cable = {}) =>
  overConsole(device, cable, (board) =>
    update(board, (holdings) => release(2, choose(holdings, wishes)), {
      onMessage() {},
      onProgress() {},
    }),
  );

const HANDHELD = { languages: ["en", "fr"], ownDictionaries: { fr: OWN }, wiring: WIRING };
const TOUCH_BOARD = { languages: ["fr"], boardName: "cyd" };

it.each([
  [{}, {}],
  [{ languages: ["fr"] }, { languages: ["fr"] }],
  [{ languages: ["en"] }, { languages: ["en"], ownDictionaries: {} }],
  [{ dropsOwnDictionaries: true }, { ownDictionaries: {} }],
  [{ dictionary: { language: "en", bytes: OTHER } }, { ownDictionaries: { en: OTHER, fr: OWN } }],
  [{ wiring: DEFAULT_WIRING }, { wiring: DEFAULT_WIRING }],
])("changes only what it is told to (%#)", async (wishes, changes) => {
  const board = new SimulatorConsole(release(1, HANDHELD));
  await updated(board, wishes);
  expect(holds(board, release(2, { ...HANDHELD, ...changes }))).toBe(true);
});

it.each([HANDHELD, TOUCH_BOARD])(
  "loses nothing wherever it is cut off, even if Storage is then wiped (%#)",
  async (owned) => {
    const lines = [];
    const toDevice = (line) => (lines.push(line), line);
    await updated(new SimulatorConsole(release(1, owned)), {}, { toDevice });
    for (
      let cutAt = lines.findIndex((line) => /erasePage\(\d+\)/.test(line));
      cutAt < lines.length;
      cutAt++
    ) {
      const board = new SimulatorConsole(release(1, owned));
      const cable = { toDevice: (line, index) => (index === cutAt ? UNPLUG : line) };
      await expect(updated(board, {}, cable)).rejects.toThrow(/disconnected/);
      if (!board.powerCycle().includes("runs") && cutAt % 2) board.storage.fill(0xff);
      await updated(board);
      expect(holds(board, release(2, owned)), `cut at ${cutAt}`).toBe(true);
    }
  },
);

it("brings a wiring back after the wrong board's firmware", async () => {
  const board = new SimulatorConsole(release(1, HANDHELD));
  await updated(board, { boardName: "cyd" });
  await updated(board, { boardName: "led" });
  expect(holds(board, release(2, HANDHELD))).toBe(true);
});

it("converts the first release's dictionary", async () => {
  const old = readFileSync(join(PACKAGE_ROOT, "test", "fixtures", "dictionary-v1.dict"));
  const { language, bytes } = openPacked(old, "old");
  const owning = (words) => ({ languages: [language], ownDictionaries: { [language]: words } });
  const board = new SimulatorConsole(release(1, owning(old)));
  await updated(board);
  expect(holds(board, release(2, owning(bytes)))).toBe(true);
});

it("replaces a damaged dictionary only when told to, and meanwhile starts the game again", async () => {
  const board = new SimulatorConsole(release(1, HANDHELD));
  board.storage[board.storage.indexOf(OWN) + OWN.length - 1] ^= 1;
  const before = Buffer.from(board.storage);
  board.machine.output.length = 0;
  await expect(updated(board)).rejects.toThrow(/fr.dict, is damaged.*--shipped-words/);
  expect([before.equals(board.storage), board.machine.output.join()]).toEqual([
    true,
    expect.stringContaining("kernel 1 runs"),
  ]);
  await updated(board, { dropsOwnDictionaries: true });
  expect(holds(board, release(2, { ...HANDHELD, ownDictionaries: {} }))).toBe(true);
});
