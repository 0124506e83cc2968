import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { runPlay } from "../../cli/play.js";
import { claimSaves, keepSaves } from "../../cli/saves.js";
import { packDictionary } from "../../dict-build/pack.js";
import { DIST_DIR } from "../../host/paths.js";
import { version } from "../../package.json";
import { boot } from "./snippet.js";

let folder;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "boggle-"));
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function file(name, content) {
  fs.writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const dictionary = (language) =>
  file("words.dict", packDictionary({ language, words: ["fin", "knife"] }));

/** What a script's `status` steps print. */
async function play(script, options = {}) {
  let printed = "";
  vi.spyOn(process.stdout, "write").mockImplementation((text) => !!(printed += text));
  await runPlay({
    script: file("script", script),
    ...options,
    dict: options.dict ?? dictionary("en"),
  });
  return printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const ROUND = "deal abcdefghijklmnop\npress start\nword knife\nwait 95\n";

test("a script starts on a new device, idle, in the dictionary's language", async () => {
  expect(await play("status", { dict: dictionary("fr") })).toMatchObject([
    { screen: "idle", language: "fr", best: 0, grid: null },
  ]);
});

test("a script may be saved as UTF-16", async () => {
  expect(await play(Buffer.from("\ufeffpower off\r\nstatus", "utf16le"))).toEqual([
    { screen: "off" },
  ]);
});

test("a seed fixes the rolls, and without one they differ", async () => {
  const roll = async (seed?) => (await play("shake\nstatus", { seed }))[0].grid;
  expect(await roll("5")).toBe(await roll("5"));
  expect(new Set([await roll("5"), await roll("6"), await roll(), await roll()]).size).toBe(4);
});

test.each([
  [{ seed: "1.5" }, "--seed takes a whole number"],
  [{ web: true }, "--web or --script, not both"],
  [{ port: "80" }, "Add --web"],
  [{ lang: "fr" }, "packed for --lang en"],
])("%o is refused", async (options, cause) => {
  await expect(play("status", options)).rejects.toThrow(cause);
});

test("with no terminal it says what to use instead", async () => {
  await expect(runPlay({})).rejects.toThrow("Use --script");
});

describe("the saves file", () => {
  test("carries the best score to the next run, even past a failed step", async () => {
    const saves = join(folder, "saves");
    await expect(play(`${ROUND}word zebra`, { saves })).rejects.toThrow("Script line 5");
    expect(await play("status", { saves })).toMatchObject([{ best: 2 }]);
  });

  test("may start empty", async () => {
    const saves = file("saves", "");
    expect(await play(`${ROUND}status`, { saves })).toMatchObject([{ best: 2 }]);
    expect(fs.statSync(saves).size).toBe(65536);
  });

  test("is refused, and left alone, if it is some other file", async () => {
    const saves = file("letter.txt", "Dear Santa");
    await expect(play(ROUND, { saves })).rejects.toThrow("letter.txt is not a saves file");
    expect(fs.readFileSync(saves, "utf8")).toBe("Dear Santa");
  });

  test("is refused before play if it cannot be written", async () => {
    await expect(play(ROUND, { saves: join(folder, "no", "saves") })).rejects.toThrow(
      "Cannot write",
    );
  });

  test("follows the flash while the device runs", async () => {
    const [machine, path] = [boot(), join(folder, "saves")];
    const close = keepSaves(machine, claimSaves(path));
    machine.evaluate(`require("Flash").write([42], 0x310001)`);
    await vi.waitFor(() => expect(fs.readFileSync(path)[1]).toBe(42));
    close();
  });
});

test("--version prints the package's version", () => {
  const printed = execFileSync(process.execPath, [join(DIST_DIR, "cli", "main.js"), "--version"]);
  expect(String(printed)).toBe(`${version}\n`);
});
