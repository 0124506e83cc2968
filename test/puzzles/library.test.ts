import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { findPath as findFaces } from "../../firmware/core/grid.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { plain } from "../../sim/replay/recording.js";
import { cubesOf } from "../support/cubes.js";
import { Device, GRID, WORDS } from "../support/device.js";

const { findPath, hasWord, numberedGrid, openPacked, packDictionary, pointsFor } = library;
const { rollGrid, scoreTable, shippedDictionary, solveGrid } = library;
const [english, french] = ["en", "fr"].map((code) => openPacked(shippedDictionary(code)));
const page = readFileSync(join(PACKAGE_ROOT, "docs", "library.md"), "utf8");
const examples = page.match(/(?<=```js\n)[^`]+/g);

test.each(examples)("example %# gives what the page says", (example) => {
  const checked = example.replace(
    /^(const \w+ = )?(.*); \/\/ → (.*)$/gm,
    (_, declared = "", value, result) => `${declared}${value}; same(${value}, ${result});`,
  );
  expect(checked).toContain("same(");
  expect(checked).not.toContain("→");
  const input = `import { deepStrictEqual as same } from "node:assert";\n${checked}`;
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: PACKAGE_ROOT,
    input,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([0, ""]);
});

test("the page lists every export, and no other", () => {
  const firstCells = page.match(/^\| `[^|]+/gm).join();
  expect(firstCells.match(/(?<=`)\w+/g).sort()).toEqual(Object.keys(library).sort());
});

test("words are taken as people write them", () => {
  for (const word of ["Quit", "QUIET", " cat ", "café"]) expect(hasWord(english, word)).toBe(true);
  for (const word of ["été", "ÉTÉ", "e\u0301te\u0301", "cœur"])
    expect(hasWord(french, word)).toBe(true);
  for (const word of ["qit", "", "c4t", "ca t", "#!4", "кот"])
    expect(hasWord(english, word)).toBe(false);
  expect(["Quiet", "Cœurs", "it", "a b c"].map((word) => pointsFor(word))).toEqual([2, 3, 0, 0]);
  expect(findPath("QuIET XXXX XXXX XXXX", "Quiet")).toEqual([0, 1, 2, 3]);
  expect(findPath("qietxxxxxxxxxxxx", "qiet")).toBeNull();
});

test("a list packs as it is written, and its rude words are never offered", () => {
  const words = ["Été", "chat", "merde"];
  const own = openPacked(packDictionary({ language: "fr", words, common: ["CHAT", "merde"] }));
  const solved = solveGrid(own, "chat xete merd xxxe").words;
  expect(solved.map(({ word, everyday, offered }) => [word, everyday, offered])).toEqual([
    ["merde", false, false],
    ["chat", true, true],
    ["ete", false, true],
  ]);
});

test("a slip is refused with its cause", () => {
  expect(() => packDictionary(["cat", "It's"])).toThrow(`Cannot pack "It's"`);
  for (const list of ["cat dog", undefined, [1], {}])
    expect(() => packDictionary(list)).toThrow("an array of strings");
  expect(() => hasWord(shippedDictionary("en"), "cat")).toThrow("openPacked");
  expect(() => rollGrid(7)).toThrow("Give a dictionary first");
  expect(() => rollGrid(english, 0.5)).toThrow("A seed is a whole number");
  expect(() => numberedGrid(english, 0)).toThrow("names no grid");
  expect(() => solveGrid(english, "abc")).toThrow("has 3 faces");
  expect(() => scoreTable(english, "a".repeat(16), ["cat"])).toThrow("an array of strings");
});

test("seeds roll the language's cubes, and each its own grid", () => {
  const grids = Array.from({ length: 600 }, (_, seed) => rollGrid(french, seed));
  expect(new Set(grids).size).toBe(grids.length);
  const faces = cubesOf(2).join("");
  for (const face of "aeq") {
    const share = (text) => (text.split(face).length - 1) / text.length;
    expect(Math.abs(share(grids.join("")) / share(faces) - 1)).toBeLessThan(0.2);
  }
});

test("a word that is shared scores for nobody, however each wrote it", () => {
  const lists = [
    ["Côté", "cote", "feu", "et"],
    ["COTE", "chat"],
    ["cote", "fto"],
  ];
  const scored = scoreTable(french, "cote xfuf xxxx xxxx", lists);
  expect(scored.map(({ words }) => words.map(({ verdict }) => verdict))).toEqual([
    ["shared", "repeated", "accepted", "short"],
    ["shared", "off-grid"],
    ["shared", "unknown"],
  ]);
  expect(scored[0].words[0].sharedWith).toEqual(["1", "2"]);
  expect(scored.map(({ points }) => points)).toEqual([1, 0, 0]);
});

test("a table is scored just as the firmware scores it", () => {
  const lists = [
    ["chat", "chats", "hre", "lip"],
    ["chat", "rode", "hre"],
    ["hat", "rode", "chat"],
  ];
  const { machine } = new Device().choose({ players: lists.length, counting: "lists" });
  const move = (...given) => machine.evaluate(`boggle.move(${JSON.stringify(given).slice(1, -1)})`);
  for (const given of [["lay", GRID], ["start"], ["end"], ["pass"]]) move(...given);
  for (const list of lists) {
    for (const word of list) move("submit", findFaces(GRID, word));
    move("pass");
  }
  const brief = ({ points, words }) => [
    points,
    words.map((it) => [it.word, it.verdict, it.points]),
  ];
  const sheets = lists.map((_, nth) => plain(machine.evaluate(`boggle.sheet(${nth + 1})`)));
  const scored = scoreTable(openPacked(packDictionary(WORDS)), GRID, lists);
  expect(scored.map(brief)).toEqual(sheets.map(brief));
});
