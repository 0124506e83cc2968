import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { RICHEST_GRID, wordsOn } from "../../bench/scenarios.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { facesAlong, findPath } from "../../firmware/core/grid.js";
import { deal, hold, press, set } from "../../sim/player.js";
import { readPanel } from "../../sim/read-panel.js";
import { Typist } from "../../fronts/shared/typist.js";
import { dictionaryFile, switchedOn } from "../support/device.js";
import { GRID, idleDevice, startRound } from "./fixtures.js";

function typistAt(machine = startRound()) {
  const typist = new Typist(machine);
  const finish = () => {
    while (typist.isBusy) typist.advance(17);
    return machine.status();
  };
  const type = (text) => {
    typist.type(text);
    return finish();
  };
  return { machine, typist, finish, type };
}

function atTable() {
  const at = typistAt(idleDevice());
  at.typist.hold("enter");
  at.typist.press(0);
  at.typist.press(0);
  at.typist.type("2");
  at.typist.press("back");
  expect(at.finish()).toMatchObject({ screen: "idle", players: 2 });
  return at;
}

describe("spelling", () => {
  test("pasted words arrive whole and in order, whatever ends their lines", () => {
    expect(typistAt().type("cat\rdog\r\ntear\ncats\r").words).toEqual([
      "cat",
      "dog",
      "tear",
      "cats",
    ]);
  });

  test("40 words pasted into a list just after a wake all arrive", () => {
    const data = shippedDictionaryQuietly("en");
    const words = wordsOn(data, RICHEST_GRID, 40);
    const machine = switchedOn({ dictionaries: [{ name: "en.dict", data }], callbackMs: 3 });
    set(machine, "players", 2);
    set(machine, "counting", "lists");
    deal(machine, RICHEST_GRID);
    press(machine, "start");
    machine.advance(100_000);
    press(machine, "start");
    while (machine.power === "on") machine.advance(10_000);
    const { typist, type } = typistAt(machine);
    typist.press("start");
    expect(type(words.join("\r") + "\r")).toMatchObject({ screen: "list", words });
  });

  test("a letter can move the whole word to other cubes", () => {
    const { type } = typistAt();
    expect(type("tea").path).toEqual([2, 5, 1]);
    expect(type("r").path).toEqual([11, 15, 14, 10]);
  });

  test.each([
    ["q", [6]],
    ["qu", [6]],
    ["qi", [6, 7]],
    ["QUI", [6, 7]],
    ["quu", [6, 9]],
    ["qui\b\b", []],
    ["Cœur", [0, 4, 5, 9, 10]],
    ["çâ", [0, 1]],
    ["te\u0301", [2, 5]],
    [" c-a'4", [0, 1]],
  ])("%j traces %j", (text, path) => {
    expect(typistAt().type(text).path).toEqual(path);
  });

  test("a word with no path is refused whole", () => {
    const { typist, type } = typistAt();
    type("catzs");
    expect(typist.word()).toEqual({ text: "catzs", hasPath: false });
    expect(type("\r")).toMatchObject({ words: [], path: [] });
    expect(typist.refusedWord).toBe("catzs");
    expect(type("dog\r").words).toEqual(["dog"]);
  });

  test("neither START nor holding ENTER submits the start of a word with no path", () => {
    const { typist, finish } = typistAt();
    typist.type("catz");
    typist.press("start");
    typist.hold("enter");
    expect(finish()).toMatchObject({ words: [], path: [] });
  });

  test("BACK brings a dead word back to life", () => {
    expect(typistAt().type("catzz\b\bs\r").words).toEqual(["cats"]);
  });

  test("holding BACK drops a word, dead or alive", () => {
    const { typist, finish } = typistAt();
    for (const text of ["cat", "catz"]) {
      typist.type(text);
      typist.hold("back");
      expect(finish().path).toEqual([]);
      expect(typist.word().text).toBe("");
    }
  });

  test("after any letters and BACKs, the trace is the word if the word has a path", () => {
    const keys = fc.array(fc.constantFrom(..."tearsiz\b"), { maxLength: 8 });
    fc.assert(
      fc.property(keys, (typed) => {
        const { typist, type } = typistAt();
        const word = typed.reduce(
          (text, key) => (key === "\b" ? text.slice(0, -1) : text + key),
          "",
        );
        const { path } = type(typed.join(""));
        const hasPath = findPath(GRID, word) !== null;
        expect(typist.word()).toEqual({ text: word, hasPath });
        if (hasPath) expect(facesAlong(GRID, path!)).toBe(word);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("keeping in step", () => {
  test("with cube keys pressed on the machine itself", () => {
    const { machine, type } = typistAt();
    type("cz");
    press(machine, 1);
    expect(type("t\r").words).toEqual(["cat"]);
  });

  test("with ENTER bringing back the last path", () => {
    expect(typistAt().type("cat\r\rs\r").words).toEqual(["cat", "cats"]);
  });

  test("across a pause, during which letters press nothing", () => {
    const { machine, typist, type } = typistAt();
    type("ca");
    hold(machine, "start");
    const setKey = vi.spyOn(machine, "setKey");
    type("dog");
    expect(setKey).not.toHaveBeenCalled();
    expect(typist.word()).toEqual({ text: "", hasPath: true });
    typist.press("start");
    expect(type("t\r").words).toEqual(["cat"]);
  });

  test("with a buzzer that sounds while a word is moving to other cubes", () => {
    const { machine, typist, type } = typistAt();
    type("tea");
    while (machine.status().secondsLeft! > 1) machine.advance(10);
    machine.advance(900);
    const setKey = vi.spyOn(machine, "setKey");
    expect(type("r").screen).toBe("results");
    expect(setKey.mock.calls.every(([key]) => key === "back")).toBe(true);
    expect(typist.word().text).toBe("");
  });
});

describe("slips", () => {
  test.each([
    ["cat\r\rdog\r", ["cat", "dog"]],
    ["cat\r\r\r\rtear\r", ["cat", "tear"]],
    ["cat\r\rquite\r", ["cat", "quite"]],
    ["cat\r\r\bq\bts\r", ["cat", "cats"]],
  ])("an ENTER too many costs no word: %j", (text, words) => {
    expect(typistAt().type(text).words).toEqual(words);
  });

  test.each([...GRID].map((_, cell) => cell))("nor does a stray tap on cube %i", (cell) => {
    const { typist, type } = typistAt();
    typist.press(cell);
    expect(type("tear\r").words).toEqual(["tear"]);
  });

  test("a long ending still goes on from the lit cubes, where only the whole is a word", () => {
    const { typist, type } = typistAt();
    typist.press(0);
    expect(type("oeur\r").words).toEqual(["coeur"]);
  });

  test("an ending that is a word of its own goes on from the lit cubes too, once", () => {
    const dictionaries = [dictionaryFile({ language: "en", words: ["play", "playing", "ing"] })];
    const machine = switchedOn({ dictionaries });
    deal(machine, "playxxxixxxnxxxg");
    press(machine, "start");
    const { words } = typistAt(machine).type("play\r\ring\r\r\b\b\bing\r");
    expect(words).toEqual(["play", "playing", "ing"]);
  });

  test("a space ends a typed word", () => {
    expect(typistAt().type("cat dog  tear ").words).toEqual(["cat", "dog", "tear"]);
  });

  test("words typed into a paused round do not end it", () => {
    const { typist, type } = typistAt();
    typist.hold("start");
    expect(type("cat\rdog\r").stage).toBe("paused");
    expect(typist.isEndInDoubt).toBe(true);
  });

  function counting() {
    const at = atTable();
    set(at.machine, "counting", "lists");
    startRound(at.machine).advance(100_000);
    return at;
  }

  test.each(["zoo\r", "caz\r", "z\b"])("at CHECK, %j takes the last word's tick down", (text) => {
    const { machine, type } = counting();
    type("cat\r");
    const strips = new Set([readPanel(machine.panel()).strip]);
    expect(strips).toContain("✓ +1");
    type(text);
    strips.clear();
    for (let look = 0; look < 10; look++) {
      strips.add(readPanel(machine.panel()).strip);
      machine.advance(700);
    }
    expect([...strips].sort()).toEqual(["CHECK", "▶ COUNT"]);
  });

  test.each(["zoo\r", "caz\r", "z\b", "zoo"])(
    "in a list, a hold after %j spares the word before",
    (text) => {
      const { typist, type, finish } = counting();
      typist.press("start");
      type(`cat\r${text}`);
      typist.hold("back");
      expect(finish()).toMatchObject({ screen: "list", words: ["cat"] });
    },
  );

  test("holding ENTER for the menu does not end a paused round, and a press does", () => {
    const { typist, finish } = typistAt();
    typist.hold("start");
    typist.hold("enter");
    expect(finish().screen).toBe("paused");
    typist.press("enter");
    typist.advance(200);
    expect(finish().screen).toBe("results");
  });
});

describe("the queue", () => {
  test("face-down cubes give nothing away", () => {
    const { machine, typist, type } = typistAt(idleDevice());
    deal(machine, GRID);
    type("catz");
    expect(typist.word()).toEqual({ text: "", hasPath: true });
    type("\r");
    expect(typist.refusedWord).toBe("");
  });

  test("START waits for a shake, and a repeating key shakes once", () => {
    const { machine, typist, finish } = typistAt(idleDevice());
    const shake = vi.spyOn(machine, "shake");
    for (let repeat = 0; repeat < 20; repeat++) typist.shake();
    typist.press("start");
    expect(finish().screen).toBe("playing");
    expect(shake).toHaveBeenCalledOnce();
  });

  test("a press that wakes the device is waited for", () => {
    const { machine, typist, finish } = typistAt(idleDevice());
    machine.advance(200_000);
    expect(machine.power).toBe("asleep");
    typist.press("start");
    typist.hold("enter");
    expect(finish().screen).toBe("menu");
  });

  test("what a scheduled action asks for comes before what was queued after it", () => {
    const { typist, type } = typistAt();
    typist.schedule(() => typist.type("ca"));
    expect(type("t").path).toEqual([0, 1, 2]);
  });

  test("digits key in a table's points", () => {
    const { machine, typist, type } = atTable();
    startRound(machine).advance(100_000);
    typist.press("start");
    expect(type("105\r79\b\r")).toMatchObject({ screen: "ranking", points: [105, 7] });
  });
});
