import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { markup } from "../../fronts/sheet/markup.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { findPath } from "../../puzzles/library.js";
import { readWordsCode } from "../../puzzles/link.js";

const folder = mkdtempSync(join(tmpdir(), "boggle-puzzles-"));
afterAll(() => rmSync(folder, { recursive: true }));

function boggle(line, input = "") {
  const command = [join(PACKAGE_ROOT, "dist", "cli", "main.js"), ...line.split(" ")];
  return spawnSync(process.execPath, command, { cwd: folder, input, encoding: "utf8" });
}

function sheet(line) {
  expect(boggle(`sheet ${line} -o out.html`).status).toBe(0);
  const [puzzles, answers] = readFileSync(join(folder, "out.html"), "utf8").split(
    '<section class="answer-page">',
  );
  return { puzzles, answers, words: answers.replace(/<.*?>/g, " ").split(/[\s,()]+/) };
}

const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("solve leads with the everyday words", () => {
  const { stdout } = boggle("solve 12");
  const places = ["Grid 12", "layering", " yet", "aretting", "gnattier"].map((it) =>
    stdout.indexOf(it),
  );
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(places[0]).toBe(0);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("solve gives a line for each grid of its input, as Windows would write it", () => {
  const input = Buffer.from(
    "\ufeff# mine\r\n12\r\n\r\nLYHB AREU OINT TGTA \r\ntoday\r\n",
    "utf16le",
  );
  const [numbered, typed, today, ...rest] = jsonLines(
    boggle("solve - --json --everyday", input).stdout,
  );
  expect([numbered, rest]).toEqual([{ ...typed, number: 12 }, []]);
  expect(typed.words.every(({ everyday }) => everyday)).toBe(true);
  expect(typed.points).toBe(typed.words.reduce((sum, { points }) => sum + points, 0));
  expect(`${today.grid}\n`).toBe(boggle(`grid ${today.number}`).stdout);
});

test("grid --words keeps names, and names every word that it leaves out", () => {
  const list = "Spellings\n\nWednesday\nwed\nday\nsad\nit\nan\nof\nto\nIraq\n";
  writeFileSync(join(folder, "list.txt"), list);
  const { status, stdout, stderr } = boggle("grid --words list.txt --seed 3");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^[a-z]{16}\n$/)]);
  expect(findPath(stdout, "Wednesday")).not.toBeNull();
  for (const said of [
    'heading): "Spellings"',
    '"it", "an", "of", "to"',
    'U): "Iraq"',
    "Grid 1: Wednesday, wed, day, sad",
  ])
    expect(stderr).toContain(said);
});

test.each([
  ["solve -", "12\nabc\n", "Standard input, line 2: The grid has 3 faces"],
  ["grid 12 --words list.txt", "", "Give one of these"],
  ["grid --words /dev/null", "", "no word that a grid can spell"],
  ["sheet 12 -o no.pdf", "", "end no.pdf with .html"],
  ["sheet 12 --site javascript:alert(1) -o no.html", "", "--site takes the address"],
])("%s is refused", (line, input, cause) => {
  const { status, stdout, stderr } = boggle(line, input);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(cause)]);
  expect(["no.pdf", "no.html"].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});

test("a sheet counts its words by length, and its answers have all but the rude ones", () => {
  const [{ words: all }] = jsonLines(boggle("solve perslatgsineters --json").stdout);
  const { puzzles, words } = sheet("pers latg sine ters");
  const [offered, rude] = [true, false].map((is) =>
    all.filter((it) => it.offered === is).map((it) => it.word),
  );
  expect(rude.length).toBeGreaterThan(0);
  expect(offered.filter((word) => !words.includes(word))).toEqual([]);
  expect(rude.filter((word) => words.includes(word))).toEqual([]);
  const counts = [3, 4, 5, 6, 7, 8].map(
    (letters) => offered.filter((it) => Math.min(it.length, 8) === letters).length,
  );
  expect(puzzles).toContain(counts.map((count) => `<td>${count}</td>`).join(""));
  expect(puzzles).not.toMatch(/strangers|<svg|<script|<link|src=|url\(/);
});

test("a sheet of given words is in their language, hides them, and links to their game", () => {
  writeFileSync(join(folder, "mots.txt"), "Noël\nété\nmerde\n");
  const { puzzles, answers } = sheet(
    "--lang fr --words mots.txt --seed 1 --site https://example.org/b/",
  );
  expect(puzzles).toContain("Trouvez 3 mots cachés");
  expect(puzzles.match(/<i>/g)).toHaveLength(4 + 3 + 5);
  expect(answers).toContain("m••••, Noël, été");
  expect(puzzles).not.toMatch(/Noël|été/);
  expect(answers).not.toContain("merde");
  const [, code] = /href="https:\/\/example.org\/b\/find.html#words=([\w-]+)&#38;lang=fr"/.exec(
    puzzles,
  );
  expect(readWordsCode(code).words).toEqual(["Noël", "merde", "été"]);
});

test("a named grid takes the given words that it holds, however many", () => {
  const [{ words }] = jsonLines(boggle("solve perslatgsineters --json --everyday").stdout);
  writeFileSync(
    join(folder, "many.txt"),
    words
      .slice(0, 300)
      .map(({ word }) => word)
      .join("\n"),
  );
  const { puzzles } = sheet("perslatgsineters --words many.txt --site https://example.org/");
  expect(puzzles).toContain(`Find ${Math.min(300, words.length)} hidden words`);
  expect(puzzles).not.toMatch(/<i>|<svg|Boggle 1 of/);
});

test("whatever goes into a sheet is text", () => {
  const text = `<b x="&'">`;
  expect(markup`<p>${[text, markup`<br>`]}</p>`.source).toBe(
    "<p>&#60;b x=&#34;&#38;&#39;&#34;&#62;<br></p>",
  );
});
