// Nothing that a player has is lost or rewritten, unless they say so.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { openPacked } from "../../dict-build/packed.js";
import { rankedWords } from "../../dict-build/solve.js";
import { turnedGrid } from "../../firmware/core/turning.js";
import { hasFinished, streakOf } from "../../fronts/shared/days.js";
import { plain } from "../../sim/replay/recording.js";
import { readSlots, withChange } from "../saves/format.js";
import {
  bothLanguages,
  Device,
  dictionaryFile,
  GRID,
  ledTest,
  table,
  withShipped,
  withWords,
} from "../support/device.js";

const OTHER_GRID = "hatsxxxxxxxxxxxx";

const ask = (device, call) => plain(device.machine.evaluate(`boggle.${call}`) ?? null);
const inEnglish = (options) => new Device({ dictionaries: bothLanguages(), ...options });
const findAll = () => inEnglish().pressCell("E").choose({ "find-all": "on" });
const leave = (device) => device.hold("start").hold("back");

function playNumber(device, number) {
  ask(device, `grid(${number})`);
  return device.press("start").endEarly();
}

describe("a find-all round", () => {
  test("is kept for each language, and comes back with its mode and language", () => {
    const device = findAll().begin().enter("chats").choose({ language: "fr" });
    device.begin().enter("liens").choose({ language: "en" });
    expect(device.status).toMatchObject({ stage: "paused", words: ["chats"] });
    device.choose({ players: 2, language: "fr" }).restart().choose({ players: 1 });
    expect(device.status).toMatchObject({ stage: "paused", words: ["liens"] });
  });

  test("outlasts a slip in another, and any other that a script deals over", () => {
    const device = findAll().begin().enter("chats").begin(OTHER_GRID).press(0, 1, "enter");
    expect(leave(device).choose({ "find-all": "on" }).status.words).toEqual(["chats"]);
    device.begin(OTHER_GRID).enter("hat").deal().choose({ "find-all": "off" });
    expect(device.choose({ "find-all": "on" }).status.words).toEqual(["chats"]);
  });

  ledTest("is replaced only after a question", () => {
    const device = leave(findAll().begin().enter("chats").begin(OTHER_GRID).enter("hat"));
    expect(device.pages(3000)).toEqual(["REPLACE", "OLD ONE?"]);
    expect(device.press("back").status).toMatchObject({ stage: "paused", words: ["hat"] });
    expect(ask(device, 'move("abandon")')).toBe("ends-kept-round");
    expect(ask(device, 'move("set", "language", "fr")')).toBe("ends-round");
    device.hold("back").pressCell("yes").choose({ "find-all": "on" });
    expect(device.status.words).toEqual(["hat"]);
  });

  test("that a change of level completes is over as it resumes", () => {
    const device = withWords(["chats", "hat"]).choose({ "find-all": "on" }).begin().enter("chats");
    expect(device.choose({ shortest: 4 }).wait(1).press("start").wait(1).status).toMatchObject({
      stage: "scored",
      rank: "perfect",
    });
  });

  test("can be finished on a rich grid, even once rare words have filled the list", () => {
    const grid = "perslatgsineters";
    const words = rankedWords(openPacked(shippedDictionaryQuietly("en"), "English"), grid);
    const [everyday, rare] = [true, false].map((is) =>
      words.filter((word) => word.everyday === is),
    );
    const device = withShipped("en").choose({ "find-all": "on" }).begin(grid).wait(1);
    const submit = ({ path }) => ask(device, `move("submit", [${path}])`);
    expect(rare.slice(0, 400).map(submit)).toContain("no-room");
    expect(everyday.length).toBeGreaterThan(350);
    expect(everyday.filter(submit)).toEqual([]);
    expect(device.wait(2).restart().wait(1).status).toMatchObject({
      stage: "scored",
      rank: "perfect",
    });
  });
});

describe("no record is set on a grid whose answers were seen", () => {
  const reviewed = () => new Device().playSolo(["hat"]).wait(1).press("enter").hold("back");

  test.each([
    ["as it was", GRID],
    ["turned", turnedGrid(GRID)],
    ["mirrored", GRID.replace(/..../g, (row) => [...row].reverse().join(""))],
  ])("dealt again %s, after others and a restart", (_, grid) => {
    const device = reviewed().playSolo([], OTHER_GRID).restart().playSolo(["chants"], grid);
    expect(device.status).toMatchObject({ score: 3, best: 1, isRanked: false });
  });

  test("but another grid of the same letters, or the same in another language, sets one", () => {
    expect(reviewed().playSolo(["chat"], "chatrensolipdqem").status.isRanked).toBe(true);
    const device = inEnglish().pressCell("E").playSolo([]).wait(1).press("enter");
    expect(device.choose({ language: "fr" }).playSolo(["liens"]).status.best).toBe(2);
  });

  test("by a front that lists them", () => {
    const device = new Device().playSolo(["hat"]).wait(1);
    ask(device, "missed()");
    expect(device.restart().deal().status.isRanked).toBe(false);
  });

  ledTest("in a replay, while its find-all round was kept", () => {
    const device = leave(findAll().begin().enter("hat")).change(13).press("start").endEarly();
    device.wait(1).press("enter").choose({ "find-all": "on" }).press("start").enter("chants");
    expect(device.endEarly().status).toMatchObject({ score: 4, best: 0 });
  });

  test("nor on one that is laid by its letters a second time", () => {
    const device = new Device();
    const ranked = [1, 2].map(() => {
      ask(device, `move("lay", "${GRID}")`);
      return device.press("start").endEarly().status.isRanked;
    });
    expect(ranked).toEqual([true, false]);
  });
});

