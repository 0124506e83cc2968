// What is on show is what is edited, and points follow from the lists, verdicts and dictionary.

import { describe, expect, test } from "vitest";
import { readSlots, withChange } from "../saves/format.js";
import { Device, dictionaryFile, table } from "../support/device.js";

const FULL = [dictionaryFile()];
const WITHOUT_SILENT = [dictionaryFile({ words: ["chat", "hat", "ten"] })];
const MISSING = [];

const atFirstList = (dictionaries = FULL) =>
  table(2, { counting: "LISTS", series: "5 RNDS" }, { dictionaries })
    .begin()
    .endEarly()
    .press("start");

describe("when the dictionary changes", () => {
  test.each([
    ["to one that has it", WITHOUT_SILENT, FULL],
    ["to one that lacks it", FULL, WITHOUT_SILENT],
    ["to none", FULL, MISSING],
  ])("%s, a shared word scores 0 and 0, and the series goes on", (_, before, after) => {
    const device = atFirstList(before).enter("silent").press("start").restartWith(after);
    expect(device.enter("silent").status.points).toEqual([0, null]);
    expect(device.press("start", "start", "start").status).toMatchObject({
      screen: "standings",
      series: { roundsPlayed: 1, totals: [0, 0] },
    });
  });

  test("back from none, the words entered meanwhile score", () => {
    const device = atFirstList().restartWith(MISSING).enter("silent", "hre").press("start");
    expect(device.status.points).toEqual([0, null]);
    expect(device.restartWith(FULL).status.points).toEqual([3, null]);
  });

  test.each([
    ["allowed", WITHOUT_SILENT, FULL, 3],
    ["struck out", FULL, WITHOUT_SILENT, 0],
  ])("a word that the table has %s stays so", (_, before, after, points) => {
    const device = atFirstList(before).enter("silent").hold("enter").press("start");
    expect(device.status.points).toEqual([points, null]);
    expect(device.restartWith(after).status.points).toEqual([points, null]);
  });

  test("confirmed points stand, until an entry is reopened", () => {
    const device = atFirstList().enter("silent").press("start", "start", "start");
    expect(device.restartWith(WITHOUT_SILENT).status.points).toEqual([3, 0]);
    expect(device.reopen(2).status.points).toEqual([0, 0]);
  });
});

describe("saves of release 0.1", () => {
  const reloaded = (device, slot, text) =>
    new Device({ saves: withChange(device.machine.flash.bytes, slot, text) });

  test("keep their reversed verdicts, which can be reversed again", () => {
    const entered = atFirstList().enter("silent", "liens");
    const device = reloaded(reloaded(entered, "points", "2,0"), "overruled", ",silent,liens,");
    expect(device.status.words).toEqual(["liens"]);
    device.enter("silent").hold("enter").enter("liens").hold("enter");
    expect(device.status.words).toEqual(["silent"]);
    expect(readSlots(device.machine.flash.bytes).overruled).toBe("");
  });

  test("with less than no points are ranked as 0", () => {
    const confirmed = atFirstList().press("start", "start", "start");
    expect(reloaded(confirmed, "points", "-3,0").status).toMatchObject({
      screen: "ranking",
      points: [0, 0],
    });
  });
});

describe("in a list", () => {
  test("deleting a repeat keeps the first copy, with its points", () => {
    const device = atFirstList().enter("chats", "chats");
    expect(device.strip).toBe("= AGAIN");
    expect(device.hold("back").status).toMatchObject({ words: ["chats"], score: 2 });
    expect(device.press("back").hold("back").status).toMatchObject({ words: [], score: 0 });
  });

  test("START adds no word that is only half spelt", () => {
    const device = atFirstList().spell("chat").press("start");
    expect([device.status.points, device.strip]).toEqual([[0, null], "☺2 ?"]);
  });

  test.each([[[]], [["enter"]]])("after %j, START brings back no deleted word", (keys) => {
    const device = atFirstList().enter("chats").hold("back");
    expect(device.press(...keys, "start").status.points).toEqual([0, null]);
  });
});

describe("keyed points", () => {
  const counted = () => table(3).begin().endEarly().keyIn([7, 13, 4]);

  test("the arrow rubs out a digit of a reopened number, and no other player's", () => {
    const device = counted().reopen(2).pressCell("back");
    expect(device.strip).toBe("☺2 1_");
    expect(device.type(5).press("enter").status.points).toEqual([7, 15, 4]);
  });

  test("a number half typed goes on after a restart", () => {
    const device = table(2).begin().endEarly().keyIn([7]).type(12).restart();
    expect(device.strip).toBe("☺2 12_");
    expect(device.pressCell("back").type(34).press("enter").status.points).toEqual([7, 134]);
  });

  test("a reopened number has no cursor, and a digit replaces it, also after a restart", () => {
    const device = counted().reopen(2).restart();
    expect(device.strip).toBe("☺2 13");
    expect(device.type(9).press("enter").status.points).toEqual([7, 9, 4]);
  });

  test("a fourth digit is refused", () => {
    const device = table(2).begin().endEarly().press("start").type(1234);
    expect(device.strip).toBe("✗ 123_");
    expect(device.press("enter").status.points).toEqual([123, null]);
  });

  test("after going back from player 3 to player 1, ENTER comes to each in turn", () => {
    const device = table(3).begin().endEarly().keyIn([7, 13]).press("back", "back");
    expect([device.strip, device.press("enter").strip, device.press("enter").strip]).toEqual([
      "☺1 7",
      "☺2 13",
      "☺3 0_",
    ]);
  });
});
