// `boggle image` and `boggle flash`, with a stand-in firmware and small dictionaries.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { runFlash } from "../../cli/flash.js";
import { runImage } from "../../cli/image.js";
import { packDictionary } from "../../dict-build/pack.js";
import { chooseFiles, dictionariesOf, readWishes } from "../../install/choose-files.js";
import { choose, NO_HOLDINGS } from "../../install/holdings.js";
import { buildImage } from "../../install/image.js";
import { likelyPorts } from "../../install/port.js";
import { serveConsole } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { holds } from "./fixtures.js";

const kernel = vi.hoisted(() => ({ code: 'boggle={status:()=>({screen:"idle"})}' }));
vi.mock("../../install/firmware.js", () => ({
  readFirmware: () => [
    { name: "start", data: Buffer.from('"kernel"') },
    { name: "kernel", data: Buffer.from(kernel.code) },
  ],
}));
vi.mock("../../dict-build/shipped.js", () => ({
  shippedDictionary: (language) => Buffer.from(`shipped ${language}`),
}));
vi.mock("../../install/port.js", async (importOriginal) => ({
  ...(await importOriginal()),
  likelyPorts: vi.fn(),
}));

const folder = mkdtempSync(join(tmpdir(), "boggle-install-"));
afterAll(() => rmSync(folder, { recursive: true }));

const mine = packDictionary({ language: "fr", words: ["chat", "chien"] });
const dict = join(folder, "mine.dict");
writeFileSync(dict, mine);

const printed = { stdout: "", stderr: "" };
beforeEach(() => {
  for (const stream of ["stdout", "stderr"] as const) {
    printed[stream] = "";
    vi.spyOn(process[stream], "write").mockImplementation((text) => !!(printed[stream] += text));
  }
});
afterEach(() => vi.restoreAllMocks());

describe("--lang and --dict", () => {
  const chooseDictionaries = (options) => dictionariesOf(choose(NO_HOLDINGS, readWishes(options)));
  const [en, fr] = [Buffer.from("shipped en"), Buffer.from("shipped fr")];

  it.each([
    [{}, { en, fr }],
    [{ lang: "fr" }, { fr }],
    [{ lang: "FR, en,fr" }, { en, fr }],
    [{ dict }, { fr: mine }],
    [
      { dict, lang: "en,fr" },
      { en, fr: mine },
    ],
  ])("choose the dictionaries (%#)", (options, expected) => {
    expect(chooseDictionaries(options)).toEqual(expected);
  });

  it.each([
    [{ lang: "en,german" }, /en, fr.* not "german"/],
    [{ lang: "" }, /not ""/],
    [{ lang: "en", dict }, /packed for fr, which --lang en leaves out/],
  ])("are refused when they make no sense (%#)", (options, reason) => {
    expect(() => chooseDictionaries(options)).toThrow(reason);
  });
});

describe("boggle image", () => {
  it("writes the image for the given wiring, and prints the esptool command", () => {
    const [output, wiring] = [join(folder, "my storage.bin"), join(folder, "wiring.json")];
    writeFileSync(wiring, '{"pins": {"piezo": 12}}');
    runImage({ output, wiring });
    expect(readFileSync(output).equals(buildImage(chooseFiles({ wiring })))).toBe(true);
    expect(readFileSync(output).equals(buildImage(chooseFiles({})))).toBe(false);
    expect(printed.stdout).toBe(
      `esptool --chip esp32 --baud 921600 write-flash 0x320000 "${output}"\n`,
    );
  });

  it("does not overwrite its own input", () => {
    expect(() => runImage({ output: dict, dict })).toThrow(/would replace/);
    expect(readFileSync(dict)).toEqual(Buffer.from(mine));
  });
});

describe("boggle flash", () => {
  it("installs with a progress bar, and then finds nothing to do", async ({ onTestFinished }) => {
    const board = new SimulatorConsole();
    const server = await serveConsole(board);
    onTestFinished(server.close);
    await runFlash({ port: server.url, dict });
    expect(holds(board, chooseFiles({ dict }))).toBe(true);
    expect(printed.stderr).toMatch(/100% of \d+ bytes, .* left/);
    await runFlash({ port: server.url, dict });
    expect(printed.stdout).toMatch(
      /^Installed: .*8 files verified. The game has started.\nAlready up to date/,
    );
  });

  it("keeps what the board has, and says so", async ({ onTestFinished }) => {
    const wiring = join(folder, "swapped.json");
    writeFileSync(wiring, '{"pins": {"enter": 35, "back": 34}}');
    const board = new SimulatorConsole(chooseFiles({ dict, wiring }));
    const server = await serveConsole(board);
    onTestFinished(server.close);
    await runFlash({ port: server.url });
    expect(holds(board, chooseFiles({ dict, wiring }))).toBe(true);
    expect(printed.stderr).toContain(
      "the LED handheld's firmware, its languages (fr), its own dictionary (fr) and its wiring.",
    );
    await runFlash({ port: server.url, board: "cyd", lang: "en" });
    expect(printed.stderr).toContain("Removing its own dictionary (fr), as asked.");
    await expect(runFlash({ port: server.url, wiring })).rejects.toThrow(/leave it out/);
    expect(holds(board, chooseFiles({ board: "cyd", lang: "en" }))).toBe(true);
  });

  it.for([
    ["print(1)", /not running/],
    ['boggle={status:()=>({screen:"fault"})}', /crashed at every start/],
  ])("fails if the game does not start: %s", async ([code, reason], { onTestFinished }) => {
    const sound = kernel.code;
    kernel.code = code;
    onTestFinished(() => void (kernel.code = sound));
    const board = new SimulatorConsole();
    const server = await serveConsole(board);
    onTestFinished(server.close);
    await expect(runFlash({ port: server.url, dict })).rejects.toThrow(reason);
    expect(printed.stdout).toBe("");
  });

  it("lists the likely ports when given none, and fails", async () => {
    vi.mocked(likelyPorts).mockResolvedValue([{ path: "COM3", description: "Silicon Labs" }]);
    await expect(runFlash({})).rejects.toThrow(/boggle flash --port COM3/);
    expect(printed.stdout).toBe("COM3  Silicon Labs\n");
    vi.mocked(likelyPorts).mockResolvedValue([]);
    await expect(runFlash({})).rejects.toThrow(/No USB serial port/);
  });
});
