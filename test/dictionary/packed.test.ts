import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { graphBytes, kitOf } from "../../dict-build/appendix.js";
import { chooseDictionary } from "../../dict-build/dictionary-file.js";
import { packDictionary } from "../../dict-build/pack.js";
import { hasWord, listWords, openPacked } from "../../dict-build/packed.js";
import { checksumOf, writeField } from "../../dict-build/fields.js";
import { rankedWords } from "../../dict-build/solve.js";
import { Header, Link } from "../../firmware/core/dictionary-format.js";
import { fieldAt } from "../../firmware/core/lookup.js";
import { chooseFiles } from "../../install/choose-files.js";
import { Device } from "../support/device.js";
import { testDataFile } from "../support/shared-data.js";

const FIXTURE = fileURLToPath(new URL("../fixtures/dictionary-v1.dict", import.meta.url));
const fixture = readFileSync(FIXTURE);
const pack = (words, rest = {}) => packDictionary({ language: "en", words, ...rest });
const open = (bytes) => openPacked(bytes, "my.dict");
const wordsOf = (...faces) =>
  fc.string({ unit: fc.constantFrom(...faces), minLength: 3, maxLength: 16, size: "max" });
const playableWords = wordsOf("a", "b", "e", "qu", "s", "u", "z");

const repacked = open(fixture).bytes;
/** Made by the release that wrote format 2. */
const second = readFileSync(new URL("../fixtures/dictionary-v2.dict", import.meta.url));
const FORMATS = [
  [1, fixture],
  [2, second],
  [3, repacked],
];

/** A file with some changes, under a checksum that matches. */
function forge(change, file = repacked) {
  const bytes = Uint8Array.from(file);
  change(bytes);
  writeField(bytes, Header.Checksum, checksumOf(bytes));
  return bytes;
}

