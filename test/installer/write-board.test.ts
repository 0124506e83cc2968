// What the page writes, and in what order, on a flash that can lose power within any write.

import { expect, it } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { compileWiring } from "../../hal/led/wiring-config.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { choose } from "../../install/holdings.js";
import { buildImage, PAGE_BYTES, STORAGE_ADDRESS } from "../../install/image.js";
import { bytesOf } from "../../install/storage-file.js";
import { storageFiles } from "../../install/storage.js";
import { writeBoard } from "../../install/web/write-board.js";
import { buildWholeFlash } from "../../install/whole-flash.js";
import { noise } from "../install/fixtures.js";
import { blankFlash } from "./dev-board.js";
import { espruino, expectSameFlash } from "./fixtures.js";

const OWN_WIRING = {
  ...DEFAULT_WIRING,
  pins: { ...DEFAULT_WIRING.pins, enter: 35, back: 34 },
  wiringId: "",
};
const OWN_WORDS = packDictionary({ language: "fr", words: ["chat", "chien"] });
/** Its list ID is 0. */
const SHIPPED_WORDS = noise(9001, "en").fill(0, 18, 21);
/** `ota_0`, which ends in the set-up pages and a trial's, and then the saves. Only a dictionary is parked there. */
const UNTOUCHED = [0x190000, STORAGE_ADDRESS];

function partsOf(version?) {
  const [bootloader, partitions, application] = Object.entries(espruino(version)).map(
    ([name, data]) => ({ name, data }),
  );
  return { bootloader, partitions, application };
}

const release =
  (seed) =>
  (wiring, ownDictionaries = {}, boardName = "led") =>
    storageFiles({
      dictionaries: { en: SHIPPED_WORDS, ...ownDictionaries },
      wiring,
      boardName,
      firmware: [{ name: "kernel", data: noise(20_000, seed) }],
    });

const [OLD, NEW] = [release("old"), release("new")];

function flashWith(files, version?) {
  const flash = Buffer.from(buildWholeFlash(partsOf(version), buildImage(files)));
  flash.set(noise(UNTOUCHED[1] - UNTOUCHED[0], "saves"), UNTOUCHED[0]);
  return flash;
}

/** The write numbered `cutWrite` gets as far as `cutBytes`, and has erased the page after. */
async function install(flash, options = {}, cutWrite = -1, cutBytes = 0) {
  let writes = 0;
  const chip = {
    read: async (address, length) => Uint8Array.from(flash.subarray(address, address + length)),
    holds: async ({ address, data }) => flash.subarray(address, address + data.length).equals(data),
    async write({ address, data }) {
      expect([address % PAGE_BYTES, data.length % PAGE_BYTES]).toEqual([0, 0]);
      if (writes++ !== cutWrite) return flash.set(data, address);
      flash.fill(0xff, address, address + Math.min(data.length, cutBytes + PAGE_BYTES));
      flash.set(data.subarray(0, cutBytes), address);
      throw new Error("Power cut");
    },
  };
  let choice;
  const filesFor = (holdings) => {
    choice = choose(holdings, {});
    return NEW(choice.wiring, choice.ownDictionaries, choice.boardName);
  };
  await writeBoard(chip, { filesFor, onProgress() {}, ...options });
  return { kept: choice?.kept, writes };
}

it("loses nothing wherever it is cut off, starts no mixture, and completes when run again", async () => {
  const before = flashWith(OLD(OWN_WIRING, { fr: OWN_WORDS }), "2v28");
  const after = flashWith(NEW(OWN_WIRING, { fr: OWN_WORDS }));
  after.fill(0xff, UNTOUCHED[0], UNTOUCHED[0] + PAGE_BYTES).set(OWN_WORDS, UNTOUCHED[0]);
  const options = { espruino: partsOf() };
  const { writes } = await install(Buffer.from(before), options);
  expect(writes).toBeGreaterThan(5);
  for (let cutWrite = 0; cutWrite < writes; cutWrite++) {
    for (const cutBytes of [0, 100, 3 * PAGE_BYTES]) {
      const flash = Buffer.from(before);
      await expect(install(flash, options, cutWrite, cutBytes)).rejects.toThrow("Power cut");
      const rest = STORAGE_ADDRESS + PAGE_BYTES;
      const isOneRelease = [before, after].some((whole) =>
        whole.subarray(rest).equals(flash.subarray(rest)),
      );
      if (!isOneRelease) expect(flash.readInt32LE(STORAGE_ADDRESS)).toBe(-1);
      // As Espruino does, at its next start, to a Storage that is not sound.
      if (!isOneRelease) flash.fill(0xff, STORAGE_ADDRESS);
      expect((await install(flash, options)).kept).toEqual({
        boardName: true,
        languages: true,
        dictionaries: ["fr"],
        wiring: true,
      });
      expectSameFlash(flash, after);
    }
  }
});

it("writes nothing to a board that is up to date", async () => {
  expect(await install(flashWith(NEW(DEFAULT_WIRING)))).toMatchObject({
    kept: { wiring: false },
    writes: 0,
  });
});

it("replaces another program, and its choice of what to boot", async () => {
  const expected = flashWith(NEW(DEFAULT_WIRING));
  const flash = Buffer.from(expected);
  flash.set(noise(UNTOUCHED[0] - PAGE_BYTES, "program"), PAGE_BYTES);
  flash.set(noise(flash.length - STORAGE_ADDRESS, "files"), STORAGE_ADDRESS);
  await install(flash, { espruino: partsOf() });
  expectSameFlash(flash, expected);
});

const wiringFile = (value) => ({ name: "board.json", data: bytesOf(JSON.stringify(value)) });

it("finds the wiring of the first release, behind a deleted one", async () => {
  const deleted = { ...wiringFile(compileWiring(DEFAULT_WIRING)), name: "deleted" };
  const loader = { name: ".bootcde", data: bytesOf("load") };
  const flash = flashWith([
    deleted,
    loader,
    wiringFile(compileWiring({ ...OWN_WIRING, wiringId: undefined })),
  ]);
  flash.write("\0\0\0\0d.json", STORAGE_ADDRESS + 4);
  await install(flash);
  expectSameFlash(flash, flashWith(NEW(OWN_WIRING)));
});

it.each([null, "text", { name: "kitchen" }, { ...OWN_WIRING, modules: [] }])(
  "takes another program's board.json for no wiring (%#)",
  async (value) => {
    const flash = flashWith([wiringFile(value)]);
    await install(flash);
    expectSameFlash(flash, flashWith(NEW(DEFAULT_WIRING)));
  },
);

it("keeps the wiring through an install of the wrong board's firmware", async () => {
  const flash = flashWith(OLD(OWN_WIRING));
  await install(flash, { filesFor: () => NEW(DEFAULT_WIRING, {}, "cyd") });
  await install(flash, { filesFor: (holdings) => NEW(choose(holdings, {}).wiring) });
  expectSameFlash(flash, flashWith(NEW(OWN_WIRING)));
});

it.each([
  ["none", () => blankFlash(), undefined],
  ["an older one", () => flashWith([], "2v28"), "2v28"],
  ["a newer one", () => flashWith([], "2v30"), "2v30"],
  ["one that was cut off", () => flashWith([]).fill(0xff, 0x1f000, 0x20000), undefined],
  ["one with a damaged bootloader", () => flashWith([]).fill(0, 0x1100, 0x1104), undefined],
])("asks for Espruino, and changes nothing, on a board with %s", async (_what, make, version) => {
  const flash = make();
  await expect(install(flash)).rejects.toMatchObject({ kind: "needsEspruino", facts: { version } });
  expectSameFlash(flash, make());
});
