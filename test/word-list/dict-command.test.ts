import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runDictBuild, runDictWords } from "../../cli/dict.js";
import { runSolve } from "../../cli/solve.js";
import { packDictionary } from "../../dict-build/pack.js";
import { MAX_LIST_BYTES } from "../../dict-build/word-list/read.js";
import { testDataFile } from "../support/shared-data.js";

let folder;
let output;
let printed;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "boggle-"));
  output = join(folder, "out.dict");
  printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    vi.spyOn(process[stream], "write").mockImplementation((text) => !!(printed[stream] += text));
  }
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function file(name, content) {
  fs.writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const expectPacked = (list) =>
  expect(fs.readFileSync(output)).toEqual(Buffer.from(packDictionary({ language: "en", ...list })));

test("packs a list, and lists every playable word and no bare prefix", async () => {
  runDictBuild(file("list.txt", "quiet\ncats\nat\nabacus\n"), { output });
  expect(printed.stdout).toBe("");
  await runDictWords({ dict: output });
  expect(printed.stdout).toBe("abacus\ncats\nquiet\n");
});

test("reports each reason with a count and examples, as harmless text", () => {
  runDictBuild(file("list.txt", "cat\nat\nox\nup\nwe\nParis\n\x1b[2Jdog\n"), {
    output,
    encoding: "utf-8",
  });
  expect(printed.stderr).toContain('dropped 4 (too short, under 3 letters): "at", "ox", "up"\n');
  expect(printed.stderr).toContain('dropped 1 (Capitalised, so a proper name): "Paris"');
  expect(printed.stderr).toContain('"\\u001b[2Jdog"');
  expect(printed.stderr).toContain("1 word (1 common, 0 never volunteered)");
});

test("--common and --block apply whatever their case and accents", () => {
  runDictBuild(file("list.txt", "chat\nchien\nete\nloup\n"), {
    output,
    lang: "fr",
    common: file("common.txt", "Chat\nours\npie\n"),
    block: file("block.txt", "Été\nloup\nrat\n"),
  });
  expectPacked({ language: "fr", words: ["chat", "chien"], common: new Set(["chat"]) });
  expect(printed.stderr).toContain('dropped 2 (blocked): "ete", "loup"');
});

test("a user's vulgar words and slurs stay playable, and are never volunteered", () => {
  const words = ["hell", "shit", "wops"];
  runDictBuild(file("list.txt", words.join("\n")), { output });
  expectPacked({ words, vulgar: new Set(["shit", "wops"]) });
});

test("says what it made of another language, and what that lacks", async () => {
  runDictBuild(file("list.txt", "hår\nhär\nidé\nshit\n"), {
    output,
    lang: "sv",
    block: file("block.txt", "HÄR\n"),
  });
  expect(printed.stderr).toMatch(
    /folded é to e \(1\)[^]*A to Z, Ä, Å\.[^]*no list of rude words for Swedish/,
  );
  await runDictWords({ dict: output, everyday: true });
  expect(printed.stdout).toBe("hår\nide\nshit\n");
  await expect(runDictWords({ lang: "sv" })).rejects.toThrow(/not built in.*dict build --lang sv/);
});

test("a failed build leaves the old output whole", () => {
  const list = file("list.txt", "cat\n");
  const huge = file("huge.txt", "");
  fs.truncateSync(huge, MAX_LIST_BYTES + 1);
  fs.writeFileSync(output, "old");

  expect(() => runDictBuild(file("short.txt", "at\n"), { output })).toThrow(/no playable words/);
  expect(() => runDictBuild(huge, { output })).toThrow(/limit is 64,000,000 bytes/);
  expect(() => runDictBuild(list, { output, block: list })).toThrow(/blocks every word/);
  expect(() => runDictBuild(list, { output, common: folder })).toThrow(/it is a folder/);
  expect(fs.readFileSync(output, "utf8")).toBe("old");
});

test("--column and --encoding apply to the main list, and a side list's refusal says so", () => {
  const list = file("list.csv", iconv.encode("en,fr\nmother,mère\nbaby,bébé\n", "cp850"));
  const options = { output, column: "fr", encoding: "cp850" };
  runDictBuild(list, { ...options, block: file("block.txt", "bébé\n") });
  expectPacked({ words: ["mere"] });
  const block = file("block.csv", "cat,chat\ndog,chien\n");
  expect(() => runDictBuild(list, { ...options, block })).toThrow(/block\.csv[^]*only to the main/);
});

test("refuses over a million words before packing them", () => {
  const spell = (number) => [...String(number)].map((digit) => "abcdefghij"[digit]).join("");
  const words = Array.from({ length: 1_000_001 }, (_, index) => spell(100 + index));
  const list = file("list.txt", words.join("\n"));
  expect(() => runDictBuild(list, { output })).toThrow(/limit is 1,000,000 words/);
});

test("refuses to write over one of its lists, by any path", () => {
  const list = file("list.txt", "cat\n");
  const block = file("block.txt", "dog\n");
  fs.linkSync(block, output);
  expect(() => runDictBuild(list, { output: list })).toThrow(/would destroy/);
  expect(() => runDictBuild(list, { output, block })).toThrow(/would destroy .*block\.txt/);
  expect(fs.readFileSync(list, "utf8")).toBe("cat\n");
});

test("loses no playable word of YAWL", async (context) => {
  const list = testDataFile(context, "yawl.txt");
  const playable = fs
    .readFileSync(list, "utf8")
    .split(/\s+/)
    .filter((word) => /^(?=.{3})([a-pr-z]|qu){1,16}$/.test(word));
  runDictBuild(list, { output });
  await runDictWords({ dict: output });
  expect(printed.stdout === `${playable.sort().join("\n")}\n`).toBe(true);
});

test("lists only the everyday words when asked", async () => {
  const common = file("common.txt", "cats\nquiet\n");
  runDictBuild(file("list.txt", "quiet\ncats\nabacus\n"), { output, common });
  await runDictWords({ dict: output, everyday: true });
  expect(printed.stdout).toBe("cats\nquiet\n");
});

test("solve shows French as it is written", async () => {
  await runSolve(["cote xxuf xxxx xxxx"], { lang: "fr", json: true });
  const words = Object.fromEntries(
    JSON.parse(printed.stdout).words.map((entry) => [entry.word, entry]),
  );
  expect(words.cote).toMatchObject({ everyday: true, offered: true });
  expect(words.cote.spellings).toEqual(expect.arrayContaining(["côte", "côté", "cote"]));
  expect(words.feu).not.toHaveProperty("spellings");
  await runSolve(["oeuf xxxx xxxx xxxx"], { lang: "fr" });
  expect(printed.stdout).toContain("œuf");
});
