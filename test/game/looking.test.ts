import { expect, test } from "vitest";
import { plain } from "../../sim/replay/recording.js";
import { ledTest, withWords } from "../support/device.js";

const ask = (device, call) => plain(device.machine.evaluate(`boggle.${call}`) ?? null);
const move = (device, name) => ask(device, `move("${name}")`);
const small = () => withWords(["chat", "chats", "hat", "hats"]);
const scored = (device = small()) => device.begin().enter("hat").endEarly();

function books(device) {
  const { score, best, words, isRanked, series } = device.status;
  return { score, best, words, isRanked, totals: series?.totals, past: ask(device, "history()") };
}

test.each(["end", "abandon"])("late words change no score, through a restart and %s", (way) => {
  const device = scored(small().choose({ series: "rounds" }));
  const before = books(device);
  expect(ask(device, "details().looking")).toBe("offered");
  expect(move(device, "keep-looking")).toBeNull();
  device.enter("chat").press("start", "start").wait(200).restart().wait(2);
  expect(device.status).toMatchObject({ stage: "paused", secondsLeft: null, everydayFound: 2 });
  expect(ask(device, "missed()")).toBeNull();
  expect(books(device)).toEqual(before);
  move(device, way);
  expect(device.status).toMatchObject({ screen: "results", secondsLeft: 0, everydayFound: 1 });
  expect(books(device.restart())).toEqual(before);
  expect(ask(device, "sheet(1).words")).toMatchObject([
    { word: "hat", points: 1, note: null },
    { word: "chat", points: 0, note: "late" },
  ]);
  expect(device.begin().status).toMatchObject({ secondsLeft: 90, series: { totals: [1] } });
});

ledTest("the menu offers it, and the last word ends it", () => {
  const device = small().begin().endEarly().hold("enter").press("enter", 7, 7);
  device.enter("chat", "chats", "hat", "hats").wait(2);
  expect(device.status).toMatchObject({ stage: "scored", score: 0, words: [] });
  expect(ask(device, "details().looking")).toBeNull();
});

test("it is refused during a round, and once an answer has been shown", () => {
  expect(move(small().begin(), "keep-looking")).toBe("wrong-stage");
  expect(move(scored().press("enter"), "keep-looking")).toBe("wrong-stage");
});

test("another grid asks first, and keeps the series' points", () => {
  const device = scored(small().choose({ series: "rounds" }));
  move(device, "keep-looking");
  expect(ask(device, 'move("lay", "hatsxxxxxxxxxxxx")')).toBe("ends-round");
  expect(device.begin().status).toMatchObject({ secondsLeft: 90, series: { totals: [1] } });
});

test("the console's hints go further each time, until the word is found", () => {
  const device = small().begin();
  expect(move(device, "hint")).toBe("wrong-stage");
  move(device.endEarly(), "keep-looking");
  const hints = [1, 2, 3].map(() => move(device, "hint") ?? ask(device, "details().hint"));
  expect(hints).toEqual([null, { letters: 5, cells: [0] }, { letters: 5, cells: [0, 1] }]);
  expect(ask(device.enter("chats"), "details().hint")).toBeNull();
});

test("the console rolls between rounds, and tells of a kept one", () => {
  const device = small().choose({ "find-all": "on" }).begin().enter("hat");
  expect(move(device, "roll")).toBe("wrong-stage");
  expect(ask(device, "details().hasKeptRound")).toBe(false);
  move(device, "abandon");
  expect(ask(device, "details().hasKeptRound")).toBe(true);
  expect(move(device, "roll")).toBeNull();
  expect(device.wait(3).status.stage).toBe("ready");
});
