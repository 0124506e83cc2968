// The backup file, and its way between boards and terminals.

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { Journal } from "../../firmware/kernel/journal-format.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { crc32 } from "../../host/crc32.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { formatBackup, journalVersionOf, parseBackup } from "../../install/backup.js";
import { prepareRestore, readBoardSaves, restoreBoardSaves } from "../../install/board-saves.js";
import { readFirmware } from "../../install/firmware.js";
import { storageFiles } from "../../install/storage.js";
import { UNPLUG } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { ENGLISH, gameOf, startRound } from "../support/moves.js";
import { overConsole } from "./fixtures.js";

const fixture = (name) => fs.readFileSync(join(PACKAGE_ROOT, "test", "fixtures", name));
const [SOLO, TABLE] = ["saves-v1-solo.bin", "saves-v1-table.bin"].map(fixture);
const BROWSER = { "boggle.seen": '["é"]', "boggle.sound": "false" };
const TEXT = formatBackup({ saves: SOLO, browser: BROWSER });

function fromTheFuture(saves) {
  const newer = Buffer.from(saves);
  const start = newer.indexOf("BGJ");
  newer[start + 3] = Journal.Version + 1;
  newer.writeUInt32LE(crc32(newer.subarray(start, start + 12)), start + 12);
  return newer;
}

describe("the file", () => {
  it("gives back what went in, however its JSON is laid out", () => {
    const { browser, ...rest } = JSON.parse(TEXT);
    const reversed = Object.fromEntries(Object.entries(browser).reverse());
    for (const text of [TEXT, JSON.stringify({ browser: reversed, ...rest })]) {
      expect(parseBackup(text, "f")).toEqual({ saves: new Uint8Array(SOLO), browser: BROWSER });
    }
  });

  it.each([
    ["noBackup", ""],
    ["noBackup", "null"],
    ["noBackup", '{"pins": {}}'],
    ["damaged", TEXT.slice(0, -9)],
    ["damaged", TEXT.replace("////", "///A")],
    ["damaged", TEXT.replace("false", "true")],
    ["damaged", '{"format": "boggle-backup"}'],
    ["damaged", formatBackup({ saves: SOLO.subarray(3), browser: {} })],
    ["damaged", formatBackup({ saves: Buffer.alloc(65_536), browser: {} })],
    ["damaged", formatBackup({ saves: SOLO, browser: { "boggle.seen": 1 } })],
    ["newer", TEXT.replace('"version": 1', '"version": 2')],
    ["newer", formatBackup({ saves: fromTheFuture(SOLO), browser: {} })],
  ])("is refused as %s (%#)", (fault, text) => {
    expect(() => parseBackup(text, "f")).toThrow(expect.objectContaining({ fault }));
  });
});

describe("a board", () => {
  function boardWith(word, saves?, firmware = readFirmware()) {
    const dictionaries = { en: ENGLISH.data };
    const files = storageFiles({ dictionaries, wiring: DEFAULT_WIRING, firmware });
    const board = Object.assign(new SimulatorConsole(files, { saves }), { msALine: 150 });
    if (word) startRound(board.machine, [word]);
    board.powerCycle();
    return board;
  }
  const savesOf = (board) => Buffer.from(board.machine.flash.bytes);
  const restore = (device, saves, cable = {}) =>
    overConsole(device, cable, async (board) => {
      await prepareRestore(board);
      await restoreBoardSaves(board, saves);
    });

  it("gives its saves to another, and plays on", async () => {
    const [from, to] = [boardWith("plate"), boardWith(null, TABLE)];
    const game = gameOf(from.machine);
    const saves = await overConsole(from, {}, readBoardSaves);
    expect([savesOf(from).equals(saves), journalVersionOf(saves)]).toEqual([true, Journal.Version]);
    await restore(to, saves);
    for (const board of [from, to]) {
      board.powerCycle();
      expect([gameOf(board.machine), board.machine.errors]).toEqual([game, []]);
    }
  });

  it("has its old saves or the new ones, wherever the cable or the power is cut", async () => {
    const [old, next] = [savesOf(boardWith(null, TABLE)), savesOf(boardWith("plate"))];
    const lines = [];
    await restore(boardWith(null, old), next, { toDevice: (line) => (lines.push(line), line) });
    const raised = lines.findLastIndex((line) => line.includes(".write(atob"));
    const after = (text) => lines.findIndex((line) => line.includes(text)) + 1;
    const cuts = [
      after(".write(atob"),
      after("trial()") + 2,
      raised - 1,
      raised,
      raised + 1,
      raised + 3,
    ];
    const outcomes = [];
    for (const cutAt of cuts) {
      const board = boardWith(null, old);
      const toDevice = (line, index) => (index === cutAt ? UNPLUG : line);
      await expect(restore(board, next, { toDevice })).rejects.toThrow(/disconnected/);
      board.machine.flash.cutPowerInErase();
      board.powerCycle();
      board.machine.flash.cutPowerAfter(5000);
      board.powerCycle();
      if (cutAt === raised + 1) expect(board.machine.power).toBe("off");
      board.machine.flash.cancelPowerCut();
      board.powerCycle();
      outcomes.push([old, next].findIndex((saves) => saves.equals(savesOf(board))));
    }
    expect(outcomes).toEqual([0, 0, 0, 0, 1, 1]);
  });

  it("refuses saves that its game cannot read, or a restore that it could not finish", async () => {
    const released = readFirmware().map((file) =>
      file.name === "start" ? { ...file, data: Buffer.from('"kernel"') } : file,
    );
    for (const [board, saves] of [
      [boardWith("plate"), fromTheFuture(SOLO)],
      [boardWith("plate", undefined, released), SOLO],
    ]) {
      const before = savesOf(board);
      await expect(restore(board, saves)).rejects.toThrow(/too old.*boggle flash/);
      expect(savesOf(board).equals(before)).toBe(true);
      expect(gameOf(board.machine).words).toEqual(["plate"]);
    }
  });
});

it("a terminal's saves are replaced only after a yes, and never by a wrong file", () => {
  const cwd = fs.mkdtempSync(join(tmpdir(), "boggle-backup-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const main = join(PACKAGE_ROOT, "dist", "cli", "main.js");
  const boggle = (line, input = "") =>
    spawnSync(process.execPath, [main, ...line.split(" ")], { cwd, input, encoding: "utf8" });
  const has = (name, bytes) => fs.readFileSync(join(cwd, name)).equals(bytes);
  fs.writeFileSync(join(cwd, "solo"), SOLO);
  fs.writeFileSync(join(cwd, "table"), TABLE);

  expect(boggle("backup --saves solo -o solo").stderr).toContain("would replace");
  expect(boggle("backup --saves none -o file").stderr).toContain("nothing to back up");
  expect(boggle("backup --saves solo -o file").status).toBe(0);
  expect(boggle("restore solo --saves table --discard").stderr).toContain("not a Boggle backup");
  expect(boggle("restore file --saves table")).toMatchObject({ status: 1, stdout: "" });
  expect(has("table", TABLE)).toBe(true);
  expect(boggle("restore file --saves table", "y\n").status).toBe(0);
  expect(boggle("restore file --saves new").status).toBe(0);
  expect([has("table", SOLO), has("new", SOLO)]).toEqual([true, true]);
  expect(fs.readdirSync(cwd).sort()).toEqual(["file", "new", "solo", "table"]);
});
