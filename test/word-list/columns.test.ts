import { describe, expect, test } from "vitest";
import { readWordList } from "../../dict-build/word-list/read.js";

const read = (content, column) =>
  readWordList(
    Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
    "list.txt",
    { column },
  );
const wordsOf = (content, column) => [...read(content, column).words].join(" ");

const ACROSS = "dog, cat, horse, cow\npig, hen, fox, bear\nlion, wolf, deer, goat\n";
const SOUNDS = "Animal,Sound\nDog,Woof\nCat,Meow\nHorse,Neigh\n";
const CARDS =
  "#separator:tab\n#notetype column:1\nBasic\tcat\tchat\nBasic\tdog\tchien\nBasic\tfox\trenard\n";
const LEVELS = { easy: ["cat", "dog", "fox"], hard: ["lynx"] };
const PETS = ["cat", "dog", "fox"];

describe("reads", () => {
  test.each([
    [
      "empty first cells",
      "theme\tword\tcolour\nfruit\tapple\tred\n\tbanana\tyellow\n\tlime\tgreen\npets\tcat\tblack\n\tdog\tbrown\n",
      "apple banana lime cat dog",
    ],
    [
      "a header that begins with #",
      "#,type,word\n1,noun,apple\n2,verb,jump\n3,noun,cat\n",
      "apple jump cat",
    ],
    [
      "stray quotes that pair up",
      'the\t900\n"\t800\nand\t700\nhouse\t600\ngarden\t500\nsaid."\t40\nzebra\t3\n',
      "the and house garden zebra",
    ],
    ["the same between commas", 'the,900\n",800\nand,700\nsaid.",40\nzebra,3\n', "the and zebra"],
    [
      'a map of lists with the key "word"',
      { apple: ["a fruit"], cat: ["feline", "pet"], word: ["term", "promise"], zebra: ["animal"] },
      "apple cat word zebra",
    ],
    ['a map of definitions with the key "word"', { cat: "feline", word: "term" }, "cat word"],
  ])("%s", (_, content, words) => expect(wordsOf(content)).toBe(words));

  test.each([
    ["words and their kinds", "cat,noun\ndog,noun\nfox,verb\n"],
    ["one-word definitions after a colon", "cat: feline\ndog: canine\nfox: vulpine\n"],
    [
      "an unfamiliar heading beside a familiar one",
      "English,Definition\ncat,a pet\ndog,a pal\nfox,a thief\n",
    ],
    ["a commented header", "#word\tcount\ncat\t3\ndog\t2\nfox\t1\n"],
    ["a commented header with an index", "#id,kind,word\n1,pet,cat\n2,pal,dog\n3,pest,fox\n"],
    ["a comment after a tab", "cat\t# a pet\ndog\nfox\n"],
    ["kinds after a space", "cat noun\ndog noun\nfox verb\n"],
    [
      "a map of lists of definitions",
      { cat: ["a pet", "a whip"], dog: ["a pal", "to follow"], fox: ["a thief", "to baffle"] },
    ],
    ["aligned columns", "cat   a pet\ndog   a pal\nfox   a thief\n"],
    ["a data frame with its index", ",animal\n0,cat\n1,dog\n2,fox\n"],
    [
      "a phone keyboard's export",
      "# Gboard Dictionary version:1\n\tcat\ten-GB\nd\tdog\ten-GB\n\tfox\ten-GB\n",
    ],
    ["a frame of lists", { kind: ["pet", "pet", "a wild one"], word: PETS, n: [1, 2, 3] }],
    ["a frame keyed by row", { word: { ...PETS }, count: { 0: 3, 1: 2, 2: 1 } }],
    ["a map of records", { cat: { pos: "noun" }, dog: { pos: "noun" }, fox: { pos: "verb" } }],
    ["a wrapped map", { version: 2, words: { cat: 1, dog: 2, fox: 3 } }],
    ["words beside other lists", { words: PETS, tags: ["animals"] }],
  ])("%s", (_, content) => expect(wordsOf(content)).toBe("cat dog fox"));
});

test.each([
  ["words across lines", ACROSS],
  ["the same between spaces", ACROSS.replaceAll(",", "")],
  ["words after their theme", "Pets: cat, dog, rat\nFarm: cow, hen, pig\n"],
  ["one long line among short ones", "cat\ndog\nfox\nant, bee, cow, eel, hen\n"],
  ["two columns of words", SOUNDS],
  ["two columns headed as words", "word,mot\ncat,chat\ndog,chien\n"],
  ["a kind before each word", "noun,cat\nnoun,dog\nverb,run\n"],
  ["flash cards", CARDS],
  [
    "a header that lacks its first label",
    "kind\tword\n1\tnoun\tcat\n2\tverb\trun\n3\tadverb\tfast\n",
  ],
  ["keys and values with no evident word", "en=cat,fr=chat\nen=dog,fr=chien\n"],
  ["lists by level", LEVELS],
  ["short lists by theme", { animals: ["cat", "polar bear"], fruit: ["fig"], colours: ["red"] }],
  ["maps by theme", { pets: { cat: 1, dog: 2 }, fruit: { fig: 1 } }],
  ["a map of synonyms", { apple: ["fruit"], word: ["term", "promise", "vow"] }],
  ["a frame in three parts", { columns: ["word", "n"], index: [0], data: [["cat", 1]] }],
  [
    "records in two languages",
    [
      { en: "cat", fr: "chat" },
      { en: "dog", fr: "chien" },
    ],
  ],
])("refuses %s, and names --column", (_, content) => {
  expect(() => read(content)).toThrow(/^list\.txt [^]*--column/);
});

test("a refusal shows what each column holds", () => {
  expect(() => read(SOUNDS)).toThrow('1: "Animal", "Dog", "Cat"\n  2: "Sound", "Woof", "Meow"\n');
});

describe("--column", () => {
  test.each([
    [SOUNDS, "animal", "dog cat horse"],
    [SOUNDS, "Sound", "woof meow neigh"],
    [CARDS, "3", "chat chien renard"],
    ["word,synonym\ncat,feline\n", "2", "feline"],
    ["Animal\nDog\nCat\n", "Animal", "dog cat"],
    ["a pet,cat\na pal,dog\n", "2", "cat dog"],
    ["cat small pet\ndog loyal pal\n", "1", "cat dog"],
    [LEVELS, "hard", "lynx"],
    [LEVELS, "1", "cat dog fox"],
    [LEVELS, "keys", "easy hard"],
    [{ words: PETS, tags: ["animals"] }, "tags", "animals"],
    [{ easy: [{ id: 1, word: "cat" }], hard: [{ id: 2, word: "lynx" }] }, "hard", "lynx"],
    [{ cards: [{ en: "cat", fr: "chat" }] }, "fr", "chat"],
    [[["cat", "chat"]], "2", "chat"],
    [{ cat: "chat" }, "values", "chat"],
  ])("in %j, picks %s", (content, column, words) => expect(wordsOf(content, column)).toBe(words));

  test("by number, says where it began, since the first row may be a header", () => {
    expect(read(SOUNDS, "1").notes).toEqual(['Took only column 1, from "Animal" down.']);
  });

  test.each(["0", "3", "colour"])("refuses %s, which is not there", (column) => {
    expect(() => read(SOUNDS, column)).toThrow(`list.txt has no column "${column}". It has:`);
  });
});
