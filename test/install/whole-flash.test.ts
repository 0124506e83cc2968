// `boggle image --espruino`, with made-up files in the shape of Espruino's.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { runImage } from "../../cli/image.js";
import { chooseFiles } from "../../install/choose-files.js";
import { buildImage } from "../../install/image.js";
import { nvsWithBluetoothOff } from "../../install/nvs.js";
import { espruinoFiles, espImage, partitionTable } from "../support/espruino-files.js";

function imageFrom(files, options = { erase: true }) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-image-"));
  let said = "";
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, "write").mockImplementation((text) => !!(said += text));
  }
  onTestFinished(() => (vi.restoreAllMocks(), rmSync(folder, { recursive: true })));
  for (const [name, data] of Object.entries(files))
    if (data) writeFileSync(join(folder, name), data);
  runImage({ output: join(folder, "flash.bin"), espruino: folder, ...options });
  return { flash: readFileSync(join(folder, "flash.bin")), said, folder };
}

it("with --erase, puts each part at its address in erased flash, and warns that the saves go", () => {
  const files = espruinoFiles();
  const { flash, said } = imageFrom(files);
  const expected = Buffer.alloc(4 << 20, 0xff);
  expected.set(files["bootloader.bin"], 0x1000);
  expected.set(files["partitions_espruino.bin"], 0x8000);
  expected.set(nvsWithBluetoothOff(), 0x9000);
  expected.set(files["espruino_esp32.bin"], 0x10000);
  expected.set(buildImage(chooseFiles({})), 0x320000);
  expect(flash.equals(expected)).toBe(true);
  expect(said).toMatch(/ERASES THE SAVES.*write-flash 0x0 /s);
  expect(said).not.toContain("Warning");
});

it("otherwise writes the same as two files, which leave out the set-up pages and the saves", () => {
  const whole = imageFrom(espruinoFiles()).flash;
  const { flash, said, folder } = imageFrom(espruinoFiles(), {});
  expect(flash.equals(whole.subarray(0, 0x190000))).toBe(true);
  expect(readFileSync(join(folder, "flash-game.bin")).equals(whole.subarray(0x320000))).toBe(true);
  expect(said).toMatch(/write-flash 0x0 \S+flash.bin"? 0x320000 \S+flash-game.bin"?\n$/);
  expect(said).not.toContain("ERASES");
  expect(() => runImage({ output: join(folder, "x"), erase: true })).toThrow(/needs --espruino/);
});

it("lays NVS out as ESP-IDF does", () => {
  const hex = Buffer.from(nvsWithBluetoothOff()).toString("hex");
  // The header's CRC and the namespace's entry, as the real firmware wrote them under emulation.
  expect(hex.slice(0, 64)).toBe(`feffffff00000000fe${"ff".repeat(19)}842dbab9`);
  expect(hex.slice(128, 192)).toBe(`000101ff79357f476e7673${"00".repeat(13)}01${"ff".repeat(7)}`);
  expect(hex.slice(192, 320)).toMatch(
    /^010401ff.{8}77696669537461747573(00){6}01000000f{8}010401ff.{8}626c65537461747573(00){11}f{8}$/,
  );
});

it("takes a newer version only when told to, under the name that a download gives it", () => {
  const files = {
    ...espruinoFiles(),
    "espruino_esp32.bin": null,
    "espruino_2v30_esp32.bin": espImage("Espruino 2v30"),
  };
  expect(() => imageFrom(files)).toThrow(/2v30 is newer.*--any-version/);
  expect(imageFrom(files, { anyVersion: true }).said).toContain("Espruino 2v30 is newer");
});

it.each([
  [{ "bootloader.bin": null }, /has no bootloader.bin/],
  [{ "bootloader.bin": Buffer.from("<html>") }, /bootloader.bin is no ESP32 image/],
  [{ "espruino_esp32.bin": espImage("Espruino 2v29").subarray(0, 40) }, /is cut short/],
  [{ "espruino_esp32.bin": espImage("Espruino 2v29", 5) }, /for another chip/],
  [{ "espruino_esp32.bin": espImage("MicroPython") }, /is not Espruino/],
  [{ "espruino_2v29_esp32.bin": espImage("Espruino 2v29") }, /Keep one/],
  [{ "partitions_espruino.bin": partitionTable(0x40000) }, /before 2v26/],
])("refuses a wrong file (%#)", (changes, reason) => {
  expect(() => imageFrom({ ...espruinoFiles(), ...changes })).toThrow(reason);
});
