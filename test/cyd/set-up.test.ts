// The first start and the self-test, on boards of every make, by an owner who goes by the picture.

import { expect, test } from "vitest";
import { Colour } from "../../firmware/art/tft/formats.js";
import { middleOf } from "../../sim/boards/cyd.js";
import { touchSpan } from "../../sim/chips/xpt2046.js";
import { switchOn } from "../../sim/player.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { crc32 } from "../../host/crc32.js";
import { bothLanguages } from "../support/device.js";
import { anyEspruino } from "../support/espruino.js";
import { cyd, newCyd, pixelsOf, tap } from "./glass.js";

const CROSSES = 5;
const [MIRROR, UPRIGHT, DARK, RED] = [0, 1, 2, 3];
const TAP_THE_CROSS = "Tap the middle of the cross";

/** Whatever its colour, and whichever way round the picture is. */
function cross({ machine }) {
  const { pixels } = machine.screen;
  const isMarked = (x, y) => pixels[240 * y + x] !== pixels[0];
  const hasArms = ({ x, y }) =>
    [-12, -6, 6, 12].every((by) => isMarked(x + by, y) && isMarked(x, y + by));
  return [30, 120, 210].flatMap((x) => [20, 30, 290, 300].map((y) => ({ x, y }))).find(hasArms);
}

/** `misses` are in pixels, by cross. */
function calibrate(device, misses = []) {
  for (let nth = 0; nth < CROSSES; nth++) {
    const { x, y } = cross(device);
    tap(device, { x: x + (misses[nth]?.[0] ?? 0), y: y + (misses[nth]?.[1] ?? 0) });
  }
  return device;
}

function answer(device, wrong) {
  for (const question of [MIRROR, UPRIGHT, DARK, RED]) {
    device.tap(...(wrong.includes(question) ? ["No", "Yes"] : ["Yes"]));
  }
  return device;
}

const SHAKY = [
  [4, -4],
  [-4, 4],
  [-4, 4],
  [-4, 4],
];
const swapped = ({ x, y }) => [touchSpan(y / 320), touchSpan(x / 240)];
const skewed = ({ x, y }) => [500 + 12 * x + y, 3700 - 10 * y + x];

test.each([
  ["the usual board", {}, []],
  ["an ST7789", { controller: "ST7789" }, [MIRROR]],
  ["red and blue the other way", { isBlueFirst: false }, [RED]],
  ["a negative", { isNegative: true }, [DARK]],
  ["touch axes swapped", { touchReadings: swapped }, []],
  [
    "all at once, with the touch askew",
    { controller: "ST7789", isBlueFirst: false, isNegative: true, touchReadings: skewed },
    [MIRROR, DARK, RED],
  ],
])("%s is set right at the first start, for good", (_, variant, wrong) => {
  const device = newCyd(variant);
  expect(device.screen).toBe("selftest");
  expect(answer(calibrate(device, SHAKY), wrong).screen).toBe("idle");
  expect(pixelsOf(device.restart()).equals(pixelsOf(cyd()))).toBe(true);
  expect(device.begin().enter("silent", "equip", "rode", "chat").status.score).toBe(7);
});

test("BOOT swaps the axes for a controller with 320 columns", () => {
  const device = newCyd({ controller: "ILI9342" });
  for (const isDown of [true, false]) {
    device.machine.setBootButton(isDown);
    device.wait(0.1);
  }
  answer(calibrate(device), [UPRIGHT]);
  expect(pixelsOf(device.restart()).equals(pixelsOf(cyd()))).toBe(true);
  expect(device.begin().enter("silent").status.score).toBe(3);
});

test("a new board speaks each language, then asks for one, and its questions are in that", () => {
  const device = newCyd({}, { dictionaries: bothLanguages() });
  expect(device.text).toMatch(/Tap the middle[^]*Touchez le centre/);
  expect(calibrate(device).tap("Français").text).toContain("Ces lettres se lisent-elles");
  expect(device.tap("Oui", "Oui", "Oui", "Oui").status).toMatchObject({
    screen: "idle",
    language: "fr",
  });
});

test("the picture and the touch go upside down together", () => {
  const device = answer(calibrate(newCyd()), [UPRIGHT]);
  expect(device.machine.screen.pixels.slice().reverse()).toEqual(cyd().machine.screen.pixels);
  tap(device, { x: 240 - middleOf("enter").x, y: 320 - middleOf("enter").y });
  expect(device.screen).toBe("menu");
});

test.each([
  ["with the lower two 3 mm low", [null, null, [0, 17], [0, 17]]],
  ["all 3 mm to one side", Array(4).fill([17, 0])],
])("taps %s are asked for again, and nothing is kept", (_, misses) => {
  const device = calibrate(newCyd(), misses);
  expect([device.text, cross(device)]).toEqual([
    expect.stringContaining("Once more"),
    { x: 30, y: 30 },
  ]);
  expect(answer(calibrate(device), []).screen).toBe("idle");
});

test("four taps on one spot are asked for again", () => {
  const device = newCyd();
  for (let taps = 0; taps < 4; taps++) tap(device, middleOf(5));
  expect(device.text).toContain("Once more");
});

test("it asks again after a sleep or a power cut, until it has been saved", () => {
  const device = calibrate(newCyd()).wait(200);
  expect(device.screen).toBe("asleep");
  expect(device.wake().text).toContain(TAP_THE_CROSS);
  expect(calibrate(device).restart().text).toContain(TAP_THE_CROSS);
});

test("a finger on the glass at power-on opens it, and left alone it falls back on the old set-up", () => {
  const device = cyd();
  const { machine } = device;
  const before = Buffer.from(machine.setUpFlash.bytes);
  machine.powerOff();
  machine.touch({ x: 100, y: 10 });
  switchOn(machine);
  machine.touch(null);
  expect(device.wait(0.2).screen).toBe("selftest");
  calibrate(device).tap("No", "Yes", "Yes", "No", "Redo");
  expect(device.wait(31).screen).toBe("idle");
  expect(machine.screen.pixels[0]).toBe(Colour.Night);
  expect(before.equals(machine.setUpFlash.bytes)).toBe(true);
  expect(device.tap("Settings").screen).toBe("menu");
});

test("corrections that were not saved leave no trace after a sleep", () => {
  const [device, untouched] = [cyd(), cyd()];
  device.machine.evaluate("boggle.selfTest()");
  calibrate(device).tap("Yes", "No", "Yes", "No");
  for (const each of [device, untouched]) each.wait(200).wake().tap("Settings");
  expect(pixelsOf(device).equals(pixelsOf(untouched))).toBe(true);
});

test("another board's text in the set-up pages is ignored", () => {
  const text = Buffer.from('{"keyOrder":[]}');
  const header = Buffer.from(Uint32Array.of(text.length, crc32(text)).buffer);
  expect(cyd({ setUp: Buffer.concat([header, text]) }).text).toContain(TAP_THE_CROSS);
});

test("it comes to the same set-up on Espruino", (context) => {
  const espruino = anyEspruino(context);
  const device = newCyd({ touchReadings: skewed }, { record: true });
  answer(calibrate(device, SHAKY).tap("No"), [MIRROR, RED]);
  expect(device.restart().screen).toBe("idle");
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});
