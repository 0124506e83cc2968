import { expect, test } from "vitest";
import { plain } from "../../sim/replay/recording.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { Device, table, withShipped } from "../support/device.js";
import { anyEspruino } from "../support/espruino.js";

const ask = ({ machine }, call) => plain(machine.evaluate(`boggle.${call}`));

function missedEveryday(device, from = 0) {
  const { words, next } = ask(device, `missed(${from})`);
  const everyday = words.filter(({ isEveryday }) => isEveryday);
  return everyday.length && next ? [...everyday, ...missedEveryday(device, next)] : everyday;
}

test("the words left go down with each word found, and not with a repeat or a wrong one", (context) => {
  const device = new Device({ record: true }).begin().wait(1);
  expect(ask(device, "wordsLeft()")).toMatchObject({ total: 12, usedUp: [15] });
  device.enter("equip", "equip", "hen", "rode", "silent");
  expect(ask(device, "wordsLeft()")).toEqual({
    total: 9,
    byLength: [3, 4, 5, 6].map((letters, nth) => ({ letters, words: [3, 3, 2, 1][nth] })),
    byCube: [4, 2, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0],
    usedUp: [4, 5, 8, 12, 13, 14, 15],
  });
  const espruino = anyEspruino(context);
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});

test("on a grid where words have many paths, they are the missed ones, whichever way it is turned", () => {
  const device = withShipped("en").choose({ time: "unlimited" }).begin("perslatgsineters").wait(1);
  device.enter("tine", "rest", "nest", "site", "tires");
  ask(device, "wordsLeft()");
  device.hold("enter").enter("rat", "listen", "sent").endEarly().wait(1);
  const [left, missed] = [ask(device, "wordsLeft()"), missedEveryday(device)];
  expect(left.total).toBe(missed.length);
  expect(left.byCube).toEqual(
    left.byCube.map((_, cell) => missed.filter(({ path }) => path[0] === cell).length),
  );
});

test("they are not told before START, at a table, or while verdicts are withheld", () => {
  const devices = [
    new Device().deal(),
    table(2).begin(),
    new Device().choose({ verdicts: "at-end" }).begin(),
  ];
  for (const device of devices) expect(ask(device.wait(1), "wordsLeft()")).toBeNull();
});
