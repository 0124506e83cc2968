import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { gunzipSync } from "node:zlib";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { LANGUAGES } from "../../firmware/core/language.js";
import {
  FIND,
  INSTALLER,
  NOTEPAD,
  PAGE,
  readCatalogue,
  WORDS,
} from "../../fronts/shared/catalogues.js";
import { voiceOf } from "../../fronts/shared/wording.js";
import { FIRMWARE_DIR, PACKAGE_ROOT, WEB_DIR } from "../../host/paths.js";
import { FILE_FAULTS } from "../../install/whole-flash.js";

const read = (...path) => fs.readFileSync(join(...path), "utf8");
const textsOf = (code, file) => JSON.parse(read(PACKAGE_ROOT, "locales", code, file));
const formsOf = (text) => (typeof text === "string" ? [text] : Object.values(text));

/** `{detail}` is a technical message in English, which a translation may replace. */
const placeholdersOf = (form) => new Set(form.match(/\{(?!detail\})\w+\}/g));

const FILES = fs
  .readdirSync(join(PACKAGE_ROOT, "locales", "en"))
  .filter((file) => file.endsWith(".json") && file !== "cubes.json");

test("the folders are the languages", () => {
  const folders = fs.readdirSync(join(PACKAGE_ROOT, "locales"));
  expect(folders.sort()).toEqual([...LANGUAGES].sort());
});

describe.each(LANGUAGES)("%s", (code) => {
  test.each(FILES)("%s has English's keys and placeholders", (file) => {
    const [english, own] = [textsOf("en", file), textsOf(code, file)];
    const categories = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
    expect(Object.keys(own).sort()).toEqual(Object.keys(english).sort());
    for (const [key, text] of Object.entries(own)) {
      const wanted = placeholdersOf(english[key].other ?? english[key]);
      for (const form of formsOf(text)) expect(placeholdersOf(form), key).toEqual(wanted);
      if (typeof text === "string") continue;
      expect(text, key).toHaveProperty("other");
      expect(categories, key).toEqual(expect.arrayContaining(Object.keys(text)));
    }
  });

  test("a caption fits under a cube in the terminal", () => {
    const texts = Object.entries(textsOf(code, "settings.json"));
    expect(texts.filter(([key, text]) => key.endsWith(".caption") && text.length > 8)).toEqual([]);
  });
});

test("no line of French can break before a mark", () => {
  const wrapped = FILES.filter((file) => file !== "strip.json");
  const forms = wrapped.flatMap((file) => Object.values(textsOf("fr", file)).flatMap(formsOf));
  expect(forms.filter((form) => / [:;?!%»]|« /.test(form))).toEqual([]);
});

test("each language chooses its own plural, and a value stays as it is given", () => {
  const { sayIn } = voiceOf(PAGE);
  const words = (code) => [0, 1, 2, 1e6].map((count) => sayIn(code, "words", { count }));
  expect(words("en")).toEqual(["0 words", "1 word", "2 words", "1000000 words"]);
  expect(words("fr")).toEqual(["0 mot", "1 mot", "2 mots", "1000000 mots"]);
  expect(sayIn("en", "player", { name: "$& {name}" })).toBe("Player $& {name}");
});

test("a missing text or file is said in English, with English's plurals", () => {
  const root = fs.mkdtempSync(join(tmpdir(), "boggle-locales-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.cpSync(join(PACKAGE_ROOT, "locales", "en"), join(root, "locales", "en"), { recursive: true });
  fs.mkdirSync(join(root, "locales", "fr"));
  fs.writeFileSync(join(root, "locales", "fr", "game.json"), '{ "totals": "Totaux" }');
  const voice = voiceOf(readCatalogue(["game", "page"], root));
  voice.language = "fr";
  expect(voice.say("totals")).toBe("Totaux");
  expect(voice.say("words", { count: 0 })).toBe("0 words");
  expect(voice.say("shake")).toBe("Shake");
  expect(voice.find("no such key")).toBeUndefined();
});

test.each([
  ["game", "settings", "site", "page"],
  ["game", "settings", "terminal"],
  ["site", "installer"],
])("a reader's files share no key by accident (%#)", (...files) => {
  const keys = files.flatMap((file) => Object.keys(textsOf("en", `${file}.json`)));
  const repeated = keys.filter((key, nth) => keys.indexOf(key) < nth);
  expect(repeated.filter((key) => !key.startsWith("prompt."))).toEqual([]);
});

test.each([
  ["fronts/site/static/index.html", PAGE],
  ["fronts/site/static/install.html", INSTALLER],
  ["fronts/site/static/words.html", WORDS],
  // Its notices are the game page's.
  ["fronts/site/static/find.html", { ...FIND, dismiss: PAGE.dismiss }],
  ["firmware/phones/notepad/page.html", NOTEPAD],
])("%s names only texts that there are", (path, catalogue) => {
  const keys = read(PACKAGE_ROOT, path).match(/(?<=data-(text|label)=")[^"]+/g);
  expect(keys.filter((key) => !(key in catalogue))).toEqual([]);
});

test("each script has its own texts, and no other's", () => {
  const notepad = fs.readFileSync(join(FIRMWARE_DIR, "notepad"));
  const scripts = [
    read(WEB_DIR, "page.js"),
    read(WEB_DIR, "install.js"),
    String(gunzipSync(notepad.subarray(notepad.indexOf("\r\n\r\n") + 4))),
  ];
  const samples = ["Lancer un défi", "Brancher et installer", "Choisissez une place"];
  const found = scripts.map((script) => samples.filter((sample) => script.includes(sample)));
  expect(found).toEqual(samples.map((sample) => [sample]));
});

test.each(["index.html", "install.html"])("%s asks for JavaScript in every language", (name) => {
  const [notice] = /<noscript>.*<\/noscript>/.exec(read(WEB_DIR, name));
  expect(notice.match(/(?<=lang=")\w+/g)).toEqual(LANGUAGES);
});

test("the installer names a file's faults as the command does", () => {
  const { say } = voiceOf(INSTALLER);
  for (const [fault, text] of Object.entries(FILE_FAULTS)) expect(say(`fault.${fault}`)).toBe(text);
});
