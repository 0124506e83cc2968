import { expect, test } from "vitest";
import { findEspruino } from "../../sim/replay/find-espruino.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { anyEspruino, boardShapedEspruino } from "../support/espruino.js";
import { boot, sensorAt } from "./snippet.js";

function replayed(code, options) {
  const machine = boot(code, { record: true });
  machine.advance(100);
  return replayOnEspruino(machine.recording, options);
}

test("the interpreter follows inputs, errors, a reboot and a sleep as Node did", (context) => {
  const espruino = anyEspruino(context);
  const machine = boot(
    `${sensorAt(0x18).replace("D21", "Pin(21)")}
    var flash = require("Flash"), mixed = 0;
    put(0x20, 0x57);
    var poll = setInterval(function () {
      try { mixed = E.CRC32(mixed + get(0xa8, 6).join() + ((getTime() * 1e6) | 0)); }
      catch (error) { print(error.message); clearInterval(poll); }
    }, 40.123);
    setWatch(function (edge) {
      analogWrite(Pin(13), 0.5, { freq: 440 + mixed % 100 });
      flash.write(E.toString([mixed, 200, edge.time * 1e6]), 0x310000);
      throw new Error("crash");
    }, Pin(34), { edge: "falling" });
    process.on("uncaughtException", function (error) { print(error.message); E.reboot(); });
    E.on("kill", function () { print(E.CRC32(flash.read(4096, 0x310000)), peek32(0x60035144)); });`,
    { record: true },
  );
  machine.advance(500);
  machine.setKey("enter", true);
  machine.advance(500);
  machine.setAccelerometer(null);
  machine.advance(100);
  machine.evaluate("mixed");
  machine.evaluate("ESP32.deepSleepExt1([Pin(4)], 1)");

  const { difference, callbacks } = replayOnEspruino(machine.recording, { espruino });
  expect(difference).toBeNull();
  expect(callbacks).toHaveLength(machine.recording.boots.flatMap((run) => run.callbacks).length);
  expect(new Set(callbacks.map(({ trigger }) => trigger.kind))).toEqual(
    new Set(["boot", "timer", "watch", "uncaught", "kill", "console"]),
  );
  expect(callbacks.at(-1)).toMatchObject({ boot: 1, outcome: "halted" });
});

test.for([
  [
    "an output",
    "var s = 1; function f() { s = 5; return 1 } s += f(); digitalWrite(D2, s)",
    'Node called digitalWrite("D2",2) and Espruino called digitalWrite("D2",6)',
  ],
  [
    "a missing call",
    "if (/a{2}/.test('aa')) getTime()",
    "Node called getTime() and Espruino called no",
  ],
  ["an extra call", "if (!/a{2}/.test('aa')) getTime()", "no more and Espruino called getTime()"],
  ["an error", "late(); function late() { getTime() }", "Node returned and Espruino threw"],
])("a difference in %s is named", ([, code, message], context) => {
  const { difference } = replayed(code, { espruino: anyEspruino(context) });
  expect(difference).toContain("Boot 1 (power-on), 200.0 ms, .bootPowerOn: ");
  expect(difference).toContain(message);
});

test("a difference in a console result is named", (context) => {
  const machine = boot("", { record: true });
  machine.evaluate("({ matches: /a{2}/.test('aa') })");
  const { difference } = replayOnEspruino(machine.recording, { espruino: anyEspruino(context) });
  expect(difference).toContain('Node gave {"matches":true} and Espruino {"matches":false}');
});

test("JsVars are the firmware's alone, and a long replay adds none", (context) => {
  const { callbacks, peakJsVars, difference } = replayed(
    `setTimeout(function () { var table = new Uint32Array(1000); getTime(); }, 1);
     setInterval(function () { analogRead(D36); }, 0.5);`,
    { espruino: boardShapedEspruino(context), countJsVars: true },
  );
  expect(difference).toBeNull();
  const resting = callbacks.slice(5).map(({ jsVars }) => jsVars);
  expect(new Set(resting).size).toBe(1);
  expect(resting[0]).toBeLessThan(40);
  expect(peakJsVars - resting[0]).toBeGreaterThan(4000 / 14);
  expect(peakJsVars - resting[0]).toBeLessThan(4000 / 14 + 40);
});

test("the firmware has the 4,800 JsVars that the installer demands, and no more", (context) => {
  const options = { espruino: boardShapedEspruino(context) };
  const fill = (count) => `var a = []; while (a.length < ${count}) a.push(1); getTime()`;
  expect(replayed(fill(4670), options)).toMatchObject({ difference: null, freeJsVars: 4800 });
  expect(replayed(fill(4870), options).difference).toMatch(/memory/i);
});

test("a wrong ESPRUINO_BIN is an error, not a reason to skip", () => {
  expect(() => findEspruino("no-such-espruino")).toThrow("does not run as Espruino");
});
