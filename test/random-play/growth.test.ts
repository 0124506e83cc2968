import { expect, test } from "vitest";
import { press } from "../../sim/player.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import {
  configure,
  dictionaryOf,
  GRID,
  handheld,
  keyInPoints,
  pressAll,
  screen,
  SECOND,
  startRound,
} from "../support/moves.js";
import { withChange } from "../saves/format.js";
import { boardShapedEspruino } from "../support/espruino.js";

const ROUNDS = 200;
const PARTS = { dictionaries: [dictionaryOf(["pet", "plate", "rat", "tie"])], accelerometer: null };
const LANDMARK = "'landmark'";

function endRound(machine) {
  press(machine, "start", 900);
  press(machine, "enter");
}

function soloRound(machine, round) {
  if (round % 15) {
    startRound(machine, ["pet"], round % 2 ? GRID : [...GRID].reverse().join(""));
  } else {
    while (screen(machine) !== "playing") press(machine, "start", SECOND / 2);
    pressAll(machine, 0, 1, 2, "enter");
  }
  endRound(machine);
  press(machine, "enter");
}

function tableRound(machine) {
  startRound(machine);
  endRound(machine);
  press(machine, "start");
  keyInPoints(machine, 1, 2);
  pressAll(machine, "start", "start");
}

/** A number over 32,767 takes a JsVar of its own, so the journal's offsets must not start below that. */
function savesPastHalfway() {
  const machine = handheld(PARTS);
  while (machine.flash.bytes[0x8000] === 0xff) soloRound(machine, 1);
  // This log grows with each new grid until it is full, which takes more rounds than are played here.
  return withChange(machine.flash.bytes, "seenGrids", "aaaaa".repeat(160));
}

test("not one JsVar more is held in the second hundred rounds than in the first", (context) => {
  const espruino = boardShapedEspruino(context);
  const machine = handheld({ ...PARTS, saves: savesPastHalfway(), record: true });
  configure(machine, { series: 1 });
  // Three solo series of five rounds, then one at a table, and round again.
  for (let played = 0; played < ROUNDS; played += 20) {
    configure(machine, { players: 1 });
    for (let round = 0; round < 15; round++) soloRound(machine, round);
    configure(machine, { players: 2 });
    for (let round = 0; round < 5; round++) tableRound(machine);
    expect(machine.status().series).toMatchObject({ totals: [5, 10], winners: [2] });
    machine.advance(SECOND);
    machine.evaluate(LANDMARK);
  }

  expect(machine.recording.boots).toHaveLength(1);
  const { difference, callbacks } = replayOnEspruino(machine.recording, {
    espruino,
    countJsVars: "console",
  });
  expect(difference).toBeNull();
  const held = callbacks
    .filter(({ trigger }) => trigger.code === LANDMARK)
    .map(({ jsVars }) => jsVars);
  expect(held).toHaveLength(ROUNDS / 20);
  // Not from the first landmark: the records and other counts have yet to fill up then.
  const [early, late] = [held.slice(0, held.length / 2), held.slice(held.length / 2)];
  expect(Math.max(...late)).toBeLessThanOrEqual(Math.max(...early));
});