describe("packing", () => {
  it("gives back every word and no bare prefix, in the same bytes whatever the order", () => {
    const property = fc.property(
      fc.array(playableWords, { maxLength: 80, size: "max" }),
      (words) => {
        const dictionary = open(pack(words));
        expect([...listWords(dictionary)]).toEqual([...new Set(words)].sort());
        expect(pack([...words, ...words].reverse()).join()).toBe(pack(words).join());
        const spellings = words.map((word) => word.replaceAll("qu", "q"));
        const tries = spellings.flatMap((faces) => [faces, faces.slice(0, -1), `${faces}s`]);
        expect(tries.map((faces) => hasWord(dictionary, faces))).toEqual(
          tries.map((faces) => spellings.includes(faces)),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  it("identifies a user's list by its words, and a shipped list by 0", () => {
    const idOf = (words, rest?) => open(pack(words, rest)).listId;
    expect(idOf(["cat"], { shipped: true })).toBe(0);
    expect(idOf(["cat"], { common: new Set() })).toBe(idOf(["cat"]));
    expect(new Set([0, idOf(["cat"]), idOf(["cot"])]).size).toBe(3);
  });

  it.each(["at", "qat", "Cat", "a".repeat(17)])("refuses the unplayable %s", (word) => {
    expect(() => pack([word])).toThrow(`Cannot pack "${word}"`);
  });

  it("says when a list outgrows the format", () => {
    const noise = fc.sample(wordsOf(..."abcdefghijklmnop"), { seed: 1, numRuns: 200_000 });
    expect(() => pack(noise)).toThrow(/outgrow a packed dictionary/);
  }, 60_000);

  it("holds all of YAWL", (context) => {
    const words = readFileSync(testDataFile(context, "yawl.txt"), "utf8")
      .split("\n")
      .filter((word) => word.length > 2 && /^([a-pr-z]|qu){1,16}$/.test(word));
    expect([...listWords(open(pack(words)))].join() === words.sort().join()).toBe(true);
  }, 60_000);
});

describe("opening a packed file", () => {
  it("reads format version 1, with its common and vulgar marks", () => {
    const dictionary = open(fixture);
    expect(dictionary.language).toBe("fr");
    expect([...listWords(dictionary)].join(" ")).toBe("chat chats chien coeur quai quatre zut");
    expect(rankedWords(dictionary, "chatxxxsxxxxzutx")).toMatchObject([
      { word: "chat", everyday: true, offered: true },
      { word: "chats", everyday: false, offered: true },
      { word: "zut", offered: false },
    ]);
    expect(dictionary.listId).toBe(fieldAt(fixture, Header.ListId));
  });

  it("reads format version 2 as the same words, grades and list ID", () => {
    expect(second[Header.Version]).toBe(2);
    expect(open(second)).toEqual(open(fixture));
  });

  it("gives back a language's own letters, and the cubes that were made for it", () => {
    const [words, alphabet] = [["här", "hår", "hör", "öde"], { letters: "äåö", folds: { ü: "y" } }];
    const dictionary = open(pack(words, { language: "swg", alphabet }));
    expect([dictionary.language, ...listWords(dictionary)]).toEqual(["swg", ...words]);
    expect(["hår", "har", "hñr"].map((word) => hasWord(dictionary, word))).toEqual([
      true,
      false,
      false,
    ]);
    expect(kitOf(dictionary).alphabet).toEqual(alphabet);
    expect(kitOf(dictionary).cubes.join(" ")).toMatch(/^([dehräåö]{6} ?){16}$/);
  });

  it("refuses a forged appendix, or gives the board a sound one", () => {
    const file = pack(["año"], { language: "gl", alphabet: { letters: "ñ", folds: {} } });
    for (let at = graphBytes(file); at < file.length; at++) {
      for (const value of [0x22, 0x31, 0x7b]) {
        try {
          const { cubes } = kitOf(open(forge((bytes) => (bytes[at] = value), file)));
          expect(cubes.join(" ")).toMatch(/^(\p{Ll}{6} ?){16}$/u);
        } catch (error) {
          expect(error.message).toMatch(/^my\.dict is damaged/);
        }
      }
    }
  });

  it("installs a file of format 1, and plays with it", () => {
    const device = new Device({ files: chooseFiles({ dict: FIXTURE }) }).begin("chatxxxsxxxxzutx");
    expect(device.enter("chats", "zut").status).toMatchObject({ score: 3, possiblePoints: 4 });
  });

  /** The commonest link leads back to the root. */
  const loop = (bytes) =>
    writeField(bytes, Header.Table, fieldAt(bytes, Header.Root) | (Link.Grade >> 1));

  it.each([
    ["is not a packed dictionary", Buffer.from("cat\ndog\n")],
    ["is cut short", fixture.subarray(0, -1)],
    ["is too long", Buffer.concat([fixture, Buffer.of(0)])],
    ["has format version 4", forge((bytes) => (bytes[Header.Version] = 4))],
    ["is damaged: it names no language", forge((bytes) => (bytes[Header.Language] = 1))],
    ["is damaged: its graph", forge(loop)],
  ])("refuses a file that %s", (cause, bytes) => {
    expect(() => open(bytes)).toThrow(`my.dict ${cause}`);
  });

  it.each(FORMATS)("refuses every cut and every altered byte of format %i", (_, file) => {
    for (let at = 0; at < file.length; at++) {
      const altered = Uint8Array.from(file, (byte, i) =>
        i === at ? byte ^ (1 << (at % 8)) : byte,
      );
      expect(() => open(altered)).toThrow(/^my\.dict /);
      expect(() => open(file.subarray(0, at))).toThrow(/^my\.dict /);
    }
  });

  it.each(FORMATS)(
    "refuses a forged graph of format %i, or lists words that it can look up",
    (_, file) => {
      const change = fc.tuple(fc.integer({ min: Header.Root, max: file.length - 1 }), fc.nat(255));
      const property = fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
        const bytes = forge((copy) => changes.forEach(([at, to]) => (copy[at] = to)), file);
        let dictionary;
        try {
          dictionary = open(bytes);
        } catch (error) {
          return void expect(error.message).toMatch(/^my\.dict /);
        }
        for (const word of listWords(dictionary)) {
          expect(word).toMatch(/^[a-z]{3,32}$/);
          expect(hasWord(dictionary, word.replaceAll("qu", "q"))).toBe(true);
        }
      });
      fc.assert(property, { seed: 2, numRuns: 1000 });
    },
  );

  it("takes the language from --dict, and refuses a --lang that contradicts it", async () => {
    expect((await chooseDictionary({ dict: FIXTURE })).dictionary.language).toBe("fr");
    await expect(chooseDictionary({ dict: FIXTURE, lang: "en" })).rejects.toThrow(/fr, not en/);
  });
});
