import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileWiring } from "../../hal/led/wiring-config.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { crc32 } from "../../host/crc32.js";
import { buildImage, PAGE_BYTES, STORAGE_BYTES, storedBytes } from "../../install/image.js";
import { bytesOf } from "../../install/storage-file.js";
import { LOADER_NAME, storageFiles } from "../../install/storage.js";
import { sampleFiles } from "./fixtures.js";

const file = (name, length) => ({ name, data: new Uint8Array(length) });
const dictionariesOf = (en, fr) => ({ fr: new Uint8Array(fr), en: new Uint8Array(en) });
const jsonOf = ({ data }) => JSON.parse(Buffer.from(data).toString());

it("crc32 gives the standard check value", () => {
  expect(crc32(bytesOf("123456789"))).toBe(0xcbf43926);
});

describe("an image", () => {
  it("lays files end to end on word boundaries, in erased flash", () => {
    const image = buildImage([{ name: "ab", data: bytesOf("hello") }, file("c", 1)]);
    const expected = `\x05\0\0\0ab${"\0".repeat(26)}hello\xff\xff\xff\x01\0\0\0c${"\0".repeat(28)}`;
    expect(Buffer.from(image).toString("latin1")).toBe(expected.padEnd(917_504, "\xff"));
  });

  it.each([
    [[file("", 1)], /no Storage name/],
    [[file("x".repeat(29), 1)], /no Storage name/],
    [[file("c:x", 1)], /no Storage name/],
    [[file("a", 0)], /a is empty/],
    [[file("a", 1), file("a", 2)], /Two Storage files are named a/],
    [[file("a", STORAGE_BYTES - 31)], /take 917508 bytes/],
  ])("refuses what Storage cannot hold (%#)", (files, reason) => {
    expect(() => buildImage(files)).toThrow(reason);
  });
});

describe("the layout", () => {
  it("has the dictionaries first, and last a manifest of all the rest", () => {
    const files = sampleFiles();
    expect(files.map(({ name }) => name).join(" ")).toBe(
      "en.dict fr.dict padding .bootPowerOn .wificfg start kernel menu round board.json manifest",
    );
    expect(jsonOf(files.at(-2))).toEqual(compileWiring(DEFAULT_WIRING));
    expect(Object.entries(jsonOf(files.at(-1)))).toEqual(
      files.slice(0, -1).map(({ name, data }) => [name, crc32(data)]),
    );
  });

  it("starts the firmware on the first page boundary that can be reached", () => {
    const nearBoundary = fc.integer({ min: PAGE_BYTES - 120, max: PAGE_BYTES });
    const property = fc.property(nearBoundary, (length) => {
      const dictionaries = dictionariesOf(length, 4);
      const files = storageFiles({ dictionaries, wiring: DEFAULT_WIRING, firmware: [] });
      const start = storedBytes(
        files.slice(
          0,
          files.findIndex(({ name }) => name === LOADER_NAME),
        ),
      );
      const gap = PAGE_BYTES - storedBytes(files.slice(0, 2));
      expect(start).toBe(gap === 0 || gap >= 36 ? PAGE_BYTES : 2 * PAGE_BYTES);
      expect(buildImage(files)).toHaveLength(STORAGE_BYTES);
    });
    fc.assert(property, { seed: 1, examples: [[4028], [3992], [3993]], numRuns: 40 });
  });

  it("refuses what does not fit, with the sizes", () => {
    const installation = {
      dictionaries: dictionariesOf(500_000, 400_000),
      wiring: DEFAULT_WIRING,
      firmware: [file("kernel", 70_000)],
    };
    expect(() => storageFiles(installation)).toThrow(
      /needs 97\d,\d+ bytes.* 917,504: en\.dict 500,000, fr\.dict 400,000, firmware 7\d,\d+.*--lang/,
    );
  });
});
