import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solveGrid } from "../../dict-build/solve.js";
import { openPacked } from "../../dict-build/packed.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { buildImage } from "../../install/image.js";
import { systemFiles } from "../../install/storage.js";
import { inScratchFolder, runEspruino } from "../../sim/replay/find-espruino.js";
import { Device, dictionaryFile } from "../support/device.js";
import { boardShapedEspruino } from "../support/espruino.js";

/** A board with nothing wired to it, on the interpreter's own clock and event loop. */
const BARE_BOARD = `
  function nothing() {}
  var flash = require("Flash"), say = console.log;
  flash.read = function (length) { return new Uint8Array(length).fill(255); };
  flash.write = flash.erasePage = nothing;
  ESP32 = { getWakeupCause: nothing, getState: function () { return { Wifi: true }; } };
  // Machine code that does nothing fails its proof, so the solver is interpreted.
  E.nativeCall = function () { return nothing; };
  global.SPI2 = { setup: nothing, write: nothing };
  global.I2C1 = { setup: nothing, writeTo: function () { throw new Error("no ACK"); } };
  for (var name of "poke32 poke8 analogWrite digitalWrite pinMode setWatch".split(" "))
    global[name] = nothing;
  global.analogRead = global.peek32 = function () { return 0; };
  global.digitalRead = function (pins) { return pins.length > 4 ? 0b1101111 : 15; };
  console.log = function (line) { say(line); if (/^pers|crash/.test(line)) quit(); };
  eval(require("Storage").read("kernel"));
  setTimeout(boggle.bench, 200);`;

test("boggle.bench() solves and times each of its grids on Espruino", (context) => {
  const { binary } = boardShapedEspruino(context);
  const file = dictionaryFile({ words: ["few", "owe", "help", "mast", "try", "pets", "slate"] });
  const system = systemFiles(DEFAULT_WIRING).filter(({ name }) => !name.startsWith(".boot"));
  const printed = inScratchFolder((folder) => {
    writeFileSync(join(folder, "espruino.flash"), buildImage([file, ...system]));
    return runEspruino(binary, folder, BARE_BOARD);
  });
  expect(printed).toMatch(/\d+ loops a second/);
  const rows = [...printed.matchAll(/(\w{16}): (\d+) words, \d+ ms, \d+ loops/g)];
  const dictionary = openPacked(file.data, file.name);
  expect(rows).toHaveLength(5);
  for (const [, grid, words] of rows)
    expect(solveGrid(dictionary, grid).words).toHaveLength(+words);
});

test("boggle.bench() says that the simulator has nothing to time", () => {
  const { machine } = new Device();
  machine.evaluate("boggle.bench()");
  expect(machine.output.at(-1)).toMatch(/needs a real board/);
});

test("boggle.bench() does not disturb a running round", () => {
  const { machine } = new Device().begin();
  machine.evaluate("boggle.bench()");
  expect(machine.output.at(-1)).toMatch(/pause the round first/);
});
