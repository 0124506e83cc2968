import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { parseWiring, readWiring } from "../../install/wiring.js";

const parse = (wiring) => parseWiring(JSON.stringify(wiring), "mine.json");

describe("a wiring file", () => {
  it("changes nothing when absent, empty of keys, or a copy of the default", () => {
    expect(readWiring()).toEqual(DEFAULT_WIRING);
    expect(parse({})).toEqual(DEFAULT_WIRING);
    expect(parse(DEFAULT_WIRING)).toEqual(DEFAULT_WIRING);
  });

  it("overrides only what it gives", () => {
    const board = parse({
      pins: { enter: 35, back: 34, piezo: 12 },
      modules: [{}, { reversed: true, rotation: 180 }],
      batteryCalibration: 1.04,
    });
    expect(board).toEqual({
      ...DEFAULT_WIRING,
      pins: { ...DEFAULT_WIRING.pins, enter: 35, back: 34, piezo: 12 },
      modules: DEFAULT_WIRING.modules.with(1, {
        place: "row2",
        reversed: true,
        mirrored: false,
        rotation: 180,
      }),
      batteryCalibration: 1.04,
    });
  });

  it("may have comments, and a comma after a last item", () => {
    const text = '// mine\n{"pins": {"piezo": 12, /* "piezo": 13 */},}';
    expect(parseWiring(text, "mine.json")).toEqual(parse({ pins: { piezo: 12 } }));
  });

  it("never shares its parts with the default", () => {
    readWiring().pins.keyRows.reverse();
    parse({}).pins.keyRows.pop();
    expect(DEFAULT_WIRING.pins.keyRows).toEqual([14, 15, 16, 17]);
  });

  it.each([
    [{ piezo: 7 }, /pins\.piezo: GPIO 7 .*flash/],
    [{ enter: 3 }, /pins\.enter: GPIO 3 .*console/],
    [{ back: 24 }, /pins\.back: GPIO 24 does not exist/],
    [{ back: 40 }, /GPIO 40 does not exist/],
    [{ back: -1 }, /GPIO -1 does not exist/],
    [{ enter: 0 }, /GPIO 0 is a strapping pin/],
    [{ piezo: 19 }, /GPIO 19 .*MISO/],
    [{ displayLoad: 39 }, /pins\.displayLoad: GPIO 39 is input-only/],
    [{ keyRows: [14, 15, 39, 17] }, /pins\.keyRows\[2\]: GPIO 39 is input-only/],
    [{ keyColumns: [25, 26, 32, 39] }, /pins\.keyColumns\[3\]: GPIO 39 has no internal pull-up/],
    [{ piezo: 25, keyColumns: [13, 26, 32, 33] }, /pins\.piezo: GPIO 25 .*DAC/],
    [{ battery: 12 }, /pins\.battery: GPIO 12 is not on ADC1/],
    [{ start: 5, displayLoad: 4 }, /pins\.start: GPIO 5 is not an RTC pin/],
    [{ sensorInterrupt: 39 }, /pins\.sensorInterrupt: GPIO 39 .*ext1/],
    [{ enter: 12 }, /pins\.enter: GPIO 12 cannot be watched/],
    [{ sensorClock: 12 }, /pins\.sensorClock: GPIO 12 is a strapping pin/],
    [{ sensorData: 2, displayPower: 21 }, /pins\.sensorData: GPIO 2 is a strapping pin/],
    [{ piezo: 16 }, /pins\.piezo: GPIO 16 is also pins\.keyRows\[2\]/],
    [{ piezo: "D12" }, /pins\.piezo: must be a GPIO number/],
    [{ piezo: 12.5 }, /pins\.piezo: must be a GPIO number/],
    [{ keyRows: [14, 15, 16] }, /pins\.keyRows: must be a list of 4/],
    [{ buzzer: 12 }, /pins: unknown key "buzzer"\. The keys are .*piezo/],
  ])("refuses the pins %j", (pins, reason) => {
    expect(() => parse({ pins })).toThrow(reason);
  });

  it.each([
    [[], /top level: must be an object/],
    [{ Pins: {} }, /unknown key "Pins"/],
    [{ keyOrder: [0, 1, 2] }, /keyOrder: must be a list of all 16/],
    [{ keyOrder: DEFAULT_WIRING.keyOrder.map((cell) => cell + 1) }, /keyOrder\[15\]: .*0 to 15/],
    [{ keyOrder: DEFAULT_WIRING.keyOrder.with(5, 4) }, /keyOrder: .*Repeated: 4\. Missing: 5/],
    [{ modules: [{ place: "strip" }] }, /place: .*Repeated: strip\. Missing: row1/],
    [{ modules: [{}, { rotation: 45 }] }, /modules\[1\]\.rotation: must be 0, 90, 180 or 270/],
    [{ modules: [{ mirrored: "yes" }] }, /modules\[0\]\.mirrored: must be true or false/],
    [{ modules: [{}, {}, {}, {}, {}, {}] }, /modules: must be a list of up to 5/],
    [{ batteryCalibration: 3.7 }, /batteryCalibration: must be a number from 0\.7 to 1\.4/],
    [{ shakeThresholdG: 0 }, /shakeThresholdG: must be a number from 0\.25 to 3/],
  ])("refuses %j", (wiring, reason) => {
    expect(() => parse(wiring)).toThrow(reason);
  });

  it("names the file and every bad pin at once", () => {
    expect(() => parse({ pins: { enter: 6, back: 1 } })).toThrow(
      /mine\.json:\n.*pins\.enter.*\n.*pins\.back/,
    );
  });

  it.each([
    ["", /the file is empty/],
    ['{"pins": {"piezo": 12\n"enter": 39}}', /not JSON: comma expected at line 2, column 1/],
    ["{“pins”: {}}", /not JSON.*\n.*straight double quotes/],
    ['{"pins": {"piezo": 12}', /not JSON: close brace expected/],
    ["{} {}", /not JSON/],
    ['{"pins": {"piezo": 12}, "pins": {"enter": 39}}', /pins: given twice/],
  ])("refuses the text %j", (text, reason) => {
    expect(() => parseWiring(text, "mine.json")).toThrow(reason);
  });
});

describe("a wiring file on disk", () => {
  const folder = mkdtempSync(join(tmpdir(), "boggle-wiring-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const text = '{\r\n"shakeThresholdG": 1.5\r\n}';

  it.each([
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 without a mark", Buffer.from(text, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(`// réglé à la main\r\n${text}`, "latin1")],
  ])("may be %s", (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    expect(readWiring(join(folder, name)).shakeThresholdG).toBe(1.5);
  });

  it("must be text", () => {
    writeFileSync(join(folder, "photo.json"), readFileSync("docs/menu.png").subarray(0, 4000));
    expect(() => readWiring(join(folder, "photo.json"))).toThrow(/photo\.json holds binary data/);
  });

  it("must exist", () => {
    expect(() => readWiring(join(folder, "absent.json"))).toThrow(/absent\.json: no such file/);
  });
});
