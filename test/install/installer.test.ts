// The installer against the simulator's console.

import { describe, expect, it } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { PAGE_BYTES, storedBytes } from "../../install/image.js";
import { BAUD_RATE } from "../../install/console-port.js";
import { bytesOf } from "../../install/storage-file.js";
import { storageFiles } from "../../install/storage.js";
import { ALL_CLOSED } from "../../sim/espruino/radios.js";
import { UNPLUG } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { flash, holds, isWrite, noise, sampleFiles, START } from "./fixtures.js";

/** For tests in which an answer never comes. */
const IMPATIENT = { greetingMs: 100, requestMs: 1000 };
const DICTIONARY_PAGES = storedBytes(sampleFiles().slice(0, 3)) / PAGE_BYTES;

describe("an install", () => {
  it("fills a blank board and reports its progress", async () => {
    const board = new SimulatorConsole();
    const { error, sentBytes, progress } = await flash(board, sampleFiles());
    expect(error).toBe("");
    expect(holds(board, sampleFiles())).toBe(true);
    expect(progress[0]).toEqual([0, sentBytes]);
    expect(progress.at(-1)).toEqual([sentBytes, sentBytes]);
    expect(board.powerCycle()).toContain("kernel 1 runs");
  });

  it("writes nothing to a board that is up to date", async () => {
    const board = new SimulatorConsole(sampleFiles());
    const { sentBytes, traffic } = await flash(board, sampleFiles());
    expect([sentBytes, traffic.lines.filter(isWrite), board.erasedPages]).toEqual([0, [], []]);
    expect(holds(board, sampleFiles())).toBe(true);
  });

  it("mends a flipped dictionary byte with its page and the manifest's", async () => {
    const board = new SimulatorConsole(sampleFiles());
    board.storage[PAGE_BYTES + 7] ^= 1;
    await flash(board, sampleFiles());
    const manifestPage = Math.floor(storedBytes(sampleFiles().slice(0, -1)) / PAGE_BYTES);
    expect(board.erasedPages.filter((page) => page < manifestPage)).toEqual([1]);
    expect(holds(board, sampleFiles())).toBe(true);
  });

  it("leaves the dictionaries, the saves and no rubbish after many updates", async () => {
    const board = new SimulatorConsole(sampleFiles());
    const saves = noise(board.machine.flash.bytes.length, "saves");
    board.machine.flash.bytes.set(saves);
    for (const screenBytes of [20_000, 100, 9000, 9001, 1]) {
      const files = sampleFiles({ screenBytes });
      await flash(board, files);
      expect(holds(board, files)).toBe(true);
    }
    expect(Math.min(...board.erasedPages)).toBe(DICTIONARY_PAGES);
    expect(Buffer.from(saves).equals(board.machine.flash.bytes)).toBe(true);
  });

  it("stops the old firmware before it changes a byte", async () => {
    const kernel = "setInterval(function(){print('alive')},1)";
    const firmware = [START, { name: "kernel", data: bytesOf(kernel) }];
    const old = storageFiles({ dictionaries: {}, wiring: DEFAULT_WIRING, firmware });
    const board = new SimulatorConsole(old);
    const { output } = board.machine;
    const toDevice = (line) => {
      if (holds(board, old)) output.length = 0;
      board.machine.advance(5);
      return line;
    };
    expect(output).toContain("alive");
    expect((await flash(board, sampleFiles(), { toDevice })).error).toBe("");
    expect(output).not.toContain("alive");
  });

  it("replaces 75,000 bytes of firmware in 12 s of wire time, in lines that fit the queue", async () => {
    const withFirmware = (seed) =>
      storageFiles({
        dictionaries: { en: noise(420_000, "en"), fr: noise(418_000, "fr") },
        wiring: DEFAULT_WIRING,
        firmware: [{ name: "code", data: noise(75_000, seed) }],
      });
    const board = new SimulatorConsole(withFirmware("old"));
    const { traffic } = await flash(board, withFirmware("new"));
    expect(holds(board, withFirmware("new"))).toBe(true);
    const BITS_A_BYTE = 10;
    expect((traffic.bytes * BITS_A_BYTE) / BAUD_RATE).toBeLessThan(12);
    expect(traffic.lines.length).toBeLessThan(70);
    expect(Math.max(...traffic.lines.map((line) => line.length))).toBeLessThan(3072);
  });
});

