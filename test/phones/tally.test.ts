// A table's count as machine code, against the same rules word by word.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Phone } from "../../sim/phones/phone.js";
import { EntryOffset } from "../../hal/esp32/machine-code.js";
import { MACHINE_CODE } from "../../install/machine-code.js";
import { tally } from "../../firmware/game/tally.js";
import { canRunXtensa, runXtensa } from "../../tools/native/qemu.js";
import { bothLanguages, GRID, WORDS } from "../support/device.js";
import { findPath } from "../../firmware/core/grid.js";
import { Code, Line } from "../../firmware/core/notepad-protocol.js";
import { lobby, playRound } from "./table.js";

const ON_GRID = [...WORDS, "tan", "ren", "hre"].filter(
  (word) => word.length > 2 && findPath(GRID, word.replace("qu", "q")),
);
const player = fc.record({
  handicap: fc.constantFrom("none", "none", "3", "4", "5", "safe"),
  list: fc.shuffledSubarray(ON_GRID, { minLength: 1, maxLength: 12 }),
});
const table = fc.record({
  players: fc.array(player, { minLength: 2, maxLength: 8, size: "max" }),
  bilingual: fc.constantFrom("on", "off"),
});
const VERDICTS = ["accepted", "", "shared", "repeated", "short", "unknown", "unknown"];

/** Gives the calls of machine code that it made. */
function expectAgreement({ players, bilingual }, nativeFault = null) {
  const handicaps = players.map(({ handicap }, nth) => [`handicap-${nth + 1}`, handicap]);
  const device = lobby(
    { players: players.length, bilingual, ...Object.fromEntries(handicaps) },
    { dictionaries: bothLanguages(), stations: 8, nativeFault },
  );
  const calls = [];
  device.machine.on("native", ({ offset, bytes, ints }) => {
    if (offset === EntryOffset.Tally) calls.push({ offset, bytes, ints: Int32Array.from(ints) });
  });
  const phones = players.map((_, nth) => new Phone(device.machine, nth));
  phones.forEach((phone, nth) => expect(phone.sit(nth, "P").code).toBe(Code.Ok));
  playRound(
    device,
    phones,
    players.map(({ list }) => list),
  );
  const moves = `move("reopen",1),boggle.move("overrule","${players[0].list[0]}"),boggle.move("pass")`;
  expect([...device.machine.evaluate(`[boggle.${moves}]`)].filter(Boolean)).toEqual([]);
  const counted = phones[0].state()[Line.Verdicts].split(",");
  players.forEach((_, nth) => {
    const { words, points } = device.machine.evaluate(`boggle.sheet(${nth + 1})`);
    expect([...counted[nth]].map((digit) => VERDICTS[digit])).toEqual(
      [...words].map((w) => w.verdict),
    );
    expect(points).toBe(words.reduce((total, word) => total + word.points, 0));
  });
  return calls;
}

test("agrees with each sheet, and the committed bytes do what their source does", async (context) => {
  const calls = fc
    .sample(table, { seed: 24, numRuns: 12 })
    .flatMap((each) => expectAgreement(each));
  expect(calls.length).toBeGreaterThan(12);
  if (!canRunXtensa()) context.skip("needs llvm-22 and qemu-user");
  const results = await runXtensa(MACHINE_CODE, calls, false);
  calls.forEach(({ bytes, ints }, nth) => {
    expect(results[nth].value).toBe(tally(bytes, ints));
    expect([...results[nth].ints]).toEqual([...ints]);
  });
});

test("is the same where machine code cannot be trusted", () => {
  expect(expectAgreement(fc.sample(table, { seed: 5, numRuns: 1 })[0], "wrong answer")).toEqual([]);
});
