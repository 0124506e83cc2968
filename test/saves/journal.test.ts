// The journal module alone, for states too large and runs too long to play.

import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { Slot } from "../../firmware/game/saved.js";
import { commitChanges, loadJournal } from "../../firmware/kernel/journal.js";
import { appendToSlot, setSlot, slots } from "../../firmware/kernel/slots.js";
import { replayJournal } from "../../firmware/kernel/journal-replay.js";
import { flash, PowerCut } from "./bare-flash.js";
import { currentGeneration, PAGE_BYTES, slotTexts, withFullPage } from "./format.js";

vi.mock("../../firmware/kernel/overlays.js", () => ({ loadTask: () => replayJournal }));
vi.mock("../../hal/device/bytes.js", async () => (await import("./bare-flash.js")).device);
vi.mock("../../hal/device/saves.js", async () => (await import("./bare-flash.js")).device);
vi.mock("../../hal/device/system.js", async () => (await import("./bare-flash.js")).device);

beforeEach(() => {
  flash.bytes.fill(0xff);
  loadJournal();
});

/** False if the power failed first. */
function commitUnlessCut() {
  try {
    commitChanges();
    return true;
  } catch (error) {
    if (!(error instanceof PowerCut)) throw error;
    return false;
  } finally {
    flash.cancelPowerCut();
  }
}

function turnPage() {
  flash.bytes.set(withFullPage(flash.bytes));
  loadJournal();
  appendToSlot(Slot.Points, "1");
}

test("eight full lists, copied over two pages at the end of the ring, survive a cut at any byte", () => {
  setSlot(Slot.Settings, "8");
  commitChanges();
  while (currentGeneration(flash.bytes).start < 12 * PAGE_BYTES) {
    turnPage();
    commitChanges();
  }
  for (let player = 0; player < 8; player++) {
    setSlot(Slot.FirstList + player, `,word${player}`.repeat(100) + ",");
  }
  commitChanges();
  const saves = withFullPage(flash.bytes);
  const before = slots.join();

  let bytes = 0;
  for (; ; bytes++) {
    flash.bytes.set(saves);
    loadJournal();
    appendToSlot(Slot.Points, "1");
    const after = slots.join();
    flash.cutPowerAfter(bytes);
    const isWhole = commitUnlessCut();
    loadJournal();
    if (slots.join() !== after) expect([isWhole, slots.join() === before]).toEqual([false, true]);
    if (isWhole) break;
  }
  expect(bytes).toBeGreaterThan(PAGE_BYTES);
  expect(currentGeneration(flash.bytes)).toMatchObject({ start: 0, pagesEnd: 2 * PAGE_BYTES });
});

test("any run of saves and cuts reads back as the last whole save, or the one that was cut", () => {
  const change = fc.record({
    slot: fc.nat(Slot.LastList),
    appends: fc.boolean(),
    length: fc.oneof(fc.nat(12), fc.nat(500)),
  });
  const step = fc.record({
    changes: fc.array(change, { minLength: 1, maxLength: 4 }),
    cutAfter: fc.option(fc.oneof(fc.nat(30), fc.nat(6000)), { freq: 2 }),
    cutInErase: fc.option(fc.nat(10), { freq: 2 }),
  });
  const runs = fc.array(step, { minLength: 150, maxLength: 300 });
  flash.eraseCounts.fill(0);
  const holds = fc.property(runs, (steps) => {
    flash.bytes.fill(0xff);
    loadJournal();
    steps.forEach(({ changes, cutAfter, cutInErase }, nth) => {
      const before = slots.join("|");
      for (const { slot, appends, length } of changes) {
        const text = `${nth},`.repeat(length).slice(0, length);
        if (appends && slots[slot].length < 500) appendToSlot(slot, text);
        else setSlot(slot, text);
      }
      const after = slots.join("|");
      if (cutAfter !== null) flash.cutPowerAfter(cutAfter);
      if (cutInErase !== null && nth % 3 === 0) flash.cutPowerInErase(cutInErase / 10);
      const isWhole = commitUnlessCut();
      if (!isWhole) loadJournal();
      const saved = slotTexts(currentGeneration(flash.bytes)?.records ?? []).join("|");
      expect(saved === after || (!isWhole && saved === before)).toBe(true);
      expect(slots.join("|") === saved).toBe(true);
    });
  });
  fc.assert(holds, { seed: 7, numRuns: 15 });
  expect(Math.min(...flash.eraseCounts)).toBeGreaterThan(0);
});

test("a bit that flips anywhere gives a state that was once saved, never a part of one", () => {
  const history = [];
  const save = () => {
    commitChanges();
    history.push(slots.join());
  };
  setSlot(Slot.Settings, "1,0,0");
  setSlot(Slot.LatestRecord, ";en0/0/0:42,7,relating");
  setSlot(Slot.Grid, "perslatgsineters");
  save();
  turnPage();
  save();
  for (const word of ["pet", "plate", "relating"]) {
    appendToSlot(Slot.FirstList, word + ",");
    save();
  }
  const { start, end } = currentGeneration(flash.bytes);
  const seen = new Set();
  for (let bit = 8 * start; bit < 8 * end; bit++) {
    flash.bytes[bit >> 3] ^= 1 << (bit & 7);
    loadJournal();
    seen.add(slots.join());
    flash.bytes[bit >> 3] ^= 1 << (bit & 7);
  }
  // A bit of the header or the copy is made good, and the last state comes back whole.
  expect(seen).toEqual(new Set(history));
});
