import { expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { ampsThrough } from "../../hardware/source/board/rules.js";
import { schematicFile } from "../../hardware/source/board/schematic-file.js";
import { CIRCUIT, circuit, SUPPLY_AMPS, SUPPLY_PATHS } from "../../hardware/source/circuit.js";
import { distanceToSegment } from "../../hardware/source/geometry.js";
import { committed, FOOTPRINTS, PADS, REMEDY, TRACKS, VIAS } from "./committed.js";

const { pins } = DEFAULT_WIRING;

// Espressif's table, from the antenna down, looking at the DevKit's components.
const LEFT = "3V3 EN 36 39 34 35 32 33 25 26 27 14 12 GND 13 9 10 11 5V".split(" ");
const RIGHT = "GND 23 22 1 3 21 GND 19 18 5 17 16 4 0 2 15 8 7 6".split(" ");

const footprint = (name) =>
  FOOTPRINTS.find(({ reference, value }) => [reference, value].includes(name));
const netAt = (name, pin) => footprint(name).pads.find((pad) => pad.pin === pin).net;

/** By where the hole is, not by its number: this is what the DevKit's pin will meet. */
function netUnder(label) {
  const { pads, x, isOnBack } = footprint("U1");
  const isLeft = LEFT.includes(String(label));
  const column = pads.filter(({ at }) => at[0] < x === (isLeft !== isOnBack));
  return column.sort((a, b) => a.at[1] - b.at[1])[(isLeft ? LEFT : RIGHT).indexOf(String(label))]
    .net;
}

/** The values of the two-pin parts that join two nets. */
function between(...nets) {
  const netsOf = ({ pads }) => [...new Set(pads.map(({ net }) => net))].sort().join();
  return FOOTPRINTS.filter((it) => netsOf(it) === nets.sort().join()).map(({ value }) => value);
}

/** Whether tracks and vias of a least width join the pads, with no help from the pours. */
function areJoined(pads, leastWidth) {
  const isUsable = ({ net, width }) => net === pads[0].net && width >= leastWidth;
  const holes = [...PADS.filter(({ net }) => net === pads[0].net), ...VIAS.filter(isUsable)];
  const pieces = [...holes, ...TRACKS.filter(isUsable)];
  const endsOf = (piece) => piece.ends ?? [piece.at, piece.at];
  const reaches = (a, b) => endsOf(a).some((end) => distanceToSegment(end, ...endsOf(b)) < 0.2);
  const touch = (a, b) =>
    (!a.layer || !b.layer || a.layer === b.layer) && (reaches(a, b) || reaches(b, a));
  const reached = new Set([pads[0]]);
  for (const piece of reached) for (const next of pieces) if (touch(piece, next)) reached.add(next);
  return pads.every((pad) => reached.has(pad));
}

test("the committed schematic is the circuit's", () => {
  expect(committed("hardware/board/carrier.kicad_sch"), REMEDY).toBe(schematicFile());
});

test("the committed board has the circuit's parts and nets, all through holes", () => {
  const onBoard = FOOTPRINTS.map(({ reference, value, pads }) => [
    reference,
    value,
    [...new Map(pads.map(({ pin, net }) => [pin, net])).entries()]
      .sort(([a], [b]) => a - b)
      .map(([, net]) => net),
  ]);
  expect(onBoard, REMEDY).toEqual(
    CIRCUIT.map(({ reference, value, nets }) => [reference, value, nets]),
  );
  expect(PADS.filter(({ type }) => type !== "thru_hole")).toEqual([]);
});

test("the DevKit's sockets connect the firmware's GPIOs, and no others", () => {
  const connected = [...LEFT, ...RIGHT].filter((label) => /^\d+$/.test(label) && netUnder(label));
  expect(connected.map(Number).sort()).toEqual(Object.values(pins).flat().sort());
  expect(netUnder("GND")).toBe("GND");
});

test("each key, in reading order, joins the row and column that the firmware scans for it", () => {
  const keys = FOOTPRINTS.filter(({ value }) => value.startsWith("KEY")).sort(
    (a, b) => a.y - b.y || a.x - b.x,
  );
  expect(keys).toHaveLength(16);
  DEFAULT_WIRING.keyOrder.forEach((cell, nth) => {
    const lines = [pins.keyRows[nth >> 2], pins.keyColumns[nth & 3]].map(netUnder);
    expect(between(...lines)).toEqual([keys[cell].value]);
  });
});

test("START pulls high, and ENTER and BACK low, each against a resistor", () => {
  const to = (gpio) => ["3V3", "GND"].map((rail) => between(netUnder(gpio), netUnder(rail)));
  expect(to(pins.start)).toEqual([["START"], ["10k"]]);
  expect(to(pins.enter)).toEqual([["10k"], ["ENTER"]]);
  expect(to(pins.back)).toEqual([["10k"], ["BACK"]]);
});

test("the display's signals pass through enabled gates that share its supply", () => {
  for (const [gpio, enable, input, output, headerPin] of [
    [pins.displayData, 1, 2, 3, 3],
    [pins.displayLoad, 4, 5, 6, 4],
    [pins.displayClock, 10, 9, 8, 5],
  ]) {
    expect([enable, input, output].map((pin) => netAt("U2", pin))).toEqual([
      "GND",
      netUnder(gpio),
      netAt("J1", headerPin),
    ]);
  }
  const rail = netAt("J1", 1);
  expect([netAt("U2", 14), netAt("U3", 6), netAt("U3", 8), netAt("U6", 3)]).toEqual([
    rail,
    rail,
    rail,
    rail,
  ]);
});

test("either display switch is enabled through 1 kΩ, and held off by 4.7 kΩ", () => {
  expect(netAt("U6", 4)).toBe(netAt("U3", 1));
  expect(between(netUnder(pins.displayPower), netAt("U3", 1))).toEqual(["1k"]);
  expect(between(netUnder(pins.displayPower), "GND")).toEqual(["4k7"]);
});

test("the sensor, the cell's divider and the piezo are on their pins", () => {
  expect([1, 4, 5, 6].map((pin) => netAt("U4", pin))).toEqual(
    ["3V3", pins.sensorClock, pins.sensorData, pins.sensorInterrupt].map(netUnder),
  );
  expect(between(netUnder(pins.battery), netAt("U5", 1))).toEqual(["100k"]);
  expect(between(netUnder(pins.battery), "GND")).toEqual(["100k", "100n"]);
  expect(between(netUnder(pins.piezo), netAt("BZ1", 1))).toEqual(["220"]);
});

test("the diode's cathode faces the DevKit", () => {
  expect([netAt("D1", 1), netAt("D1", 2)]).toEqual([netUnder("5V"), netAt("J2", 1)]);
});

test("tracks alone join every net", () => {
  const nets = [...new Set(PADS.map(({ net }) => net).filter(Boolean))];
  expect(
    nets.filter(
      (net) =>
        !areJoined(
          PADS.filter((pad) => pad.net === net),
          0,
        ),
    ),
  ).toEqual([]);
});

test.each(Object.entries(SUPPLY_PATHS))(
  "%s has tracks for the supply's current",
  (net, references) => {
    const pads = PADS.filter((pad) => pad.net === net && references.includes(pad.reference));
    expect(new Set(pads.map(({ reference }) => reference))).toEqual(new Set(references));
    expect(ampsThrough(1.5)).toBeCloseTo(3.2, 1);
    expect(ampsThrough(1.5)).toBeGreaterThan(SUPPLY_AMPS);
    expect(areJoined(pads, 1.5)).toBe(true);
    expect(areJoined(pads, 1.6)).toBe(false);
  },
);

test("a GPIO that the DevKit lacks, or that has two jobs, is refused", () => {
  const withPiezoOn = (piezo) => () => circuit({ ...DEFAULT_WIRING, pins: { ...pins, piezo } });
  expect(withPiezoOn(20)).toThrow("no free IO20 for piezo");
  expect(withPiezoOn(pins.start)).toThrow(`no free IO${pins.start}`);
});
