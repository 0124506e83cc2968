// Numbered grids, progress, hunts, hints and levels.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { usualCubesOf } from "../../dict-build/cubes.js";
import { openPacked } from "../../dict-build/packed.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { runSearch } from "../../dict-build/solve.js";
import { rollNumbered } from "../../firmware/core/numbered.js";
import { firstAbsent, hasNumber, withNumber } from "../../firmware/core/number-set.js";
import { Work } from "../../firmware/core/search-layout.js";
import { everydayCount } from "../../firmware/core/solution.js";
import { gridNumberOfDay, parseGridNumber } from "../../host/calendar.js";
import { crc32 } from "../../host/crc32.js";
import { readFirmware } from "../../install/firmware.js";
import { dealNumber } from "../../sim/player.js";
import { bothLanguages, Device, GRID, withShipped, withWords, WORDS } from "../support/device.js";

const EVERYDAY = ["chats", "lip", "hat"];
const graded = (options = {}) => withWords(WORDS, { common: new Set(EVERYDAY) }, options);
const openFurther = (device, item) =>
  device.hold("enter").press("enter").pressCell(item).pressCell(item);

function playNumber(device, number, words = []) {
  dealNumber(device.machine, number);
  return device
    .press("start")
    .enter(...words)
    .endEarly();
}

