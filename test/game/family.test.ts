// Initials, handicaps, two languages at once, and a series' standings.

import { expect, test } from "vitest";
import { bothLanguages, Device } from "../support/device.js";

const lists = (settings, options = {}) =>
  new Device(options).choose({ players: 3, counting: "lists", ...settings });
const count = (device, words) => device.begin().endEarly().traceLists(words);
const series = (settings = {}) =>
  new Device().choose({ players: 2, series: "rounds", goal: 3, ...settings });

test("initials are chosen on the keys, and stand wherever a number did", () => {
  const device = lists({ players: 5 })
    .hold("enter")
    .press("enter")
    .pressCell("roster")
    .pressCell("roster");
  device.press(0).pressCell("M").press("enter", 0, "enter").pressCell("Z");
  expect(device.press(3).pages(3000)).toEqual(["☺Z 3+", "NAMES", "↵ MORE"]);
  expect(device.press("enter").cells).toBe("[M] · · - / [2] · · - / [3] · · - / [4] · · -");
  count(device.press("back", "back").restart(), [["hat", "chats"], [], [], [], ["hat"]]).press(
    "start",
  );
  expect([device.cells.slice(0, 9), device.strip]).toEqual(["[M] ♛ · 2", "♛ ☺M"]);
  expect(device.pages()).toContain("< WHO");
  expect(device.review("back")).toEqual(["CHATS ☺M ✓ +2", "HAT ☺M+Z ✗ +0"]);
});

test("a safe player keeps shared words, which still cancel the others'", () => {
  const device = count(lists({ "handicap-1": "safe" }), [
    ["chats", "hat"],
    ["chats", "lip"],
    ["hat"],
  ]);
  expect(device.status.points).toEqual([3, 1, 0]);
  expect(device.press("start").review("back")).toContain("CHATS ☺1+2 ✓ +2 ✓ ☺1");
});

test("each player has their own shortest word, and one that is too short cancels nothing", () => {
  const device = lists({ shortest: 4, "handicap-1": 3, "handicap-3": 5 });
  expect(device.deal().pages()).toEqual(["▶ START", "3 ☺☺", "☺1 3+", "☺3 5+"]);
  count(device, [
    ["hat", "chat"],
    ["hat", "rode"],
    ["chat", "rode", "chats"],
  ]);
  expect(device.status.points).toEqual([2, 1, 2]);
});

test("a handicap chosen afterwards leaves confirmed scores, and a recount of them", () => {
  const device = count(lists({}), [["hat"], ["hat", "chats"], []]).press("start");
  expect(device.choose({ "handicap-2": 4 }).status.points).toEqual([0, 2, 0]);
  expect(device.reopen(1).press("start").status.points).toEqual([0, 2, 0]);
});

test.each([undefined, "wrong answer"])(
  "a word in either language counts, once (fault: %s)",
  (nativeFault) => {
    const device = lists(
      { bilingual: "on" },
      { dictionaries: bothLanguages(), nativeFault },
    ).restart();
    expect(count(device, [["liens", "chats", "hre"], ["silent"], []]).status.points).toEqual([
      4, 3, 0,
    ]);
    expect(device.choose({ players: 1 }).begin().enter("liens").strip).toBe("✗ NO");
  },
);

test("two languages need two dictionaries", () => {
  const device = lists({})
    .hold("enter")
    .press("enter")
    .pressCell("bilingual")
    .pressCell("bilingual");
  expect(device.strip).toBe("NO DICT");
});

test("a cube's key shows the standings before a round, in a pause, and after an abandoned round", () => {
  const STANDINGS = "[2] · · 7 / [1] · · 4 / · · · · / · · · ·";
  const device = series().playTable([4, 7]).deal();
  expect(device.pages()).toContain("□ TOTAL");
  expect([device.press(5).cells, device.press(5).cells[0]]).toEqual([STANDINGS, "□"]);
  expect(device.press(5, "start").wait(4).hold("start").press(0).cells).toBe(STANDINGS);
  expect(device.hold("back").press(0).cells).toBe(STANDINGS);
});

test("a series that is ended early shows its standings once the menu is left", () => {
  const device = series().playTable([4, 7]).change(1).press("enter");
  expect(device.screen).toBe("menu");
  expect(device.press("back").cells).toMatch(/^\[2\] ♛ · 7 \/ \[1\] · · 4/);
  expect(device.pages().slice(0, 2)).toEqual(["THE END", "♛ ☺2"]);
  expect(device.begin().hold("start").hold("back").cells).toContain("B O G");
});

test("a series' end is marked, and a winner with three digits is crowned", () => {
  const device = series({ goal: 1 }).playTable([40, 170]).press("start");
  expect([device.cells.slice(0, 13), device.wait(1.4).cells.slice(0, 9)]).toEqual([
    "[crown] 1 7 0",
    "[2] 1 7 0",
  ]);
  expect(device.pages()).toEqual(expect.arrayContaining(["THE END", "♛ ☺2", "▶ NEW"]));
});

test("a table can turn the tray too", () => {
  expect(series().begin().hold("enter").status.grid).toBe("dorcelehqinampst");
});
