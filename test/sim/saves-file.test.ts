// `boggle play --saves`, as the processes that a user starts.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { readSlots } from "../saves/format.js";
import { dictionaryFile, GRID } from "../support/device.js";

const ROUND = `deal ${GRID}\npress start\nword silent\nwait 95\n`;
/** Years of the device's time. */
const NO_END = "press start\nwait 604800\n".repeat(10_000);

let folder;
let saves;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "boggle-saves-"));
  saves = join(folder, "saves.bin");
});

afterEach(() => fs.rmSync(folder, { recursive: true }));

function commandFor(language) {
  const { name, data } = dictionaryFile({ language });
  fs.writeFileSync(join(folder, name), data);
  const main = join(PACKAGE_ROOT, "dist", "cli", "main.js");
  return [main, "play", "--script", "-", "--saves", saves, "--dict", join(folder, name)];
}

function play(input, command = commandFor("en")) {
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    input,
    encoding: "utf8",
  });
  return { exitCode: status, stderr, status: stdout && JSON.parse(stdout) };
}

/** A process that has played a round, has saved its record, and plays on. */
async function stillPlaying() {
  const child = spawn(process.execPath, commandFor("en"), { stdio: ["pipe", "ignore", "ignore"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.end(ROUND + NO_END);
  const hasRecord = () => expect(readSlots(fs.readFileSync(saves)).latestRecord).toMatch(":3,1,");
  await vi.waitFor(hasRecord, { timeout: 120_000 });
  return child;
}

test("a script saves as it goes, and Ctrl-C ends it and frees the file", async () => {
  const child = await stillPlaying();
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(play("status")).toMatchObject({ exitCode: 0, status: { best: 3 } });
});

test("a second process is refused, by any path to the file", async () => {
  await stillPlaying();
  expect(play("status")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("in use") });
  fs.symlinkSync(saves, (saves = join(folder, "link.bin")));
  expect(play("status").stderr).toContain("link.bin is in use by another boggle");
});

test("the lock of a process that was killed long ago is taken over", () => {
  play(ROUND);
  fs.mkdirSync(`${saves}.lock`);
  fs.utimesSync(`${saves}.lock`, 0, 0);
  expect(play("status").status).toMatchObject({ best: 3 });
});

test.each([
  ["zeros", Buffer.alloc(65_536)],
  ["text", Buffer.alloc(65_536, "Dear Santa, ")],
])("a file of the right size that holds %s is refused, and left alone", (_, bytes) => {
  fs.writeFileSync(saves, bytes);
  expect(play(ROUND)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("no journal") });
  expect(fs.readFileSync(saves).equals(bytes)).toBe(true);
});

test("a read-only file is refused, and left alone", () => {
  play(ROUND);
  fs.chmodSync(saves, 0o444);
  const before = fs.readFileSync(saves);
  expect(play(ROUND)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("read-only") });
  expect(fs.readFileSync(saves).equals(before)).toBe(true);
});

const withLang = () => [...commandFor("en").slice(0, -2), "--lang", "fr"];
const withGrid = () => [...commandFor("en"), "--grid", "7"];
const PAUSED = `deal ${GRID}\npress start\nword silent\nhold start\n`;
const SERIES = `set series rounds\n${ROUND}`;
const COUNTED = `set players 2\ndeal ${GRID}\npress start\nwait 200\nconsole boggle.move("points", 7)\n`;

test.each([
  ["--lang", "series", SERIES, withLang, { language: "fr", series: null }],
  ["--dict", "series", SERIES, () => commandFor("fr"), { language: "fr", series: null }],
  ["--dict", "round", PAUSED, () => commandFor("fr"), { language: "fr", stage: "idle" }],
  ["--grid", "round", COUNTED, withGrid, { gridNumber: 7, stage: "ready" }],
])("%s ends a saved %s only with --discard", (_, game, script, command, after) => {
  expect(play(script).exitCode).toBe(0);
  const before = fs.readFileSync(saves);
  expect(play("status", command())).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(new RegExp(`would end the saved ${game}.*--discard`)),
  });
  expect(fs.readFileSync(saves).equals(before)).toBe(true);
  expect(fs.existsSync(`${saves}.lock`)).toBe(false);
  expect(play("status", [...command(), "--discard"]).status).toMatchObject(after);
});

test("options that end nothing need no --discard", () => {
  play(SERIES);
  expect(play("status", withGrid())).toMatchObject({
    stderr: "",
    status: { gridNumber: 7, series: { totals: [3] } },
  });
});

test("a process that simply ends, as the terminal's does, leaves no lock", () => {
  const module = pathToFileURL(join(PACKAGE_ROOT, "dist", "cli", "saves.js"));
  const code = `const { claimSaves, keepSaves } = await import(${JSON.stringify(module)});
    const machine = { on() {}, flash: { bytes: Buffer.alloc(65536, 255) } };
    keepSaves(machine, claimSaves(${JSON.stringify(saves)}));`;
  expect(play("", ["--input-type=module", "-e", code]).exitCode).toBe(0);
  expect(fs.readdirSync(folder)).toEqual(["saves.bin"]);
});
