// The game's moves and queries, as the console offers them to any front.

import { describe, expect, test } from "vitest";
import { findPath } from "../../firmware/core/grid.js";
import { plain } from "../../sim/replay/recording.js";
import { bothLanguages, Device, GRID, ledTest, withWords, WORDS } from "../support/device.js";

const ask = (device, name, ...given) =>
  plain(device.machine.evaluate(`boggle.${name}(${JSON.stringify(given).slice(1, -1)})`) ?? null);
const move = (device, ...given) => ask(device, "move", ...given);
const submit = (device, word) => move(device, "submit", findPath(GRID, word));
const table = (settings = {}) => new Device().choose({ players: 2, ...settings });

function play(device, ...moves) {
  for (const given of moves) expect(move(device, ...[given].flat()), `${given}`).toBeNull();
  return device;
}

test("moves alone play a round, and the stage and the screen follow", () => {
  const device = new Device();
  const stages = [["lay", GRID], "start", "pause", "resume", "end"].map((given) => {
    const { stage, screen } = play(device, given).status;
    if (stage === "playing") submit(device, "chats");
    return `${stage} ${screen}`;
  });
  expect(stages).toEqual([
    "ready ready",
    "playing playing",
    "paused paused",
    "playing playing",
    "scored results",
  ]);
  expect(device.restart().status).toMatchObject({ words: ["chats"], score: 2, best: 2 });
});

ledTest("the stage is the game's, whatever screen is on show", () => {
  const device = table({ phones: "on" }).press("back").begin().hold("start").press(15);
  expect(device.status).toMatchObject({ screen: "lobby", stage: "paused" });
  expect(new Device().playSolo(["hat"]).hold("enter").status).toMatchObject({
    screen: "menu",
    stage: "scored",
  });
});

test("moves alone count a table's lists, and each sheet says who shares a word", () => {
  const device = play(
    table({ counting: "lists", "initial-2": "m" }),
    ["lay", GRID],
    "start",
    "end",
  );
  for (const list of [
    ["chat", "chats", "hre", "lip"],
    ["chat", "rode"],
  ]) {
    play(device, "pass");
    for (const word of list) expect(submit(device, word)).toBeNull();
  }
  play(device, ["reopen", 1], ["overrule", "hre"], ["remove", "lip"], "pass", "pass", "confirm");
  expect(device.status).toMatchObject({ stage: "scored", points: [3, 1] });
  expect(ask(device, "sheet", 2)).toEqual({
    name: "M",
    points: 1,
    isLate: false,
    lostWords: [],
    phoneName: "",
    words: [
      { word: "chat", verdict: "shared", points: 0, sharedWith: [1], note: null },
      { word: "rode", verdict: "accepted", points: 1, sharedWith: [], note: null },
    ],
  });
  expect(ask(device, "sheet", 3)).toBeNull();
});

describe("a refused move changes nothing", () => {
  const inRound = () => new Device().begin().enter("hat").hold("start");
  const counting = (settings) => play(table(settings), ["lay", GRID], "start", "end", "pass");
  const inSeries = () => play(counting({ series: "rounds" }), "pass", "pass", "confirm");

  test.each([
    ["ends-round", inRound, ["lay", GRID]],
    ["ends-round", inRound, ["lay", 7]],
    ["ends-round", inRound, ["replay"]],
    ["ends-round", counting, ["set", "time", 180]],
    ["ends-series", inSeries, ["set", "players", 3]],
    ["wrong-stage", inRound, ["set", "sound", "off"]],
    ["wrong-stage", inRound, ["start"]],
    ["wrong-stage", inRound, ["submit", [0, 1, 2, 3]]],
    ["wrong-stage", inRound, ["pass"]],
    ["wrong-stage", counting, ["confirm"]],
    ["wrong-stage", counting, ["submit", [0, 1, 2, 3]]],
    ["no-path", () => new Device().begin(), ["submit", [0, 2, 3]]],
    ["no-path", () => new Device().begin(), ["submit", "chat"]],
    ["too-short", () => counting({ counting: "lists" }), ["submit", [2, 3]]],
    ["no-grids", () => new Device(), ["replay"]],
    ["needs-time-limit", table, ["set", "time", "unlimited"]],
    ["bad-value", counting, ["points", 1000]],
    ["bad-value", counting, ["points", "7"]],
    ["bad-value", counting, ["reopen", 3]],
    ["bad-value", inRound, ["lay", "short", true]],
    ["bad-value", inRound, ["constructor"]],
  ])("%s: %#", (refusal, makeDevice, given) => {
    const device = makeDevice();
    const saves = Buffer.from(device.machine.flash.bytes);
    expect(move(device, ...given)).toBe(refusal);
    expect(saves.equals(device.machine.flash.bytes)).toBe(true);
  });

  test("and one that would discard something goes ahead when told to", () => {
    expect(play(inRound(), ["lay", 7, true]).status).toMatchObject({
      stage: "ready",
      gridNumber: 7,
    });
    expect(play(inSeries(), ["set", "players", 3, true]).status.series).toBeNull();
  });
});

