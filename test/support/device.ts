// The one harness: the built firmware on a simulated device, which fails the test if it crashes.
// `Device` is a family's hands and eyes on it, and moves.ts has longer moves for a bare machine.

import { test } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { findPath } from "../../firmware/core/grid.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { systemFiles } from "../../install/storage.js";
import { readySetUp } from "../../sim/cyd/calibrated.js";
import { tap } from "../../sim/cyd/finger.js";
import { createMachine } from "../../sim/node/create-machine.js";
import * as player from "../../sim/player.js";
import { describePanel, readPanel } from "../../sim/read-panel.js";

/**
 *     C H A T
 *     R E N S
 *     O L I P
 *     D E Qu M
 */
export const GRID = "chatrensolipdeqm";

export const SHOWN = "C H A T / R E N S / O L I P / D E Qu M";
export const HIDDEN = "□ □ □ □ / □ □ □ □ / □ □ □ □ / □ □ □ □";

/** All are on `GRID`: 19 points. */
export const WORDS = "ant ants chant chants chat chats equip hat hats lip rode silent".split(" ");

/** The menu's cells, in order. */
export const MENU = [
  ..."players series goal tie language cubes time verdicts".split(" "),
  ..."counting practice fair-deal sound light replay records reset".split(" "),
];

/** What the touch board's glass says, where a cell shows something else. */
const ON_GLASS = { E: "English", F: "Français", yes: "Yes" };

/** Longer than any screen takes to turn through its pages. */
const ALL_PAGES_MS = 10_000;

export function dictionaryFile(list = {}) {
  const full = { language: "en", words: WORDS, ...list };
  return { name: `${full.language}.dict`, data: packDictionary(full) };
}

/** The French one has LIENS where the English one has SILENT. */
export function bothLanguages() {
  const words = WORDS.map((word) => (word === "silent" ? "liens" : word));
  return [dictionaryFile(), dictionaryFile({ language: "fr", words })];
}

/** The board that tests get unless they name one. vitest.config.mjs runs some on both. */
export const BOARD_NAME = process.env.BOGGLE_TEST_BOARD ?? "led";

/** For a test that goes by the LED handheld's pictures or menu, in a file that runs on both boards. */
export const ledTest = BOARD_NAME === "led" ? test : () => undefined;

const crashGuards = new WeakMap();

/**
 * Not yet switched on. `installed` is the wiring that the firmware is told, and `wiring` the real one.
 * `alter` changes the firmware's files.
 */
export function buildMachine({
  dictionaries = [dictionaryFile()],
  wiring = DEFAULT_WIRING,
  installed = wiring,
  boardName = BOARD_NAME,
  alter = (file) => file,
  ...options
} = {}) {
  const files = [...dictionaries, ...systemFiles(installed, boardName).map(alter)];
  const setUp = readySetUp(boardName);
  const machine = createMachine({ files, wiring, boardName, setUp, seed: 1, ...options });
  // The firmware restarts after an uncaught error, so a test could pass without noticing one.
  const stopGuarding = machine.on("error", (error) => {
    throw new Error(`The firmware crashed: ${error}`);
  });
  crashGuards.set(machine, stopGuarding);
  return machine;
}

/** For a test that brings a crash about. */
export function allowCrashes(machine) {
  crashGuards.get(machine)();
  return machine;
}

export function switchedOn(options = {}) {
  const machine = buildMachine(options);
  player.switchOn(machine);
  return machine;
}

export class Device {
  machine;
  /** Presses and holds so far. */
  presses = 0;

  /** Switched on. With one dictionary it is idle; with both or none it asks for the language. */
  constructor(options = {}) {
    this.machine = switchedOn(options);
  }

  get status() {
    return this.machine.status();
  }

  get screen() {
    return this.status.screen;
  }

  get strip() {
    return readPanel(this.machine.panel()).strip;
  }

  get sand() {
    return readPanel(this.machine.panel()).sand;
  }

  /** Row by row, with lit cells in brackets. */
  get cells() {
    return describePanel(this.machine.panel()).split("  «")[0];
  }

  /** The numbers of the lit cells. */
  get lit() {
    const { cells } = readPanel(this.machine.panel());
    return cells.flatMap(({ isLit }, cell) => (isLit ? [cell] : []));
  }

  press(...keys) {
    for (const key of keys) player.press(this.machine, key);
    this.presses += keys.length;
    return this;
  }

  hold(key) {
    player.hold(this.machine, key);
    this.presses++;
    return this;
  }

  wait(seconds) {
    this.machine.advance(1000 * seconds);
    return this;
  }

  shake() {
    player.shake(this.machine);
    return this;
  }

  /** By a shake, or by a touch where motion wakes nothing. */
  wake() {
    return this.machine.screen ? this.press(5) : this.shake();
  }

  deal(grid = GRID) {
    player.deal(this.machine, grid);
    return this;
  }

  enter(...words) {
    for (const word of words) player.enterWord(this.machine, word);
    return this;
  }