describe.each([
  { bluetooth: true, wifi: true },
  { bluetooth: true, wifi: false },
])("an install on a board with the radios %j", (radioFlags) => {
  it("turns Bluetooth off, and writes with every way in closed", async () => {
    const board = new SimulatorConsole([], { radioFlags });
    const seen = [];
    const toDevice = (line) => (isWrite(line) && seen.push(board.machine.radios), line);
    expect((await flash(board, sampleFiles(), { toDevice })).error).toBe("");
    expect(board.machine.radioFlags).toEqual({ bluetooth: false, wifi: true });
    expect(seen).toEqual(seen.map(() => ALL_CLOSED));
  });

  it("leaves a radio enabled wherever it is cut off", async () => {
    for (let cutAt = 0; cutAt < 20; cutAt++) {
      const board = new SimulatorConsole([], { radioFlags });
      await flash(board, sampleFiles(), {
        toDevice: (line, index) => (index === cutAt ? UNPLUG : line),
      });
      expect(Object.values(board.machine.radioFlags)).toContain(true);
    }
  });
});

describe("an install that is cut off", () => {
  const next = sampleFiles({ version: "2", screenBytes: 2000, english: "other words" });

  it("starts only a whole firmware, whichever line was the last, and can be completed", async () => {
    const lineCount = (await flash(new SimulatorConsole(sampleFiles()), next)).traffic.lines.length;
    const outcomes = new Set<string>();
    for (let cutAt = 0; cutAt < lineCount; cutAt++) {
      const board = new SimulatorConsole(sampleFiles());
      const toDevice = (line, index) => (index === cutAt ? UNPLUG : line);
      expect((await flash(board, next, { toDevice })).error).toMatch(/was disconnected/);
      const outcome = board.powerCycle();
      outcomes.add(outcome);
      expect(outcome === "kernel 1 runs").toBe(holds(board, sampleFiles()));
      expect(outcome === "kernel 2 runs").toBe(holds(board, next));
      expect((await flash(board, next)).error).toBe("");
      expect(holds(board, next)).toBe(true);
    }
    expect([...outcomes].join()).toMatch(/1 runs.*incomplete.*2 runs/);
  });

  it("has lost its manifest before the first erase, which may itself be cut short", async () => {
    const board = new SimulatorConsole(sampleFiles());
    const toDevice = (line) => (line.includes("forEach(installer.erase)") ? UNPLUG : line);
    await flash(board, next, { toDevice });
    expect(board.erasedPages).toEqual([]);
    expect(board.powerCycle()).toContain("the install is incomplete");
  });

  it("leaves the radios closed", () => {
    const { machine } = new SimulatorConsole(sampleFiles().slice(0, -1));
    expect(machine.output).toEqual([expect.stringContaining("the install is incomplete")]);
    expect(machine.radios).toEqual(ALL_CLOSED);
  });

  it("notices a board that restarts by itself", async () => {
    const board = new SimulatorConsole();
    const toDevice = (line) => (isWrite(line) && board.powerCycle(), line);
    const { error } = await flash(board, sampleFiles(), { toDevice });
    expect(error).toMatch(/unexpected restart.*\n.*Run the same command again/);
  });
});

