// Made-up downloads of Espruino, and the flash that the command line makes of them.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { createTar } from "nanotar";
import { expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { noise } from "../install/fixtures.js";
import { espImage, partitionTable } from "../support/espruino-files.js";

export const WIRING = { modules: [{}, { reversed: true }], batteryCalibration: 1.05 };

/** With a SHA-256 at its end, as Espressif's tools make them, and every byte that SLIP escapes. */
export function sealedImage(text, noiseBytes, chipId = 0) {
  const image = espImage(`${text} `.padEnd(noiseBytes), chipId);
  image.set(noise(noiseBytes - text.length - 1, text), 32 + text.length + 1);
  image[23] = 1;
  return Buffer.concat([image, createHash("sha256").update(image).digest()]);
}

export const espruino = (version = "2v29") => ({
  "bootloader.bin": sealedImage("boot", 4096),
  "partitions_espruino.bin": partitionTable(),
  "espruino_esp32.bin": sealedImage(`Espruino ${version}`, 65_536),
});

export const C3_FILES = {
  "bootloader.bin": sealedImage("boot", 4096, 5),
  "partition-table.bin": partitionTable(),
  "espruino-esp32c3.bin": sealedImage("Espruino 2v29", 4096, 5),
};

export const within = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]));

export const tgzOf = (files) =>
  gzipSync(createTar(Object.entries(files).map(([name, data]) => ({ name, data }))));

/** Laid out as Espruino's release script does it. */
export const releaseZip = (files = espruino()) =>
  Buffer.from(
    zipSync({
      ...within("espruino_2v29_esp32c3", C3_FILES),
      ...within("espruino_2v29_esp32", { ...files, "README_flash.txt": Buffer.from("Read me") }),
      "espruino_2v29_esp32.bin": files["espruino_esp32.bin"],
      "espruino_2v29_pico_1r3.bin": noise(999, "pico"),
    }),
  );

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-installer-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return folder;
}

/** What `boggle image --espruino --erase` writes. */
export function commandLineFlash({ files = espruino(), wiring = null, options = [] } = {}) {
  const cwd = folderOf({ ...files, "wiring.json": JSON.stringify(wiring) });
  const command = [
    join(PACKAGE_ROOT, "dist", "cli", "main.js"),
    "image",
    "-o",
    "flash",
    ...options,
  ];
  if (wiring) command.push("--wiring", "wiring.json");
  execFileSync(process.execPath, [...command, "--espruino", ".", "--erase"], {
    cwd,
    stdio: "pipe",
  });
  return readFileSync(join(cwd, "flash"));
}

/** A failure names an address, where a plain comparison would print megabytes. */
export function expectSameFlash(flash, expected) {
  expect(flash.length).toBe(expected.length);
  if (flash.equals(expected)) return;
  const address = flash.findIndex((byte, at) => byte !== expected[at]);
  expect.fail(`The flash differs at 0x${address.toString(16)}`);
}
