import { expect, test } from "vitest";
import { labelled } from "../../dict-build/lexicons/labels.js";
import { packDictionary } from "../../dict-build/pack.js";
import { listGradedWords, openPacked } from "../../dict-build/packed.js";
import { shippedDictionary } from "../../dict-build/shipped.js";
import { LANGUAGES } from "../../firmware/core/language.js";
import { findPath, gridsFromWords, solveGrid } from "../../puzzles/library.js";
import { readWordsCode, wordsHash } from "../../puzzles/link.js";
import { dictionaryFor } from "../../puzzles/own-dictionary.js";
import { rudeWords } from "../../puzzles/rude-words.js";

const SPELLINGS =
  "because friend people island answer caught enough height listen minute strange through".split(
    " ",
  );

const open = (language) => openPacked(shippedDictionary(language), language);
const english = open("en");
const rudeOn = (grid, words) => [...words].filter((word) => findPath(grid, word));

test("twelve spelling words lie on three grids, each rich and clean", () => {
  const { grids, leftOut, spellRude } = gridsFromWords(english, SPELLINGS, 1);
  expect([grids.length, leftOut, spellRude]).toEqual([3, [], []]);
  expect(new Set(grids.flatMap(({ words }) => words))).toEqual(new Set(SPELLINGS));
  const rude = rudeWords(english);
  for (const { grid, words } of grids) {
    expect(words).toEqual(SPELLINGS.filter((word) => findPath(grid, word)));
    // As many as a numbered grid must have.
    expect(solveGrid(english, grid).words.filter((it) => it.everyday).length).toBeGreaterThan(50);
    expect(rudeOn(grid, rude)).toEqual([]);
  }
});

test("a seed repeats its grids, and another gives others", () => {
  const [first, again, other] = [5, 5, 6].map((seed) => gridsFromWords(english, ["cat"], seed));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test.each(LANGUAGES)(
  "in %s, every word is laid, and nothing rude that it does not contain",
  (code) => {
    const dictionary = open(code);
    const all = [...listGradedWords(dictionary)].filter(({ grade }) => grade > 2);
    const words = [1, 2, 3, 4, 5].map((nth) => all[Math.floor((nth * all.length) / 6)].word);
    const { grids } = gridsFromWords(dictionary, words, 2);
    for (const word of words)
      expect(grids.some(({ grid }) => findPath(grid, word, code))).toBe(true);
    for (const { grid, words: held } of grids) {
      const bothWays = held.join() + "," + [...held.join()].reverse().join("");
      const rude = solveGrid(dictionary, grid).words.filter(({ offered }) => !offered);
      expect(rude.filter(({ word }) => !bothWays.includes(word))).toEqual([]);
    }
  },
);

test("a language's own letters are laid as themselves", () => {
  const words = ["båt", "bär", "öga", "räka"];
  const alphabet = { letters: "äåö", folds: {} };
  const swedish = openPacked(packDictionary({ language: "sv", alphabet, words }), "sv");
  const { grids } = gridsFromWords(swedish, ["Båt", "Öga"], 1);
  expect(grids).toEqual([{ grid: expect.stringMatching(/å.*ö|ö.*å/), words: ["Båt", "Öga"] }]);
  const own = openPacked(dictionaryFor(swedish, grids), "own");
  const toFind = solveGrid(own, grids[0].grid).words.filter(({ everyday }) => everyday);
  expect(toFind.map(({ word }) => word)).toEqual(["båt", "öga"]);
});

test("the slurs that no dictionary has are avoided too", () => {
  const isSlur = labelled("en", "slurs");
  const slurs = [...rudeWords(english)].filter((word) => isSlur.test(word));
  expect(slurs).toEqual(expect.arrayContaining(["wop", "wops", "gollywogs", "coolies", "papist"]));
  // With a single O, these two would spell one.
  const [{ grid }] = gridsFromWords(english, ["word", "pot"], 1).grids;
  expect(rudeOn(grid, slurs)).toEqual([]);
  expect(grid).toMatch(/o.*o/);
});

test("it says which words no grid can spell, and which bring a rude one", () => {
  const longest = ["responsibilities", "inconsequentially"];
  const words = ["it", "Iraq", "don't", "internationalisation", "class", "CLASS", ...longest];
  const { grids, leftOut, spellRude } = gridsFromWords(english, words, 1);
  expect(leftOut.map(({ reason }) => reason)).toEqual([
    "too short",
    "bare q",
    "not letters",
    "too long",
  ]);
  expect(grids.flatMap((made) => made.words).sort()).toEqual(["class", ...longest].sort());
  expect(spellRude).toContain("class");
  expect(gridsFromWords(english, [], 1).grids).toEqual([]);
});

test("over 300 words are refused", () => {
  const words = Array.from(listGradedWords(english), ({ word }) => word).slice(0, 301);
  expect(() => gridsFromWords(english, words)).toThrow("The limit is 300 words");
});

test("in play, the given words are the only everyday ones, and the rest keep their standing", () => {
  const grid = "clasxndsyeswxdax";
  const own = openPacked(dictionaryFor(english, [{ grid, words: ["Andes", "class"] }]), "own");
  const [before, after] = [english, own].map((it) => solveGrid(it, grid).words);
  const named = (words, test) => words.filter(test).map(({ word }) => word);
  expect(named(after, (it) => it.everyday)).toEqual(["andes", "class"]);
  expect(named(before, () => true)).toEqual(named(after, (it) => it.word !== "andes"));
  expect(named(after, (it) => !it.offered)).toContain("ass");
});

test("a link hides its words, and is refused if cut short or changed", () => {
  const grids = [{ grid: "etexñoelxxxxxxxx", words: ["été", "Ñoel"] }];
  const code = new URLSearchParams(wordsHash("fr", grids).slice(1)).get("words");
  // Links are sent and printed, so this one must always open.
  expect(code).toBe("bDkxZXRleMOxb2VseHh4eHh4eHh8w5FvZWwgw6l0w6k");
  expect(readWordsCode(code)).toEqual({ grids: [grids[0].grid], words: ["Ñoel", "été"] });
  for (let length = 0; length < code.length; length++)
    expect(readWordsCode(code.slice(0, length))).toBeNull();
  expect(readWordsCode(code.slice(0, 8) + "A" + code.slice(9))).toBeNull();
  expect(readWordsCode("%<>")).toBeNull();
  const markup = wordsHash("en", [{ grid: "a".repeat(16), words: ["<b>"] }]);
  expect(readWordsCode(/=(.*)&/.exec(markup)[1])).toBeNull();
});