  /** Spells a word, and does not hand it in. */
  spell(word) {
    return this.press(...findPath(this.status.grid, word.replaceAll("qu", "q")));
  }

  /** Pulls the battery and refits it. */
  restart() {
    this.machine.powerOff();
    player.switchOn(this.machine);
    return this;
  }

  /** The same, with other dictionaries installed meanwhile. */
  restartWith(dictionaries) {
    this.machine = switchedOn({ dictionaries, saves: this.machine.flash.bytes });
    return this;
  }

  /** Presses the key whose cell shows `label`. */
  pressCell(label) {
    if (this.machine.screen) return this.tap(ON_GLASS[label] ?? label);
    const cell = readPanel(this.machine.panel()).cells.findIndex((read) => read.label === label);
    if (cell < 0) throw new Error(`No cell shows ${label}: ${this.cells}`);
    return this.press(cell);
  }

  /** On the touch board, the buttons with these texts. */
  tap(...labels) {
    for (const label of labels) tap(this.machine, String(label));
    this.presses += labels.length;
    return this;
  }

  /** Presses the key under a player's number in the scores. */
  reopen(player) {
    // A crown may be taking its turn in the number's place.
    if (this.cells.includes("[crown]")) this.wait(1.4);
    return this.press(
      4 * this.cells.split(" / ").findIndex((row) => row.startsWith(`[${player}]`)),
    );
  }

  type(number) {
    for (const digit of String(number)) this.pressCell(digit);
    return this;
  }

  /** The different texts that the strip shows from now on, in order. */
  pages(durationMs = ALL_PAGES_MS) {
    const seen = new Set([this.strip]);
    const stop = this.machine.on("frame", () => seen.add(this.strip));
    this.machine.advance(durationMs);
    stop();
    return [...seen];
  }

  /** The pitches that `action` sounds, in hertz. */
  tones(action) {
    const heard = [];
    const stop = this.machine.on("tone", (hertz) => hertz && heard.push(Math.round(hertz)));
    action();
    stop();
    return heard;
  }

  /** Opens the menu, if it can be opened, and presses one of its keys twice. */
  change(cell) {
    return this.hold("enter").press(cell, cell);
  }

  /** Through the LED menu. A number is typed; a text is stepped to, as the strip shows it. */
  set(settings) {
    this.hold("enter");
    for (const [name, value] of Object.entries(settings)) {
      this.pressCell(name).wait(1);
      if (typeof value === "number") {
        this.pressCell(name).type(value);
        if (this.screen === "number") this.press("enter");
      }
      for (let steps = 0; typeof value === "string" && this.strip !== value; steps++) {
        if (steps > 5) throw new Error(`The menu's ${name} never shows ${value}.`);
        this.pressCell(name);
      }
    }
    return this.press("back");
  }

  /** By the settings' stable names. */
  choose(settings) {
    for (const [name, value] of Object.entries(settings)) player.set(this.machine, name, value);
    return this;
  }

  /** Deals, and starts the round; at a table, after its 3-2-1. */
  begin(grid = GRID) {
    this.deal(grid).press("start");
    return this.screen === "countdown" ? this.wait(3) : this;
  }

  /** Waits for the buzzer, and until the keys work again. */
  runOut() {
    return this.wait(this.status.secondsLeft + 1.6);
  }

  /** Pauses, and ends the round there. */
  endEarly() {
    return this.hold("start").press("enter");
  }

  playSolo(words, grid = GRID) {
    return this.begin(grid)
      .enter(...words)
      .endEarly();
  }

  /** From the buzzer to the scores, unconfirmed. */
  keyIn(points) {
    this.press("start");
    for (const scored of points) this.type(scored).press("enter");
    return this;
  }

  /** From the buzzer to the scores, unconfirmed. */
  traceLists(lists) {
    this.press("start");
    for (const list of lists) this.enter(...list).press("start");
    return this;
  }

  /** A table round, confirmed. */
  playTable(points) {
    return this.begin().endEarly().keyIn(points).press("start");
  }

  /**
   * Steps through a review with one key until it is back at the scores: "CHAT ✓ +1", ... Each
   * word's place in the list is left out.
   */
  review(key) {
    const seen = [];
    const isReviewing = () =>
      this.screen === "results" && (this.lit.length || /^RARES?\.\.\.$/.test(this.strip));
    for (this.press(key); isReviewing(); this.press(key)) {
      const pages = this.pages(9000).filter((page) => !/^\d+( OF | SUR |\/)\d+$/.test(page));
      seen.push(pages.join(" "));
    }
    return seen;
  }
}

export function withWords(words, list = {}, options = {}) {
  return new Device({ dictionaries: [dictionaryFile({ words, ...list })], ...options });
}

export function withShipped(language, options = {}) {
  const file = { name: `${language}.dict`, data: shippedDictionaryQuietly(language) };
  return new Device({ dictionaries: [file], ...options });
}

export function table(players, settings = {}, options = {}) {
  const device = new Device(options);
  // The touch board has no menu of keys, and takes the settings by their stable names.
  return device[device.machine.screen ? "choose" : "set"]({ players, ...settings });
}
