// The simulator and the replay refuse the arguments that the board's natives refuse.

import { expect, test } from "vitest";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { anyEspruino } from "../support/espruino.js";
import { boot } from "./snippet.js";

test.each([
  ['require("Flash").erasePage(0x310000 + 0.5)', "Address should be an integer"],
  ['require("Flash").erasePage("0x310000")', "Address should be an integer"],
  ['require("Flash").write(undefined, 0x310000)', "Expecting Number or iterable"],
  ['require("Flash").write("x".repeat(20000), 0x310000)', "Not enough stack"],
  ["setTimeout(undefined, 1)", "Function or String not supplied"],
  ["setInterval(getTime, Infinity)", "Interval is too long"],
  ['setWatch(getTime, D4, { edge: "up" })', "'edge' should be"],
  ["digitalWrite(2.5, 1)", "Invalid pin"],
  ["SPI2.setup({ clock: D18 })", 'Unknown option "clock"'],
  ["SPI2.setup({ baud: 1 })", "Invalid SPI baud rate"],
  ["SPI2.write([1, undefined], D5)", "Expecting Number or iterable"],
  ["SPI2.write({ data: [1] })", "Expecting Number or iterable"],
  ["SPI2.write({ data: new Uint8Array(4093), count: 2 })", "SPI Send Error"],
  ["I2C1.setup({ baud: 100000 })", 'Unknown option "baud"'],
  ["I2C1.setup(); I2C1.writeTo(24, {})", "Expecting Number or iterable"],
  ["ESP32.deepSleepExt1([D4], 2)", "Invalid mode"],
])("%s is refused", (code, message) => {
  expect(boot(code).errors).toEqual([expect.stringContaining(message)]);
});

test.for([
  ["Flash.erasePage", 'require("Flash").erasePage(0x310000 + 4096 * WHOLE)'],
  ["digitalWrite", "digitalWrite(WHOLE, 1)"],
  ["digitalRead", "digitalRead([D4, WHOLE])"],
  ["SPI2.setup", "SPI2.setup({ sck: 16 + WHOLE })"],
])("a replay fails where %s is given a whole float", ([name, code], context) => {
  const espruino = anyEspruino(context);
  const differenceWith = (whole) => {
    const machine = boot(code.replace("WHOLE", whole), { record: true });
    expect(machine.errors).toEqual([]);
    return replayOnEspruino(machine.recording, { espruino }).difference;
  };
  expect(differenceWith("(8192 >> 12)")).toBeNull();
  expect(differenceWith("(8192 / 4096)")).toContain(`${name} refuses the float`);
});