describe("an unsuitable board", () => {
  it.each([
    [{ board: "PICO_R1_3" }, /is PICO_R1_3, not a classic ESP32/],
    [{ board: "ESP32C3_IDF4" }, /not a classic ESP32/],
    [{ version: "2v28.114" }, /runs Espruino 2v28\.114, and Boggle needs 2v29/],
    [{ version: "1v99" }, /runs Espruino 1v99/],
    [{ storageBytes: 262_144 }, /too little room: its Storage is 262144 bytes, not 917504/],
    [{ storageBytes: 1_048_576 }, /unknown flash layout/],
  ])("is refused untouched: %j", async (identity, reason) => {
    const board = new SimulatorConsole();
    Object.assign(board.identity, identity);
    const { error, traffic } = await flash(board, sampleFiles());
    expect(error).toMatch(reason);
    expect(traffic.lines.filter((line) => line.includes("print("))).toHaveLength(1);
  });

  it.each(["2v29.31", "2v100", "3v00"])(
    "is one with Espruino %s, unless given --any-version, which gets a warning",
    async (version) => {
      const board = new SimulatorConsole();
      board.identity.version = version;
      expect((await flash(board, sampleFiles())).error).toMatch(/needs 2v29.*--any-version/);
      expect(holds(board, [])).toBe(true);
      const { error, messages } = await flash(board, sampleFiles(), {}, undefined, true);
      expect(error).toBe("");
      expect(messages[0]).toContain(`Warning: Espruino ${version} is newer`);
    },
  );

  it("is not one with an older Espruino, given --any-version", async () => {
    const board = new SimulatorConsole();
    board.identity.version = "2v27.45";
    const { error, messages } = await flash(board, sampleFiles(), {}, undefined, true);
    expect([error, holds(board, sampleFiles())]).toEqual(["", true]);
    expect(messages[0]).toContain("2v27.45 is older");
  });

  it("is one with too few JsVars", async () => {
    const board = new SimulatorConsole([], { jsVars: 3400 });
    const { error, traffic } = await flash(board, sampleFiles());
    expect(error).toMatch(/too few JsVars.*3400, and Boggle needs 4800/);
    expect(traffic.lines.filter(isWrite)).toEqual([]);
  });

  it("gets no manifest if its flash is worn", async () => {
    const board = new SimulatorConsole();
    board.wornOffset = 5000;
    expect((await flash(board, sampleFiles())).error).toMatch(/Bad CRC: 0x321000/);
    expect(board.machine.storage.list()).not.toContain("manifest");
  });

  it("gets no manifest if a file decays after it was written", async () => {
    const board = new SimulatorConsole();
    const toDevice = (line) => {
      if (line.includes("map(installer.fileCrc)")) board.storage[10_000] ^= 1;
      return line;
    };
    expect((await flash(board, sampleFiles(), { toDevice })).error).toMatch(/Bad CRC: fr\.dict/);
    expect(board.machine.storage.list()).not.toContain("manifest");
  });
});

describe("a bad connection", () => {
  it("suggests START when the board is asleep", async () => {
    const board = new SimulatorConsole();
    board.machine.evaluate("ESP32.deepSleepExt1([D4],1)");
    const { error } = await flash(board, sampleFiles(), {}, IMPATIENT);
    expect(error).toMatch(/No answer on tcp:.*press START/);
  });

  it("waits for a board that is still starting", async () => {
    const toDevice = (line, index) => (index < 2 ? null : line);
    const { error } = await flash(new SimulatorConsole(), sampleFiles(), { toDevice }, IMPATIENT);
    expect(error).toBe("");
  });

  it("gives up on a board that falls silent", async () => {
    const toDevice = (line) => (isWrite(line) ? null : line);
    const { error } = await flash(new SimulatorConsole(), sampleFiles(), { toDevice }, IMPATIENT);
    expect(error).toMatch(/stopped answering/);
  });

  it("never runs a damaged line, and sends it again", async () => {
    const board = new SimulatorConsole(sampleFiles());
    const files = sampleFiles({ screenBytes: 1 });
    let damagedCount = 0;
    const toDevice = (line) => {
      const damaged = line
        .replace(/write\(\d+,atob/, "write(-4096,atob")
        .replace(/\[[\d,]+\]\.forEach/, "[0].forEach");
      if (damaged !== line && damagedCount++ % 2 === 0) return damaged;
      return line;
    };
    expect((await flash(board, files, { toDevice })).error).toBe("");
    expect(damagedCount).toBeGreaterThan(2);
    expect(holds(board, files)).toBe(true);
    expect(board.erasedPages).not.toContain(0);
    expect(board.machine.flash.bytes.every((byte) => byte === 0xff)).toBe(true);
  });

  it("asks again after a damaged answer", async () => {
    const board = new SimulatorConsole();
    let count = 0;
    const fromDevice = (text) => (++count % 2 ? text : text.replace(/\d\]/, "]"));
    expect((await flash(board, sampleFiles(), { fromDevice })).error).toBe("");
    expect(holds(board, sampleFiles())).toBe(true);
  });

  it("names the cable when every chunk is damaged", async () => {
    const toDevice = (line) => line.replace("atob('", "atob('A");
    const { error } = await flash(new SimulatorConsole(), sampleFiles(), { toDevice });
    expect(error).toMatch(/bad CRC\. Try another cable/);
  });
});