describe("numbered grids", () => {
  test.each([
    ["en", 287996855],
    ["fr", 4100251151],
    ["es", 3556864931],
    ["de", 352599541],
  ])("in %s all meet the bar, and are the grids that were released", (language, crc) => {
    const dictionary = openPacked(shippedDictionaryQuietly(language), language);
    const attempts = String(
      Buffer.from(readFirmware().find(({ name }) => name === `${language}.grids`).data),
    );
    const grids = Array.from({ length: 9999 }, (_, nth) =>
      rollNumbered(usualCubesOf(dictionary), attempts, nth + 1),
    );
    const poor = grids.filter((grid) => {
      const solution = runSearch(dictionary, grid, 0);
      return everydayCount(solution) < 50 || solution[Work.MostEverydayLetters] < 7;
    });
    expect([poor, new Set(grids).size, crc32(Buffer.from(grids.join()))]).toEqual([[], 9999, crc]);
  });

  test("are the same whatever the cubes, the seed and the word list", () => {
    const device = new Device({ seed: 5 }).choose({ cubes: "fr" });
    dealNumber(device.machine, 1);
    expect(device.status).toMatchObject({
      grid: "naskeirboetnaeol",
      gridNumber: 1,
      screen: "ready",
    });
    expect(device.restart().pages()).toEqual(["NO. 1", "▶ START"]);
  });

  test("set a record only at the first attempt, even one that was abandoned", () => {
    const device = playNumber(withShipped("en"), 1, ["brain"]);
    expect(playNumber(device.restart(), 1, ["trainee"]).status).toMatchObject({
      score: 5,
      best: 2,
      isRanked: false,
    });
    dealNumber(device.machine, 2);
    device.press("start").hold("start").hold("back");
    expect(playNumber(device, 2).status.isRanked).toBe(false);
    expect(playNumber(device, 3).status.isRanked).toBe(true);
  });

  test("are offered from the first that has not been played in that language", () => {
    const device = new Device({ dictionaries: bothLanguages() }).pressCell("E");
    for (const number of [1, 2, 4]) playNumber(device, number);
    expect(openFurther(device, "number").strip).toBe("NO. 3_");
    expect(device.press("enter").status.gridNumber).toBe(3);
    expect(openFurther(device, "number").type(99999).press("enter").status.gridNumber).toBe(9999);
    expect(device.choose({ grids: "numbered" }).shake().status.gridNumber).toBe(3);
    expect(device.choose({ language: "fr" }).shake().status.gridNumber).toBe(1);
  });

  test.each([0, 10_000, 1.5, "x"])("do not include %j", (number) => {
    expect(() => dealNumber(new Device().machine, number)).toThrow("from 1 to 9999");
  });

  test("go with the days", () => {
    expect(["2026-01-01", "2026-12-25", "2028-03-01", "2025-12-31"].map(parseGridNumber)).toEqual([
      1, 359, 791, 9999,
    ]);
    expect(gridNumberOfDay(new Date(2026, 0, 1, 23, 59))).toBe(1);
    expect(() => parseGridNumber("2026-02-30")).toThrow("names no grid");
  });

  test("that were played are never forgotten, and no others count, over ten years", () => {
    const days = [...Array(3700).keys()];
    const property = fc.property(fc.array(fc.nat(3650)), fc.nat(40), (scattered, firstDays) => {
      const played = new Set([...scattered, ...days.slice(0, firstDays)]);
      const set = [...played].reduce(withNumber, "");
      expect(new Set(days.filter((day) => hasNumber(set, day)))).toEqual(played);
      expect(firstAbsent(set)).toBe(days.find((day) => !played.has(day)));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("progress", () => {
  test("is in everyday words, with the others as a bonus", () => {
    const device = graded().choose({ practice: "on" }).playSolo(["chats", "silent", "equip"]);
    expect(device.pages().slice(0, 4)).toEqual(["1 OF 3", "7/19", "GREAT", "BONUS 2"]);
    expect(device.status).toMatchObject({ everydayWords: 3, everydayFound: 1, rank: "great" });
  });

  test("in review gives each word's place, and says where the everyday ones end", () => {
    const device = graded().playSolo(["lip"]).wait(5);
    const seen = [1, 2, 3].map(() => device.press("enter").pages(6000));
    expect(seen[0]).toEqual(["CHATS", "+2", "1 OF 3"]);
    expect(seen[2]).toEqual(["RARE...", expect.any(String), "+3 RARE", "1 OF 9"]);
  });

  test("in review shows a long word whole", () => {
    const device = withWords(["etrangeres"]).playSolo([], "etraregnesxxxxxx").wait(5);
    expect(device.press("enter").pages().slice(0, 3)).toEqual(["ETRANGE-", "RES", "+11"]);
  });

  test("keeps the last 30 rounds, and draws a column for each", () => {
    const device = graded();
    for (let round = 0; round < 40; round++) device.playSolo(EVERYDAY.slice(0, round % 4));
    const history = device.restart().machine.evaluate("boggle.history()");
    expect([history.length, { ...history[0] }]).toEqual([30, { found: 2, everydayWords: 3 }]);
    expect(openFurther(device, "history").pages()).toEqual(["30 RNDS", "★ 100%", "3 OF 3"]);
    const { cells } = device.machine.panel();
    const heightAt = (x) =>
      [0, 4, 8, 12]
        .flatMap((row) => [...cells[row + (x >> 3)]])
        .filter((bits) => bits & (128 >> (x & 7))).length;
    expect([0, 1, 2, 3, 4, 30, 31].map(heightAt)).toEqual([0, 21, 32, 1, 11, 32, 0]);
  });
});

describe("finding them all", () => {
  const hunting = () => graded().choose({ "find-all": "on" }).begin();

  test("has no clock, and ends with a fanfare at the last everyday word", () => {
    const device = hunting().enter("chats", "silent", "lip").wait(200);
    expect([device.strip, device.status.secondsLeft]).toEqual(["∞ 2/3", null]);
    expect(device.enter("hat").status).toMatchObject({
      screen: "results",
      rank: "perfect",
      best: 7,
    });
    expect(device.tones(() => expect(device.pages()).toContain("PERFECT")).length).toBeGreaterThan(
      4,
    );
    expect(device.choose({ "find-all": "off" }).status.best).toBe(0);
  });

  test("can be left for other rounds, and taken up on another day", () => {
    const device = hunting().enter("chats").hold("start").hold("back");
    expect(device.playSolo(["fin"], "abcdefghijklmnop").status.secondsLeft).toBe(0);
    device.wait(86_400).restart();
    expect(openFurther(device, "find-all").status).toMatchObject({
      screen: "paused",
      grid: GRID,
      words: ["chats"],
    });
    expect(device.press("start").enter("lip", "hat").screen).toBe("results");
  });

  test("is kept when another grid or a table takes its place, and a table has its clock", () => {
    const device = hunting().enter("lip").choose({ players: 2 });
    expect(device.status.secondsLeft).toBe(90);
    expect(
      device.choose({ players: 1, "find-all": "off" }).choose({ "find-all": "on" }).status.words,
    ).toEqual(["lip"]);
  });
});

describe("hints", () => {
  test("go further each time, and the word that is spelt out scores nothing", () => {
    const device = graded().choose({ "find-all": "on" }).begin().wait(1);
    const hints = Array.from(
      { length: 6 },
      () => `${device.press("start").strip} ${device.lit.length}`,
    );
    expect(hints).toEqual(["3 LEFT 0", "5 LTRS 1", "CH_ 2", "CHA_ 3", "CHAT_ 4", "CHATS 5"]);
    expect(device.restart().press("start").enter("chats").strip).toBe("✓ +0");
    expect(device.press("start").strip).toBe("2 LEFT");
    expect(device.enter("lip", "hat").status).toMatchObject({
      screen: "results",
      score: 2,
      best: 0,
    });
  });

  test("are not given by pausing", () => {
    const device = graded().choose({ "find-all": "on" }).begin().wait(1).press("start");
    expect(device.hold("start").status).toMatchObject({ screen: "paused", isRanked: true });
  });
});

describe("levels", () => {
  test.each([undefined, "wrong answer"])(
    "refuse words, and leave them out of the totals (fault: %s)",
    (nativeFault) => {
      const device = graded({ nativeFault })
        .choose({ words: "everyday", shortest: 4 })
        .begin()
        .wait(20);
      expect(["silent", "lip", "hreo", "chats"].map((word) => device.enter(word).strip)).toEqual([
        "✗ RARE",
        "< SHORT",
        "✗ NO",
        "✓ +2",
      ]);
      expect(device.status).toMatchObject({ score: 2, possibleWords: 1, possiblePoints: 2 });
    },
  );

  test("keep their records apart", () => {
    const device = graded().playSolo(["silent"]);
    const bests = [{ words: "everyday" }, { shortest: 4 }, { grids: "easy" }].map((level) => {
      const before = device.choose(level).status.best;
      return [before, device.playSolo(["chats"]).status.best];
    });
    expect(bests).toEqual(Array(3).fill([0, 2]));
    expect(device.choose({ words: "all", shortest: 3, grids: "normal" }).status.best).toBe(3);
  });

  test.each([
    ["en", {}, undefined],
    ["fr", { shortest: 4 }, undefined],
    ["en", {}, "wrong answer"],
  ])("deal easy grids in %s with %j (fault: %s)", (language, level, nativeFault) => {
    const device = withShipped(language, { nativeFault, sliceMs: 1 }).choose({
      grids: "easy",
      ...level,
    });
    const counts = Array.from(
      { length: 8 },
      () => device.press(0).shake().wait(15).status.everydayWords,
    );
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(50);
  });

  test("deal some grid from a list that has no easy one", () => {
    expect(new Device().choose({ grids: "easy" }).shake().wait(30).screen).toBe("ready");
  });
});

describe("the tray", () => {
  test("turns a quarter turn, and the keys and the words follow", () => {
    const device = new Device().begin().enter("chats").hold("enter");
    expect([device.cells, device.status.path]).toEqual([
      "D O R C / E L E H / Qu I N A / M P S T",
      [],
    ]);
    expect(device.press("enter").lit).toEqual([3, 7, 11, 14, 15]);
    expect(device.hold("back").press(5, 9, 13, "enter").status).toMatchObject({
      words: ["chats", "lip"],
      possiblePoints: 19,
    });
    expect(device.hold("enter").hold("enter").hold("enter").status.grid).toBe(GRID);
  });

  test("shows a lit cube three times as bright, within the cap on current", () => {
    const device = new Device({ boardName: "led" }).choose({ light: 4 }).begin("mwmwmwmwmwmwmwmw");
    for (const cell of [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13]) {
      const { brightness } = device.press(cell).machine.panel();
      expect([brightness[cell], brightness[16]]).toEqual([3 * brightness[12], brightness[12]]);
      expect(device.machine.currentMa.display).toBeLessThanOrEqual(700 + 20 * 8);
    }
  });
});
