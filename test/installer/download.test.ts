// Espruino's files, in each form that they come in.

import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { readDownloads, requireEspruino } from "../../install/web/espruino-download.js";
import { partitionTable } from "../support/espruino-files.js";
import { C3_FILES, espruino, releaseZip, sealedImage, tgzOf, within } from "./fixtures.js";

const FILES = espruino();
const APPLICATION = FILES["espruino_esp32.bin"];

async function read(downloads) {
  const files = Object.entries(downloads).map(([name, data]) => new File([data], name));
  return requireEspruino(await readDownloads(files), false);
}

it.each([
  ["loose files", FILES],
  ["loose files among others", { "README_flash.txt": "Read me", ...FILES, "cut.zip": "PK" }],
  ["a release's .zip", { "espruino_2v29.zip": releaseZip() }],
  ["a .tgz", { "espruino_2v29_esp32.tgz": tgzOf(within("espruino_2v29_esp32", FILES)) }],
  ["an archive by any name", { download: tgzOf(FILES) }],
  [
    "a folder zipped on a Mac",
    { "esp32.zip": zipSync({ ...within("é", FILES), "__MACOSX/é/._bootloader.bin": APPLICATION }) },
  ],
  [
    "files downloaded twice",
    Object.fromEntries(
      Object.entries(FILES).map(([name, data]) => [name.replace(".", " (1)."), data]),
    ),
  ],
])("takes %s", async (_form, downloads) => {
  const { bootloader, partitions, application } = await read(downloads);
  const found = [bootloader, partitions, application].map(({ data }) => Buffer.from(data));
  expect(Buffer.concat(found).equals(Buffer.concat(Object.values(FILES)))).toBe(true);
});

const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);

it.each([
  ["noImage", { "bootloader.bin": "<html>Not found</html>" }],
  ["noImage", { "bootloader.bin": "" }],
  ["otherChip", { "bootloader.bin": C3_FILES["bootloader.bin"] }],
  ["otherProgram", { "espruino_esp32.bin": sealedImage("MicroPython", 4096) }],
  ["otherLayout", { "partitions_espruino.bin": partitionTable(0x40000) }],
  ["cutShort", { "espruino_esp32.bin": APPLICATION.subarray(0, 9999) }],
  ["damaged", { "espruino_esp32.bin": APPLICATION.subarray(0, -1) }],
  ["damaged", { "espruino_esp32.bin": flipped(APPLICATION, 9999) }],
  ["badArchive", { "cut.zip": releaseZip().subarray(0, 9999) }],
  ["badArchive", { "cut.tgz": tgzOf(FILES).subarray(0, 9999) }],
])("names a file's fault: %s", async (fault, downloads) => {
  const [fileName] = Object.keys(downloads);
  await expect(read(downloads)).rejects.toMatchObject({
    kind: "badFile",
    facts: { fileName, fault },
  });
});

it.each([
  ["noEspruinoIn", { "c3.tgz": tgzOf(within("espruino_2v29_esp32c3", C3_FILES)) }],
  ["noEspruinoIn", { "notes.gz": gzipSync("no tar ".repeat(999)) }],
  ["noEspruinoIn", { "espruino_2v29_pico_1r3.bin": APPLICATION }],
  ["missingFiles", { "espruino_2v29_esp32.bin": APPLICATION }],
  ["rivalFiles", { ...FILES, "espruino_2v29_esp32.bin": APPLICATION }],
  ["rivalFiles", { "two.zip": zipSync({ ...within("a", FILES), ...within("b", FILES) }) }],
  ["otherEspruino", espruino("2v28")],
  ["otherEspruino", espruino("2v30")],
])("refuses what is not one whole Espruino: %s", async (kind, downloads) => {
  await expect(read(downloads)).rejects.toMatchObject({ kind });
});

it("refuses a huge file unread, and stops unpacking an archive at the limit", async () => {
  const film = { name: "film.mkv", size: 4e9 };
  await expect(readDownloads([film])).rejects.toMatchObject({ kind: "hugeFile" });
  const zeros = Buffer.alloc(101e6);
  const archives = [
    gzipSync(zeros, { level: 1 }),
    zipSync({ "bootloader.bin": zeros }, { level: 1 }),
  ];
  for (const archive of archives) {
    await expect(read({ archive })).rejects.toMatchObject({ kind: "hugeFile" });
  }
});