describe("a numbered grid that was never played", () => {
  test("does not count as played, however many gaps there are", () => {
    const device = new Device();
    for (let number = 1; number < 80; number += 2) playNumber(device, number);
    expect(streakOf(ask(device, "details()"), "en", 3)).toBe(1);
    expect([2, 3].map((number) => playNumber(device, number).status.isRanked)).toEqual([
      true,
      false,
    ]);
  });

  test("is not spoilt by a replay after a change of language", () => {
    const device = playNumber(inEnglish().pressCell("E"), 7).choose({ language: "fr" });
    expect(device.change(13).press("start").endEarly().status.gridNumber).toBeNull();
    expect(playNumber(device, 7).status.isRanked).toBe(true);
  });
});

test("no record is evicted, with every set of rules of two languages", () => {
  const others = Array.from({ length: 120 }, (_, list) => `;en${9000 + list}/0/0:57,12,relating`);
  const saves = withChange(new Device().machine.flash.bytes, "olderRecords", others.join(""));
  const device = new Device({ saves }).playSolo(["chats"]).choose({ time: 180 }).playSolo(["hat"]);
  expect(device.choose({ time: 90 }).playSolo([]).restart().status.best).toBe(2);
  expect(readSlots(device.machine.flash.bytes).olderRecords).toContain(others.join(""));
});

describe("a round that ends before its grid is solved has its true count in the history", () => {
  function endedEarly() {
    const device = withShipped("en");
    ask(device, 'solver("interpreted")');
    device.playSolo(["chat"]);
    expect(device.status.everydayWords).toBeNull();
    return device;
  }
  const total = withShipped("en").deal().wait(1).status.everydayWords;

  test.each([
    ["once it is solved, even after a restart", (device) => device.restart().wait(150)],
    ["if the next is dealt first", (device) => device.deal(OTHER_GRID)],
    ["if the rules change first", (device) => device.choose({ shortest: 4 })],
  ])("%s", (_, goOn) => {
    expect(ask(goOn(endedEarly()), "history()")).toEqual([{ found: 1, everydayWords: total }]);
  });
});

ledTest("the standings of a series that was ended early survive a restart", () => {
  const device = table(2, { series: "5 RNDS" }).playTable([4, 12]).choose({ time: 180 });
  const { cells } = device;
  expect(cells).toMatch(/^\[2\] ♛ 1 2 /);
  expect(device.restart().cells).toBe(cells);
  expect(device.shake().restart().cells).not.toBe(cells);
});

// Never make these files anew: released builds wrote them.
describe("the saves of a release open whole", () => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

  test.each([
    ["lacks it still", ["wife", "fine"]],
    ["now has it", ["wife", "fine", "wifi"]],
  ])("with a word that the table allowed, where the dictionary %s", (_, words) => {
    const saves = fixture("saves-v1-allowed-word.bin");
    const device = new Device({ dictionaries: [dictionaryFile({ words })], saves });
    expect(device.status.points).toEqual([2, 1]);
    expect(readSlots(device.machine.flash.bytes).overruled).toBe(",+wifi,");
  });

  test("with played numbers in two languages, records, a history and a kept round", () => {
    const dictionaries = ["en", "fr"].map((language) => ({
      name: `${language}.dict`,
      data: shippedDictionaryQuietly(language),
    }));
    const device = new Device({ dictionaries, saves: fixture("saves-v1-daily.bin") }).restart();
    const played = () =>
      [1, 2, 3, 4, 7, 365, 366].filter((day) =>
        hasFinished(ask(device, "details()"), device.status.language, day),
      );
    expect([device.status.language, played()]).toEqual(["fr", [7]]);
    expect(ask(device, "history()").map(({ found }) => found)).toEqual([0, 0, 0, 1, 0]);
    expect([device.choose({ language: "en" }).status.best, played()]).toEqual([2, [1, 2, 3, 365]]);
    expect(device.choose({ "find-all": "on" }).status).toMatchObject({
      gridNumber: 1,
      words: ["retinas"],
    });
  });
});
