import { gzipSync } from "node:zlib";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readWordList } from "../../dict-build/word-list/read.js";
import { MAX_LINES } from "../../dict-build/word-list/rows.js";

const WRITTEN = ["cat", "cœur", "dog", "élève", "quiet", "zèbre"];
const FOLDED = ["cat", "coeur", "dog", "eleve", "quiet", "zebre"];

const lines = (format = String) =>
  WRITTEN.map((word, index) => `${format(word, index + 1)}\n`).join("");
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const read = (content, name = "list.txt", options = {}) =>
  readWordList(Buffer.from(content), name, options);
const wordsOf = (...parameters) => [...read(...parameters).words].sort();

describe("gives the clean file's words from", () => {
  test.each([
    ["UTF-8", lines()],
    ["UTF-8 with a mark, CRLF and no last line end", `\ufeff${WRITTEN.join("\r\n")}`],
    ["CR line ends", WRITTEN.join("\r")],
    ["decomposed accents", lines().normalize("NFD")],
    ...["utf16le", "utf16be", "utf32le"].map((encoding) => [
      `${encoding} with a mark`,
      iconv.encode(lines(), encoding, { addBOM: true }),
    ]),
    ...["utf16le", "utf16be", "windows-1252", "iso-8859-15"].map((encoding) => [
      encoding,
      iconv.encode(lines(), encoding),
    ]),
    ["a DOS end-of-file mark", `${WRITTEN.join("\r\n")}\x1a`],
    ["invisible characters", lines((word) => `\u00a0${word[0]}\u00ad${word.slice(1)}\u200b`)],

    ["capitals", lines((word) => word.toUpperCase())],
    ["Capitalised words", lines(capitalised)],
    ["stray spaces and blank lines", lines((word) => ` \t${word}  \t\n`)],
    ["comments", `# My list, version 2\n${lines((word) => `${word} # a note, or two`)}`],
    ["repeats in any order", [...WRITTEN, ...WRITTEN].reverse().join("\n")],
    ["bullets", lines((word) => `- ${word}`)],
    ["numbering", lines((word, rank) => `${rank}. ${word}`)],

    ["one line with commas", `${WRITTEN.join(", ")}.`],
    ["one line with spaces", WRITTEN.join(" ")],
    ["articles", lines((word, rank) => `${rank}. ${["", "le ", "une ", "l’"][rank % 4]}${word}`)],
    ["articles in a table", lines((word) => `la ${word};a thing we know`)],
    ["keys and values", `list=main,locale=en\n${lines((word) => ` word=${word},f=22`)}`],

    ["a title", `my favourite words\n${lines()}`],
    ["a one-word title", `Animals\n=======\n${lines()}`],
    ["a title in brackets", `[Animals]\n${lines()}`],
    ["a title in capitals", `ANIMALS\n\n${lines()}`],
    ["a title over capitals", `Animals\n${lines((word) => word.toUpperCase())}`],
    ["a title over counts", `top ten words\n${lines((word, rank) => `${word} ${rank}`)}`],
    ["a title over a table", `spelling test one\n${lines((word) => `${word}\tsome thing`)}`],
    ["a title over definitions", `spelling test\n\n${lines((word) => `${word} a thing we know`)}`],
    ["a heading out of order", `word\n${lines()}`],

    ["definitions after a space", lines((word) => `${word} a small, well-known thing (noun)`)],
    ["definitions after a tab", lines((word) => `${word}\t"so-called" thing; see also, that`)],
    ["definitions after a colon", lines((word) => `${word}: a thing, or another`)],
    ["definitions after a dash", lines((word) => `${word} – a thing`)],
    ["an unclosed quote", lines((word, rank) => `${word}\t${rank === 2 ? '"' : ""}a thing`)],
    ["counts", lines((word, rank) => `${word} ${rank},000`)],
    ["counts beside a phrase", `ice cream 12\n${lines((word, rank) => `${word} ${rank}`)}`],
    ["ranks first", lines((word, rank) => `  ${rank} ${word} 0.${rank}`)],
    ["ranks under a header", `rank word count\n${lines((word, rank) => `${rank} ${word} 9`)}`],
    ["a Hunspell dictionary", `6\n${lines((word, rank) => (rank % 3 ? word : `${word}/SM`))}`],

    ["a quoted column", lines((word) => `"${word}"`)],
    ["a pasted array", lines((word) => `  '${word}',`)],
    ["empty columns", `,,\n${lines((word) => `,${word},`)},,\n`],
    ["a header", `word,definition\n${lines((word) => `${word},"one, or\nanother ""thing"""`)}`],
    ["a header above numbers", `name;total\n${lines((word, rank) => `${word};${rank},5`)}`],
    ["a later column", `Level,Word\n${lines((word) => `easy,${word}`)}`],
    ["a table with stray tabs", lines((word, rank) => `${rank % 2 ? "\t" : ""}${word}\t7`)],
    ["spaces after commas", `n, word\n${lines((word) => `7, "${word}"`)}`],
    ["a last column", `meaning,word\n${lines((word) => `a nice thing,${word}`)}`],
    ["two header rows", `Details,Values\nword,n\n${lines((word) => `${word},7`)}`],
    ["title rows", `report,,\n,,\nrank,word,n\n${lines((word, rank) => `${rank},${word},7`)}`],
    ["Excel's sep=", `sep=;\r\nmot;sens\r\n${lines((word) => `${word};une chose`)}`],
    ["a Markdown table", `| word | n |\n|---|---|\n${lines((word) => `| ${word} | 1 |`)}`],

    ["a JSON array", JSON.stringify([...WRITTEN, null, true, 7], null, 2)],
    ["JSON as pasted", `\`\`\`json\n// mine\n[${lines((word) => `"${word}",`)}]\n\`\`\``],
    ["JSON pairs", JSON.stringify(WRITTEN.map((word) => [word, 1]))],
    ["JSON records", JSON.stringify(WRITTEN.map((word) => ({ kind: "noun", word })))],
    ["a JSON object around an array", JSON.stringify({ title: "Mine", list: WRITTEN })],
    ["a JSON map", JSON.stringify(Object.fromEntries(WRITTEN.map((word) => [word, 1])))],
  ])("%s", (_, content) => {
    expect(wordsOf(content)).toEqual(FOLDED);
  });

  test("one column of a spreadsheet, under its heading", () => {
    expect(wordsOf("word\ndog\ncat\n", "list.CSV")).toEqual(["cat", "dog"]);
  });
});

test("folds accents and ligatures to one word", () => {
  expect(wordsOf("cote\ncôte\ncoté\ncôté\ncœur\nnœud\nﬁn")).toEqual([
    "coeur",
    "cote",
    "fin",
    "noeud",
  ]);
});

test.each([
  ["cat", ["cat"]],
  ["Cat", ["cat"]],
  ["word\n", ["word"]],
  ["word\ncat\n", ["cat", "word"]],
  ["CAT\nDOG\nfox\n", ["cat", "dog", "fox"]],
  ["cat 12\n", ["cat"]],
  ["cat\ta small animal\n", ["cat"]],
  ["my word list\ncat\n", ["cat"]],
  ["word\ta unit of a language\ncat\ta small animal\n", ["cat", "word"]],
  ["the 90\nand 80\nfor 70\n", ["and", "for", "the"]],
  ["# nothing\n", []],
])("reads the very small list %j", (content, words) => {
  expect(wordsOf(content)).toEqual(words);
});

test("accounts for every entry that it drops", () => {
  const kept = ["cat", "dog", "hen", "quadricentennials"];
  const dropped = {
    "several words": ["ice cream"],
    "not letters": ["x-ray", "don't", "cat™"],
    "too short": ["ox"],
    "bare q": ["qatar", "coq"],
    "too long": ["counterrevolution"],
    name: ["Paris"],
    acronym: ["NASA", "kHz"],
    repeat: ["cât"],
  };
  const list = read([...kept, ...Object.values(dropped).flat()].join("\n"));
  expect([...list.words]).toEqual(kept.map((word) => word.toLowerCase()));
  expect(Object.fromEntries(list.dropped)).toEqual(dropped);
});

test("takes a phrase among single words for no article", () => {
  expect(wordsOf(`a priori\n${lines()}`)).toEqual(FOLDED);
});

describe("a language's letters", () => {
  const SPANISH = "año\nano\nniño\ncañón\ncasa";

  test.each([
    ["sv", "år\när\nörn\nidé\nmüsli\nhär\nhår", "äåö", "här hår ide musli örn"],
    ["it", "città\nperò\npero\ncaffè", "", "caffe citta pero"],
    ["nl", "België\ncafé\nruïne\nijs", "", "cafe ijs ruine"],
    ["sl", "žaba\nčas\nšola\nŽiga", "čšž", "čas šola žaba"],
    ["lb", "Kaz\nHond\nlafen\nblo\nrout\nEU", "", "blo hond kaz lafen rout"],
    ["qqq", "añu\nanu", "ñ", "anu añu"],
    ["en", SPANISH, "", "ano canon casa nino"],
    [undefined, "cat\ndog\njalapeño", "", "cat dog jalapeno"],
  ])("in %s follow its conventions", (language, content, letters, words) => {
    expect(read(content, "list.txt", { language }).alphabet.letters).toBe(letters);
    expect(wordsOf(content, "list.txt", { language }).join(" ")).toBe(words);
  });

  test("are not folded unasked", () => {
    expect(() => read(SPANISH)).toThrow(/3 words with letters .* "año".* --lang/);
    expect(() => read("Bäume\nStraße\nschön\nrot\nblau\nlaufen")).toThrow("--lang");
  });

  test("may be too many, until some are chosen", () => {
    const polish = "żółć\ngęślą\njaźń";
    expect(() => read(polish, "pl.txt", { language: "pl" })).toThrow(
      /too many letters: 9.*--letters/,
    );
    expect(wordsOf(polish, "pl.txt", { language: "pl", letters: "Ł, ą" })).toEqual([
      "geslą",
      "jazn",
      "zołc",
    ]);
  });

  test("are not read in a Western code page that lacks them", () => {
    const bytes = iconv.encode("ağaç\nkuş", "windows-1254");
    expect(() => read(bytes, "tr.txt", { language: "tr" })).toThrow(/garbled.*--encoding/);
  });
});

test("counts a row whose word is missing", () => {
  expect(read("cat,1\n,2\ndog,3").dropped.get("not letters")).toEqual([",2"]);
});

test("keeps Capitalised entries when asked to", () => {
  for (const content of ["Hell\ncat\ndog", "Hell\nCAT\nDOG"]) {
    expect(wordsOf(content, "block.txt", { keepNames: true })).toEqual(["cat", "dog", "hell"]);
  }
});

const UNCLEAR = /no one evident column of words[^]*--column/;
const PROSE = `Once upon a time there lived a miller who had three sons, and when he died
he left them nothing but his mill, his donkey and his cat. The eldest took
the mill and the second took the donkey, so that the youngest had only
the cat, which seemed to him a poor sort of fortune until it asked for
boots and a bag.`;

test.each([
  ["a PDF", "%PDF-1.7\n1 0 obj\nstream\n", /binary data \(application\/pdf\)/],
  ["a zip archive", "PK\x03\x04\x14\x00", /binary data \(application\/zip\)/],
  ["gzip", gzipSync(PROSE), /binary data \(application\/gzip\)/],
  ["RTF", "{\\rtf1\\ansi\ncat\\par\ndog\n}", /rich text/],
  ["HTML in UTF-16", iconv.encode("<!DOCTYPE html>\n<pre>\ncat\n</pre>", "utf16le"), /web page/],
  ["a program", "\x7fELF\x02\x01\x01\x00\ncat\ndog\n", /binary data/],
  ["Mac Roman", iconv.encode("été\nbébé\nchat", "macintosh"), /garbled.*--encoding/],
  ["code page 850", iconv.encode("mère\nbébé\nchat", "cp850"), /garbled.*--encoding/],
  ["garbled accents", iconv.decode(Buffer.from("chat\ntête"), "1252"), /garbled.*"tÃªte"/],
  [
    "two encodings joined",
    Buffer.concat([Buffer.from("cœur\n"), iconv.encode("élève\nzèbre", "1252")]),
    /garbled/,
  ],
  ["prose", PROSE, UNCLEAR],
  ["another alphabet", "кошка\nсобака\n".repeat(6), /another script/],
  ["words across lines", "ant bee cat\ndog eel fox\n", UNCLEAR],
  ["broken JSON", '["cat", "dog"', /not valid JSON/],
  [
    "two JSON lists",
    '{"easy": ["cat"], "hard": ["lynx"]}',
    /1 "easy": "cat"\n {2}2 "hard": "lynx"/,
  ],
  ["JSON settings", '{"name": "thing", "private": true}', UNCLEAR],
  ["an endless line", `cat\n${"dog ".repeat(6000)}`, /line 2 is too long/],
  ["too many lines", "\n".repeat(MAX_LINES), /limit is 3,000,000 lines/],
])("refuses %s by name, and says why", (_, content, cause) => {
  expect(() => read(content)).toThrow(/^list\.txt /);
  expect(() => read(content)).toThrow(cause);
});

test("any file gives playable words or a refusal that names it", () => {
  const pieces = [...'\n\n\t ,;|:"#/[]{}-1é', "cat", "Dog", "word", "qu", "sep=", "\ufeff"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" });
  const content = fc.oneof(
    text.map((parts) => parts.join("")),
    fc.uint8Array(),
  );
  const property = fc.property(content, (file) => {
    let words;
    try {
      words = wordsOf(file);
    } catch (error) {
      expect(error.message).toMatch(/^list\.txt /);
      return;
    }
    for (const word of words) expect(word).toMatch(/^(?=.{3})([a-pr-z]|qu){1,16}$/);
  });
  fc.assert(property, { seed: 7, numRuns: 5000 });
});
