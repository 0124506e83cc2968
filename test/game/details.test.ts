// boggle.details(), and the second argument of boggle.deal.

import { expect, test } from "vitest";
import { hasFinished, streakOf } from "../../fronts/shared/days.js";
import { plain } from "../../sim/replay/recording.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { bothLanguages, Device, GRID } from "../support/device.js";
import { anyEspruino } from "../support/espruino.js";

const detailsOf = (device) => plain(device.machine.evaluate("boggle.details()"));
const entries = (device) =>
  detailsOf(device).lists.map((list) =>
    list.map(({ word, verdict, points }) => [word, verdict, points].join(" ")),
  );

test("each entry has its verdict and points, once the device has given them", () => {
  const device = new Device()
    .choose({ verdicts: "at-end" })
    .begin()
    .enter("equip", "equip", "at", "hre");
  expect(entries(device)).toEqual([["equip  0", "equip  0", "at  0", "hre  0"]]);
  expect(entries(device.endEarly())).toEqual([
    ["equip accepted 2", "equip repeated 0", "at short 0", "hre unknown 0"],
  ]);
});

test("a streak runs back from today or yesterday, in one language", () => {
  const device = new Device({ dictionaries: bothLanguages() }).pressCell("E");
  for (const number of [1, 2, 5, 6, 7]) {
    device.machine.evaluate(`boggle.grid(${number})`);
    device.press("start").endEarly();
  }
  const streaks = (language) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((today) => streakOf(detailsOf(device), language, today));
  expect([7, 8].map((day) => hasFinished(detailsOf(device), "en", day))).toEqual([true, false]);
  device.choose({ language: "fr" });
  expect(streaks("en")).toEqual([1, 2, 2, 0, 1, 2, 3, 3, 0]);
  expect(new Set(streaks("fr"))).toEqual(new Set([0]));
});

function finishAndAbandon(device) {
  const play = (number, ending) =>
    device.machine.evaluate(
      `boggle.grid(${number}); boggle.move("start"); boggle.move("trace", [0]); boggle.verdict("zzz"); boggle.move("${ending}")`,
    );
  const finished = () => [8, 9, 10].filter((day) => hasFinished(detailsOf(device), "en", day));
  play(8, "end");
  play(9, "abandon");
  play(10, "pause");
  expect(finished()).toEqual([8]);
  play(8, "abandon");
  play(9, "end");
  device.restart();
  expect(finished()).toEqual([8, 9]);
}

test("a day counts once its grid is finished, and stays so", () => finishAndAbandon(new Device()));

test("the days finished are the same on Espruino", (context) => {
  const espruino = anyEspruino(context);
  const device = new Device({ record: true });
  finishAndAbandon(device);
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});

test("a word's verdict can be asked first, and one traced by the buzzer counts", () => {
  const device = new Device();
  const verdictOn = (word) => plain(device.machine.evaluate(`boggle.verdict("${word}")`));
  expect(verdictOn("chat")).toBeNull();
  device.begin().enter("hat");
  expect(["chats", "hat", "at", "hre"].map(verdictOn)).toMatchObject([
    { verdict: "accepted", points: 2 },
    ...["repeated", "short", "unknown"].map((verdict) => ({ verdict, points: 0 })),
  ]);
  expect(device.machine.evaluate('boggle.move("trace", [0, 2])')).toBe("no-path");
  device.machine.evaluate('boggle.move("trace", [0, 1, 2, 3])');
  expect(device.wait(95).status.words).toEqual(["hat", "chat"]);
});

test("a grid dealt as seen before sets no record", () => {
  const device = new Device();
  device.machine.evaluate(`boggle.deal("${GRID}", true)`);
  expect(device.press("start").enter("chats").endEarly().status).toMatchObject({
    score: 2,
    best: 0,
  });
});

test("a table's details are the same on Espruino", (context) => {
  const espruino = anyEspruino(context);
  const device = new Device({ record: true }).choose({
    players: 2,
    counting: "lists",
    "initial-2": "m",
  });
  device
    .begin()
    .endEarly()
    .traceLists([["chat", "chats"], ["chat"]]);
  expect(entries(device)).toEqual([["chat shared 0", "chats accepted 2"], ["chat shared 0"]]);
  expect(detailsOf(device).settings).toMatchObject({ players: 2, "initial-2": "m", light: "2" });
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});
