// The recipes of docs/contributing/architecture.md, followed in a copy of the project, which is then built.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { Device, dictionaryFile, GRID, MENU } from "../support/device.js";

const NOT_COPIED = [".git", "dist", "docs", "hardware", "node_modules", "test"];

const ITALIAN_LEXICON = `
  import type { LexiconSource } from "../source.js";
  export const SOURCE: LexiconSource = {
    labels: { slurs: "", vulgar: "", unsuitable: "", nonWords: "" },
    lastFrequentRank: 1,
    read: () => ({ forms: ["olè", "pile"], everyday: new Set(["pile"]), ranks: new Map() }),
  };`;

/** The first three fill the menu's second page. */
const SETTINGS = ["first", "second", "third", "spare"];
const SENTENCE = "Spare: kept for later.";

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

function addTexts(path, texts) {
  const before = fs.existsSync(join(root, path)) ? fs.readFileSync(join(root, path), "utf8") : "{}";
  write(path, JSON.stringify({ ...JSON.parse(before), ...texts }));
}

function addItalian() {
  edit("firmware/core/language.ts", /(?<=const LANGUAGES.*)"]/, '", "it"]');
  const cubes = [{ name: "it", faces: "aeiolp ".repeat(16).trim() }];
  write("locales/it/cubes.json", JSON.stringify(cubes));
  addTexts("locales/it/strip.json", { shake: "SCUOTI", "menu.language.*": "ITALIANO" });
  addTexts("locales/it/settings.json", { "players.sentence": "Giocatori: da uno a otto." });
  write("dict-build/lexicons/it/index.ts", ITALIAN_LEXICON);
}

function addSetting(name, nth) {
  const row = `{ name: "${name}", id: ${35 + nth}, choices: ["on", "off"] },`;
  edit("firmware/game/setting-table.ts", /^ {2}];/m, `${row}\n  ];`);
  addTexts("locales/en/strip.json", { [`menu.${name}`]: `X ${name.toUpperCase()}` });
  addTexts("locales/en/settings.json", {
    [`${name}.caption`]: name,
    [`${name}.sentence`]: SENTENCE,
  });
}

/** What the copy's terminal shows after some keys. */
function terminalAfter(language, keys) {
  const program = `
    import { shippedFiles } from "./dist/tools/site.js";
    import { Session } from "./dist/fronts/terminal/session.js";
    import { themeFor } from "./dist/fronts/terminal/theme.js";
    import { DEFAULT_WIRING as wiring } from "./dist/hal/led/wiring.js";
    import { createMachine } from "./dist/sim/node/create-machine.js";
    import { chooseLanguage, switchOn } from "./dist/sim/player.js";
    const machine = createMachine({ files: shippedFiles(), wiring, seed: 1 });
    switchOn(machine);
    chooseLanguage(machine, "${language}");
    const session = new Session(machine, () => {});
    for (const character of ${JSON.stringify(keys)}) {
      session.controls.handle({ character });
      session.typist.advance(2000);
    }
    console.log(session.draw({ columns: 80, rows: 24 }, themeFor(1)).join("\\n"));`;
  return node(["--input-type=module", "-e", program]);
}

beforeAll(() => {
  for (const path of fs.readdirSync(PACKAGE_ROOT).filter((name) => !NOT_COPIED.includes(name))) {
    fs.cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true });
  }
  fs.symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"), "junction");
  addItalian();
  SETTINGS.forEach(addSetting);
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
    const rolled = node(
      ["dist/cli/main.js", "play", "--lang", "it", "--script", "-"],
      "shake\nstatus",
    );
    expect(JSON.parse(rolled).grid).toMatch(/^[aeiolp]{16}$/);
  });

  test("is offered by a new device, and brings its texts", () => {
    const device = extendedDevice(["en", "fr", "it"]);
    expect(device.cells).toBe("· E N · / · · · · / · F R · / · I T ·");
    expect(device.pressCell("I").strip).toBe("SCUOTI");
  });

  test("speaks in the terminal, and in English where it has no text", () => {
    expect(terminalAfter("it", "=")).toMatch(/choose a setting[^]*Giocatori: da uno a otto/);
  });

  test("is reached in the menu, past one that is not installed", () => {
    const device = extendedDevice(["en", "it"]).pressCell("E").change(MENU.indexOf("language"));
    expect([device.strip, device.restart().status.language]).toEqual(["ITALIANO", "it"]);
  });
});

describe("settings added as a row and their texts", () => {
  const PAGE_THREE = "X · · · / · · · · / · · · · / · · · ·";

  test("leave the keys where they were, and open a third page of the menu", () => {
    const device = extendedDevice(["en"]).hold("enter");
    expect(device.cells.split(/[ /]+/)).toEqual(MENU);
    expect(device.pages()).toEqual(["MENU", "↵ MORE"]);
    expect(device.press("enter", "enter").cells).toBe(PAGE_THREE);
    expect(device.press("enter").cells.split(/[ /]+/)).toEqual(MENU);
  });

  test("are changed by their keys and their names, and are saved", () => {
    const valueOn = (device) => device.hold("enter").press("enter", "enter", 0).wait(1).strip;
    const device = extendedDevice(["en"]).hold("enter").press("enter", "enter", 0, 0, "back");
    expect(valueOn(device.restart())).toBe("OFF");
    expect(valueOn(device.press("back").choose({ spare: "on" }))).toBe("ON");
  });

  test("show on the strip, the console, the terminal and the page", () => {
    const device = extendedDevice(["en"]);
    expect(device.hold("enter").press("enter", "enter", 0).strip).toBe("X SPARE");
    expect(device.machine.evaluate("JSON.stringify(boggle.settings())")).toContain(
      '{"name":"spare","value":"on","choices":["on","off"]}',
    );
    expect(terminalAfter("it", "=\t\t")).toMatch(new RegExp(`spare[^]*${SENTENCE}`));
    expect(fs.readFileSync(join(root, "dist/site/page.js"), "utf8")).toContain(SENTENCE);
  });

  test("start at their first choice on earlier saves, which keep the rest", () => {
    const saves = new Device().choose({ players: 3 }).machine.flash.bytes;
    const device = extendedDevice(["en"], { saves });
    expect(device.status.players).toBe(3);
    expect(device.hold("enter").press("enter", "enter", 0).wait(1).strip).toBe("ON");
  });

  test("leave saves that a firmware without them can still use", () => {
    const saves = extendedDevice(["en"]).choose({ players: 3 }).machine.flash.bytes;
    expect(new Device({ saves }).status.players).toBe(3);
  });
});