test("the settings offer what can be had, and each choice offered is taken", () => {
  const named = (device, name) => ask(device, "settings").find((each) => each.name === name);
  expect(named(new Device(), "language")).toEqual({
    name: "language",
    value: "en",
    choices: ["en"],
  });
  expect(named(table(), "time").choices).toEqual(["90", "180"]);
  expect(named(table({ series: "target" }), "goal")).toEqual({
    name: "goal",
    value: 50,
    highest: 999,
  });
  const device = new Device({ dictionaries: bothLanguages() }).pressCell("E");
  for (const { name, choices } of ask(device, "settings")) {
    const last = choices?.at(-1);
    if (last) expect(named(play(device, ["set", name, last]), name).value).toBe(last);
  }
});

test("a sheet says why a real word scores nothing, and keeps a withheld verdict to itself", () => {
  const strict = withWords(WORDS, { common: new Set(["chat"]) }).choose({ words: "everyday" });
  expect(ask(strict.begin().enter("hat"), "sheet", 1).words).toMatchObject([{ note: "rare" }]);
  const hinted = withWords(["hat"]).choose({ practice: "on" }).begin().wait(1);
  hinted.press("start", "start", "start", "start").enter("hat");
  expect(ask(hinted, "sheet", 1)).toMatchObject({ points: 0, words: [{ note: "hinted" }] });
  const secret = new Device().choose({ verdicts: "at-end" }).begin().enter("hat");
  expect(ask(secret, "sheet", 1)).toMatchObject({ points: null, words: [{ verdict: null }] });
});

test("the missed words come a page at a time, and only once the round is scored", () => {
  const device = new Device().begin().enter("chats").wait(1);
  expect(ask(device, "missed")).toBeNull();
  const first = ask(device.endEarly(), "missed", 0, 4);
  const rest = ask(device, "missed", first.next);
  expect([first.words[0], first.words.length, rest.next]).toEqual([
    { word: "chants", points: 3, isEveryday: true, path: findPath(GRID, "chants") },
    4,
    null,
  ]);
  expect([...first.words, ...rest.words].map(({ word }) => word).sort()).toEqual(
    WORDS.filter((word) => word !== "chats"),
  );
});

test("a table's dictionary is closed until the buzzer", () => {
  const device = table().begin();
  expect(ask(device, "isWord", "chat")).toBeNull();
  expect(["equip", "hre"].map((word) => ask(device.runOut(), "isWord", word))).toEqual([
    true,
    false,
  ]);
});

test("a confirmed round keeps the handicaps that it was played under", () => {
  const device = table({ counting: "lists", "handicap-1": "safe" }).begin().endEarly();
  device.traceLists([["chats", "hat"], ["chats"]]).press("start");
  play(device.choose({ "handicap-1": "none" }).restart(), ["reopen", 2], "pass", "confirm");
  expect(device.status.points).toEqual([3, 0]);
  device.begin().endEarly();
  expect(device.traceLists([["chats", "hat"], ["chats"]]).status.points).toEqual([1, 0]);
});

ledTest("the view names the keys", () => {
  const device = new Device().hold("enter").press("enter", 2);
  expect(ask(device, "view")).toMatchObject({ prompt: "menu", page: 1, selectedKey: 2 });
  expect(ask(device, "view").keys.slice(2, 7).join()).toBe("find-all,history,words,shortest,");
  expect(ask(device.press(0, 0), "view").keys.join()).toBe("1,2,3,back,4,5,6,,7,8,9,,,0,,yes");
});
