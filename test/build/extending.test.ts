// A copy of the project that is given a third language and a third page of the menu, and is built.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { Device, dictionaryFile, GRID, MENU } from "../support/device.js";

const NOT_COPIED = [".git", "dist", "docs", "hardware", "node_modules", "test"];

const ITALIAN_FOLDER = `
  import { Message } from "../../art/messages.js";
  import { TEXTS } from "../en/texts.js";
  import type { LanguagePack } from "../language.js";
  export default {
    texts: { ...TEXTS, [Message.Shake]: "SCUOTI", [Message.LanguageName]: "ITALIANO" },
    singularCounts: [1],
    cubeSets: [{ name: "it", saveId: 3, faces: "aeiolp ".repeat(16).trim() }],
  } satisfies LanguagePack;`;

const ITALIAN_LEXICON = `
  import type { LexiconSource } from "../source.js";
  export const ITALIAN: LexiconSource = {
    name: "Italian",
    labels: { slurs: "", vulgar: "", unsuitable: "", nonWords: "" },
    lastFrequentRank: 1,
    read: () => ({ forms: ["olè", "pile"], everyday: new Set(["pile"]), ranks: new Map() }),
  };`;

const SETTING_ROW = `{ name: "spare", id: Setting.Spare, choices: offOn, initial: 1,
  place: 33, icon: Icon.Sound, label: Message.NameSound, texts: offOnTexts },`;

const root = fs.mkdtempSync(join(tmpdir(), "boggle-extended-"));

function write(path, text) {
  fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  fs.writeFileSync(join(root, path), text);
}

function edit(path, pattern, replacement) {
  const text = fs.readFileSync(join(root, path), "utf8");
  expect(text).toMatch(pattern);
  write(path, text.replace(pattern, replacement));
}

const node = (command, input = "") =>
  execFileSync(process.execPath, command, { cwd: root, input, encoding: "utf8", stdio: "pipe" });

/** A folder and a lexicon, each named in one list. */
function addItalian() {
  write("firmware/languages/it/index.ts", ITALIAN_FOLDER);
  edit("firmware/core/language.ts", /"fr";/, '"fr" | "it";');
  edit("firmware/core/language.ts", /"fr"]/, '"fr", "it"]');
  write("dict-build/lexicons/it/index.ts", ITALIAN_LEXICON);
  edit("dict-build/lexicons/registry.ts", /^/, 'import { ITALIAN } from "./it/index.js";\n');
  edit("dict-build/lexicons/registry.ts", /fr: FRENCH,/, "$& it: ITALIAN,");
}

/** A save ID and a row. */
function addSetting() {
  edit("firmware/game/settings.ts", /^ {2}Count,/m, "Spare, Count,");
  edit("firmware/game/setting-table.ts", /^ {2}];/m, `${SETTING_ROW}];`);
}

beforeAll(() => {
  for (const path of fs.readdirSync(PACKAGE_ROOT).filter((name) => !NOT_COPIED.includes(name))) {
    fs.cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true });
  }
  fs.symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"), "junction");
  addItalian();
  addSetting();
  node(["tools/run.mjs", "compile"]);
});

afterAll(() => fs.rmSync(root, { recursive: true }));

/** The copy's firmware, with a dictionary in each of these languages. */
function extendedDevice(languages, options = {}) {
  const folder = join(root, "dist", "storage");
  const built = (name) => ({ name, data: fs.readFileSync(join(folder, name)) });
  const names = fs.readdirSync(folder);
  return new Device({
    dictionaries: [...languages.map((language) => dictionaryFile({ language })), built("it.text")],
    alter: (file) => (names.includes(file.name) ? built(file.name) : file),
    ...options,
  });
}

describe("a third language", () => {
  test("is packed, and played from the command line", () => {
    const script = `deal ${GRID}\npress start\nword olè\nword pile\nword chat\nstatus`;
    const printed = node(["dist/cli/main.js", "play", "--lang", "it", "--script", "-"], script);
    expect(JSON.parse(printed)).toMatchObject({ language: "it", words: ["ole", "pile"] });
  });

  test("is offered by a new device, and brings its texts and its cubes", () => {
    const device = extendedDevice(["en", "fr", "it"]);
    expect(device.cells).toBe("· E N · / · · · · / · F R · / · I T ·");
    expect(device.pressCell("I").strip).toBe("SCUOTI");
    expect(device.choose({ "fair-deal": "off" }).shake().status.grid).toMatch(/^[aeiolp]{16}$/);
  });

  test("is reached in the menu, past one that is not installed", () => {
    const device = extendedDevice(["en", "it"]).pressCell("E").change(MENU.indexOf("language"));
    expect([device.strip, device.restart().status.language]).toEqual(["ITALIANO", "it"]);
  });
});

describe("a further page of the menu", () => {
  const PAGE_THREE = "· sound · · / · · · · / · · · · / · · · ·";

  test("leaves the first sixteen keys where they were, and ENTER turns to it and back", () => {
    const device = extendedDevice(["en"]).hold("enter");
    expect(device.cells.split(/[ /]+/)).toEqual(MENU);
    expect(device.pages()).toEqual(["MENU", "↵ MORE"]);
    expect(device.press("enter", "enter").cells).toBe(PAGE_THREE);
    expect(device.press("enter").cells.split(/[ /]+/)).toEqual(MENU);
  });

  test("has a setting that its key and its name both change, and that is saved", () => {
    const valueOn = (device) => device.hold("enter").press("enter", "enter", 1).wait(1).strip;
    const device = extendedDevice(["en"]).hold("enter").press("enter", "enter", 0, 1, 1, "back");
    expect(valueOn(device.restart())).toBe("OFF");
    expect(valueOn(device.press("back").choose({ spare: "on" }))).toBe("ON");
  });

  test("starts at its initial value on saves from before it, and they keep theirs", () => {
    const saves = new Device().choose({ players: 3 }).machine.flash.bytes;
    const device = extendedDevice(["en"], { saves });
    expect(device.status.players).toBe(3);
    expect(device.hold("enter").press("enter", "enter", 1).wait(1).strip).toBe("ON");
  });

  test("leaves saves that a firmware without it can still use", () => {
    const saves = extendedDevice(["en"]).choose({ players: 3 }).machine.flash.bytes;
    expect(new Device({ saves }).status.players).toBe(3);
  });
});
