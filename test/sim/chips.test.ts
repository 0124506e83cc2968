import { describe, expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { ask, boot, bootDisplay, DISPLAY, KEYS, sensorAt } from "./snippet.js";

function litPixels(machine) {
  const { cells, strip } = machine.panel();
  return [...cells, ...strip].flatMap((rows, block) =>
    [...Array(64).keys()]
      .filter((pixel) => rows[pixel >> 3] & (0x80 >> (pixel & 7)))
      .map((pixel) => ({ block, x: pixel & 7, y: pixel >> 3 })),
  );
}

describe("the display", () => {
  test("powers up shut down, with garbage that shows unless it is cleared", () => {
    const machine = bootDisplay();
    expect(litPixels(machine)).toEqual([]);
    machine.evaluate("all(12, 1)");
    expect(new Set(litPixels(machine).map(({ y }) => y))).toEqual(new Set([0]));
    machine.evaluate("start()");
    expect(litPixels(machine)).toEqual([]);
  });

  test("is deaf until its rail has risen", () => {
    expect(litPixels(boot(`${DISPLAY} all(15, 1)`))).toEqual([]);
  });

  test("gives the first word to the farthest chip", () => {
    const machine = bootDisplay("start(); one(0, 1, 0x80); one(19, 8, 1)");
    expect(litPixels(machine)).toEqual([
      { block: 3, x: 7, y: 7 },
      { block: 16, x: 0, y: 0 },
    ]);
  });

  test("latches stale words after a short frame", () => {
    const machine = bootDisplay("start(); one(19, 1, 1); SPI2.write([0, 0], D5)");
    expect(litPixels(machine).map(({ block }) => block)).toEqual([2, 3]);
  });

  test.each([
    [{ reversed: true }, { block: 0, x: 1, y: 0 }],
    [{ mirrored: true }, { block: 3, x: 6, y: 0 }],
    [{ rotation: 90 }, { block: 3, x: 7, y: 1 }],
    [
      { mirrored: true, rotation: 90 },
      { block: 3, x: 7, y: 6 },
    ],
  ])("shows a module mounted %o", (mounting, pixel) => {
    const wiring = structuredClone(DEFAULT_WIRING);
    Object.assign(wiring.modules[0], mounting);
    expect(litPixels(bootDisplay("start(); one(19, 1, 0x40)", { wiring }))).toEqual([pixel]);
  });

  test("lights everything in test mode, even shut down, and nothing without its rail", () => {
    const machine = bootDisplay("all(15, 1)");
    expect(litPixels(machine)).toHaveLength(20 * 64);
    expect(machine.currentMa.display).toBe(20 * (8 + 310));
    machine.evaluate("digitalWrite(D2, 0)");
    expect(litPixels(machine)).toEqual([]);
    expect(machine.currentMa.display).toBe(0);
  });

  test("hears nothing once a write has taken the clock pin from the bus", () => {
    expect(litPixels(bootDisplay("digitalWrite(D18, 0); all(15, 1)"))).toEqual([]);
  });
});

describe("the keys", () => {
  function scanWith(machine, keys) {
    for (const key of keys) machine.setKey(key, true);
    machine.advance(5);
    return ask(machine, "scan()");
  }

  test("three corners of a rectangle show the fourth", () => {
    const machine = boot(KEYS);
    expect(scanWith(machine, [1, 10])).toEqual([1, 10]);
    expect(scanWith(machine, [2])).toEqual([1, 2, 9, 10]);
  });

  test("follow the key order, and a dead row reads nothing", () => {
    const wiring = { ...DEFAULT_WIRING, keyOrder: DEFAULT_WIRING.keyOrder.toReversed() };
    const machine = boot(KEYS, { wiring });
    expect(scanWith(machine, [0, 9])).toEqual([6, 15]);
    machine.setDeadKeyRow(3);
    expect(scanWith(machine, [])).toEqual([6]);
  });

  test("bounce for at most 5 ms and end where the finger is", () => {
    const machine = boot(`edges = []; setWatch((e) => edges.push(e), D34, { repeat: true })`);
    const counts = new Set();
    for (let change = 0; change < 50; change++) {
      const fromMs = machine.nowMs;
      machine.setKey("enter", change % 2 === 0);
      machine.advance(20);
      const edges = ask(machine, "edges.splice(0)");
      counts.add(edges.length);
      expect(edges.at(-1).state).toBe(change % 2 === 1);
      expect(1000 * edges.at(-1).time - fromMs).toBeLessThanOrEqual(5);
    }
    expect(counts).toEqual(new Set([1, 3, 5, 7]));
  });

  test("a read without pinMode floats, and a watch forces a pull-up", () => {
    const machine = boot(`function levels() {
      var seen = 0; for (var i = 0; i < 40; i++) seen |= 1 << digitalRead(D19); return seen; }`);
    expect(machine.evaluate("levels()")).toBe(0b11);
    expect(machine.evaluate(`pinMode(D19, "input_pulldown"); levels()`)).toBe(0b01);
    expect(machine.evaluate("setWatch(print, D19); levels()")).toBe(0b10);
  });
});

describe("the LIS3DH", () => {
  const WAKE = `${sensorAt(0x18)} put(0x20, 0x2f); put(0x22, 0x40); put(0x24, 8); put(0x32, 0x20);`;
  const SLEEP = "put(0x30, 0x2a); get(0x31, 1); ESP32.deepSleepExt1([D4, D27], 1)";

  test("gives gravity once started, and steps through registers only on request", () => {
    const machine = boot(sensorAt(0x18));
    expect(ask(machine, "get(0x0f, 2).join()")).toBe("51,51");
    const z = () => machine.evaluate("new Int16Array(get(0xa8, 6).buffer)[2]");
    expect(z()).toBe(0);
    machine.evaluate("put(0x20, 0x57); put(0x23, 0x18)");
    expect(z() / 8000).toBeCloseTo(1, 1);
  });

  test("with block update, holds an axis until both of its bytes have been read", () => {
    const machine = boot(`${sensorAt(0x18)} put(0x20, 0x57); put(0x23, 0x80)`);
    const before = machine.evaluate("get(0x29, 1)[0]");
    machine.setMotion(() => [1, 0, 0]);
    machine.advance(50);
    expect(machine.evaluate("get(0x29, 1)[0]")).toBe(before);
    expect(machine.evaluate("get(0x28, 1); get(0x29, 1)[0]") / 64).toBeCloseTo(1, 0);
  });

  test("wakes the board by gravity alone unless the filter is on", () => {
    const machine = boot(WAKE);
    machine.evaluate(SLEEP);
    machine.advance(1000);
    expect(machine.evaluate("ESP32.getWakeupCause()")).toBe(3);
  });

  test("with the filter on, wakes it by a shake", () => {
    const machine = boot(WAKE);
    machine.evaluate(`put(0x21, 1); get(0x26, 1); ${SLEEP}`);
    machine.advance(60_000);
    expect(machine.power).toBe("asleep");
    machine.shake(1);
    machine.advance(1000);
    expect(machine.evaluate("peek32(0x3ff480d0)")).toBe(1 << 17);
  });
});

describe("the MPU-6050", () => {
  const options = { accelerometer: "MPU-6050" };

  test("starts asleep and is big-endian", () => {
    const machine = boot(sensorAt(0x68), options);
    const z = () => machine.evaluate("new DataView(get(0x3b, 6).buffer).getInt16(4)");
    expect(z()).toBe(0);
    machine.evaluate("put(0x6b, 0); put(0x1c, 0x10)");
    expect(z() / 4096).toBeCloseTo(1, 1);
  });

  test.each([
    ["only a knock, once its filter holds a sample", 5, 7, [0, 1]],
    ["gravity, if the filter is held too early", 0, 7, [1, 1]],
    ["nothing, if the filter is never held", 5, 1, [0, 0]],
  ])("while cycling, detects %s", (_, waitMs, filter, levels) => {
    const machine = boot(`${sensorAt(0x68)} put(0x6b, 0); put(0x1f, 16); put(0x37, 32)`, options);
    machine.advance(waitMs);
    machine.evaluate(`put(0x1c, ${filter}); put(0x38, 64); put(0x6c, 0xc7); put(0x6b, 0x20)`);
    const levelAfter = (move) => {
      move();
      machine.advance(1000);
      return machine.evaluate("digitalRead(D27)");
    };
    expect([() => {}, () => machine.knock()].map(levelAfter)).toEqual(levels);
  });

  test("latches motion until its status is read", () => {
    const machine = boot(sensorAt(0x68), options);
    machine.evaluate("put(0x6b, 0)");
    machine.advance(5);
    machine.evaluate("put(0x1c, 1); put(0x1f, 16); put(0x37, 32); put(0x38, 64)");
    machine.tilt();
    machine.advance(2000);
    expect(machine.evaluate("digitalRead(D27)")).toBe(0);
    machine.knock();
    machine.advance(1000);
    expect(ask(machine, "[digitalRead(D27), get(0x3a, 1)[0], digitalRead(D27)]")).toEqual([
      1, 64, 0,
    ]);
  });
});

test("an unplugged sensor throws at once, and a stuck bus after a second", () => {
  const machine = boot(sensorAt(0x18));
  machine.setAccelerometer(null);
  expect(() => machine.evaluate("get(15, 1)")).toThrow(/^jshI2CWrite.*ACK/);
  machine.setI2cStuck(true);
  expect(() => machine.evaluate("get(15, 1)")).toThrow(/timeout/);
  expect(machine.evaluate("getTime()")).toBe(1.2);
});

test("the piezo sounds until its pin is written", () => {
  const machine = boot("analogWrite(D13, 0.5, { freq: 440.7 })");
  expect(machine.toneHz).toBe(440);
  machine.evaluate("digitalWrite(D13, 0)");
  expect(machine.toneHz).toBe(0);
});

test("the battery reads with an offset and a gain error, and a flat one browns out", () => {
  const machine = boot("", { adcGain: 1.1 });
  machine.battery = 4;
  expect(6.6 * machine.evaluate("analogRead(D36)")).toBeCloseTo((4 - 2 * 0.142) * 1.1, 1);
  machine.battery = null;
  expect(machine.evaluate("analogRead(D36)")).toBeLessThan(0.01);
  machine.battery = 2.5;
  machine.powerOn();
  expect(machine.power).toBe("off");
});

describe("the raw flash", () => {
  const FLASH = `flash = require("Flash"); at = 0x311000;`;
  const bytesAt = (machine, length) => [...machine.flash.bytes.subarray(4096, 4096 + length)];

  test("only clears bits until a page is erased, which takes time", () => {
    const machine = boot(`${FLASH} flash.write([0xf0], at); flash.write("\\x3c", at)`);
    expect(bytesAt(machine, 2)).toEqual([0x30, 0xff]);
    expect(machine.evaluate("flash.erasePage(at + 9); getTime()")).toBe(0.245);
    expect(bytesAt(machine, 1)).toEqual([0xff]);
    expect([...machine.flash.eraseCounts.subarray(0, 3)]).toEqual([0, 1, 0]);
  });

  test("a power cut stops a write, and a catch cannot carry on", () => {
    const machine = boot(FLASH);
    machine.flash.cutPowerAfter(2);
    machine.evaluate("try { flash.write([1, 2, 255, 4], at) } catch (e) { flash.write([0], at) }");
    expect(machine.power).toBe("off");
    expect(bytesAt(machine, 4)).toEqual([1, 2, 255, 255]);
  });

  test("a power cut leaves a page half erased", () => {
    const machine = boot(`${FLASH} flash.write(new Uint8Array(4096), at)`);
    machine.flash.cutPowerInErase();
    machine.evaluate("flash.erasePage(at)");
    expect(machine.power).toBe("off");
    expect(new Set(bytesAt(machine, 4096)).size).toBe(256);
  });
});
