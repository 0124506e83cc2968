// install.html in Chromium, with the real esptool-js, against a model of a board.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect, test } from "vitest";
import { SaveArea, SetUpArea } from "../../hal/terms.js";
import { completeSite } from "../../tools/site.js";
import { describeOffer } from "../../tools/installer-page.js";
import { noise } from "../install/fixtures.js";
import { dictionaryFile } from "../support/device.js";
import { gameOf, startRound } from "../support/moves.js";
import { browserTest, hostSite, PHONE, serve } from "../web/browser.js";
import { blankFlash, DevBoard } from "./dev-board.js";
import {
  C3_FILES,
  commandLineFlash,
  espruino,
  expectSameFlash,
  folderOf,
  releaseZip,
  tgzOf,
  WIRING,
  within,
} from "./fixtures.js";
import { Command } from "./serial-bootloader.js";
import { wireToBrowser } from "./web-serial.js";

const REAL_TIME = { hasRealClock: true };
const OWN_WORDS = dictionaryFile().data;
const NEW_HANDHELD = ["LED handheld", "English", "French"];

class User {
  constructor(readonly page) {}

  /** Gives the page's verdict. */
  async choose(files) {
    await this.page.locator("#files-verdict").evaluate((verdict) => verdict.replaceChildren());
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.click("#choose-files"),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "", buffer })),
    );
    return this.page.textContent("#files-verdict:not(:empty)");
  }

  async tick(...labels) {
    for (const label of labels) await this.page.getByLabel(label).check();
  }

  async giveFile(button, name, buffer) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.click(button),
    ]);
    await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(buffer) });
  }

  /** Gives the outcome. */
  async press(button = "#install") {
    await this.page.click(button);
    return this.page.textContent("#outcome:not(:empty)", { timeout: 170_000 });
  }

  findings() {
    return this.page.locator("#findings li").allTextContents();
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const { violations, passes } = await this.page.evaluate(() => window.axe.run());
    expect(passes.length).toBeGreaterThan(5);
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    ).toEqual([]);
    expect(await this.page.evaluate(() => document.body.scrollWidth <= innerWidth)).toBe(true);
  }
}

async function visit({ open, context }, board, siteUrl?) {
  await wireToBrowser(context, board);
  const { page } = await open(`${siteUrl ?? (await hostSite()).url}install.html`, null);
  await page.waitForSelector("#install");
  return new User(page);
}

/** At the nth request that passes the test. */
function unplugAt(board, isCounted, nth = 1) {
  board.onRequest = (request) => isCounted(request) && !--nth && board.unplug();
}

const isConsoleLine = (request) => typeof request === "string";

browserTest(
  "a new board gets the flash of boggle image --espruino, and passes its check",
  REAL_TIME,
  async (browser) => {
    const board = new DevBoard();
    const user = await visit(browser, board);
    expect(await user.press()).toMatch(/no usable Espruino.*step 3.*Nothing was changed/);
    expectSameFlash(board.flash, blankFlash());

    expect(await user.choose({ "espruino_2v29.zip": releaseZip() })).toBe(
      "Espruino 2v29 is ready to install.",
    );
    expect(await user.page.textContent("#outcome")).toBe("");
    expect(await user.page.locator("input:checked").count()).toBe(0);
    expect(await user.press()).toMatch(/Choose its kind in step 1.*Nothing was changed/);
    await user.tick("LED handheld");
    expect(await user.press()).toMatch(/at least one language/);
    expectSameFlash(board.flash, blankFlash());

    await user.tick(...NEW_HANDHELD);
    const shares = new Set();
    await user.page.exposeFunction("seeShare", (share) => void shares.add(share));
    await user.page.locator("#progress").evaluate((bar) =>
      new MutationObserver(() => window.seeShare(bar.position)).observe(bar, {
        attributes: true,
      }),
    );
    expect(await user.press()).toMatch(/^The game is installed. The board passed its check/);
    expectSameFlash(board.flash, commandLineFlash());
    expect(shares.size).toBeGreaterThan(20);
    expect(await user.findings()).toContainEqual(expect.stringMatching(/^OK table round 3 lists/));
    await user.expectAccessible();
  },
);

browserTest(
  "an update needs no file, and keeps the saves and both wirings through a pulled cable",
  { ...REAL_TIME, locale: "fr" },
  async (browser) => {
    const board = new DevBoard({ flash: commandLineFlash({ wiring: WIRING }) });
    board.reset();
    startRound(board.simulator.machine, ["plate"]);
    board.flash.set(board.simulator.machine.flash.bytes, SaveArea.Address);
    board.flash.set(noise(SetUpArea.Bytes, "set-up"), SetUpArea.Address);
    board.reset();
    const game = gameOf(board.simulator.machine);
    expect(game.words).toEqual(["plate"]);
    const expected = commandLineFlash({ wiring: WIRING, options: ["--lang", "en"] });
    board.flash.copy(expected, SetUpArea.Address, SetUpArea.Address, 0x320000);

    const user = await visit(browser, board);
    await user.tick("Anglais");
    unplugAt(board, (request) => request === Command.DeflateData, 10);
    expect(await user.press()).toMatch(/^La carte a été débranchée. Rebranchez-la/);
    expect(await user.press()).toMatch(/^Aucun port n'a été choisi/);

    board.plugIn();
    await user.page.reload();
    await user.tick("Anglais");
    expect(await user.press()).toMatch(/câblage propre à la carte a été gardé.*réussi/);
    expectSameFlash(board.flash, expected);
    expect(gameOf(board.simulator.machine)).toEqual(game);
    expect(await user.findings()).toContainEqual(
      expect.stringMatching(/^Note affichage impossible/),
    );

    await user.page.getByRole("button", { name: "English" }).click();
    expect(await user.page.textContent("#outcome")).toContain("own wiring was kept");
  },
);

browserTest(
  "a site that supplies Espruino asks for no file, and a check that is cut off can be repeated",
  REAL_TIME,
  async (browser) => {
    const { url, folder } = await hostSite();
    completeSite(folder, folderOf(espruino()));
    const board = new DevBoard();
    const user = await visit(browser, board, url);
    expect(await user.page.innerText("#espruino")).toMatch(
      /supplies Espruino 2v29.*nothing to download.$/,
    );
    await user.tick("LED handheld", "French");
    unplugAt(board, isConsoleLine, 12);
    // This board has to be reset by hand, into its bootloader and out of it.
    Object.assign(board, { hasResetCircuit: false }).reset(true);
    const outcome = user.press();
    await user.page.getByText("press the board's EN").waitFor();
    board.reset();
    expect(await outcome).toMatch(/^The game is installed. .*disconnected during its check/);
    expect((await user.findings()).join()).toMatch(/^OK Espruino 2v29(?!.*FAIL)/);
    expectSameFlash(board.flash, commandLineFlash({ options: ["--lang", "fr"] }));

    Object.assign(board, { hasResetCircuit: true }).plugIn();
    board.flash[board.flash.indexOf("notepad\0", 0x320000) + 99] ^= 1;
    board.onRequest = () => {
      board.onRequest = () => {};
      void user.page.evaluate(() =>
        navigator.serial.port.fail(new DOMException("", "FramingError")),
      );
    };
    expect(await user.press("#check")).toMatch(/^The board failed its check/);
    expect((await user.findings()).filter((line) => line.startsWith("FAIL"))).toEqual([
      expect.stringContaining("files notepad damaged"),
    ]);
  },
);

browserTest(
  "a touch board is told of the wrong firmware, and then keeps its own, with the owner's words",
  REAL_TIME,
  async (browser) => {
    const board = Object.assign(new DevBoard(), { boardName: "cyd" });
    const user = await visit(browser, board);
    await user.tick("LED handheld");
    await user.choose(espruino());
    await user.page.getByText("A dictionary of your own").click();
    await user.giveFile("#choose-dictionary", "words.txt", "plate\n");
    expect(await user.press()).toMatch(/^words.txt is not a packed dictionary/);
    await user.giveFile("#choose-dictionary", "mine.dict", OWN_WORDS);
    expect(await user.press()).toMatch(/Choose “Cheap Yellow Display” in step 1/);
    expect((await user.findings()).join()).not.toContain("boggle ");

    await user.page.getByRole("button", { name: "Clear steps" }).click();
    await user.tick("Cheap Yellow Display");
    expect(await user.press()).toMatch(/own dictionary was kept.*passed its check/);
    await user.page.reload();
    const outcome = await user.press();
    expect(outcome, (await user.findings()).join("\n")).toMatch(
      /still a Cheap Yellow Display.*language was kept: English.*own dictionary.*passed its check/,
    );
    const dict = join(folderOf({ dict: OWN_WORDS }), "dict");
    const expected = commandLineFlash({ options: ["--board", "cyd", "--dict", dict] });
    // The copy that was parked.
    expected.set(OWN_WORDS, 0x190000);
    expectSameFlash(board.flash, expected);
  },
);

browserTest("a board's saves go to a file, and onto another board", REAL_TIME, async (browser) => {
  const board = new DevBoard({ flash: commandLineFlash() });
  board.reset();
  startRound(board.simulator.machine, ["plate"]);
  board.flash.set(board.simulator.machine.flash.bytes, SaveArea.Address);
  const user = await visit(browser, board);
  const download = user.page.waitForEvent("download");
  expect(await user.press("#back-up")).toMatch(/^The backup is boggle-[\d-]+\.json/);
  const backup = readFileSync(await (await download).path());

  board.flash.fill(0xff, SaveArea.Address, 0x320000);
  await user.giveFile("#restore", "cut.json", backup.subarray(0, 999));
  await user.page.getByText("cut.json is damaged or cut short").waitFor();
  await user.giveFile("#restore", "mine.json", backup);
  await user.page.getByText("mine.json will replace").waitFor();
  await user.expectAccessible();
  expect(await user.press("#replace")).toMatch(/^The backup is restored/);
  expect(gameOf(board.simulator.machine).words).toEqual(["plate"]);
});

test("a site is built with Espruino only on request, and only with one that suits", () => {
  expect(JSON.parse(describeOffer()).espruino).toBeUndefined();
  const folder = folderOf(espruino());
  expect(describeOffer(folder)).not.toContain(folder);
  expect(() => describeOffer(folderOf(espruino("2v27")))).toThrow(/2v27 is older/);
  expect(() => describeOffer(folderOf(espruino("2v30")))).toThrow(/2v30 is newer/);
  expect(() => describeOffer(folderOf(C3_FILES))).toThrow(/has no partitions_espruino.bin/);
});

browserTest(
  "a board that cannot take the game is told why, and left as it was",
  REAL_TIME,
  async (browser) => {
    const board = new DevBoard();
    const user = await visit(browser, board);
    await user.choose(espruino());
    const commands = new Set();
    board.onRequest = (command) => commands.add(command);
    for (const [chip, reason] of [
      [{ chipId: 5 }, /chip is an ESP32-C3, and the game needs a classic ESP32/],
      [{ chipId: 999 }, /of an unknown kind/],
      [{ registers: { 0x40001000: 0xfff0c101 } }, /is an ESP8266/],
      [{ registers: { 0x3ff5a000: 1 << 20 } }, /locked by secure boot or flash encryption/],
      [{ registers: { 0x3ff5a018: 1 << 4 } }, /locked/],
      [{ flash: blankFlash(2 << 20) }, /has 2 MB of flash, and the game needs 4 MB/],
    ]) {
      Object.assign(board.chip, { flash: blankFlash(), chipId: undefined, registers: {} }, chip);
      expect(await user.press()).toMatch(reason);
    }
    expect(commands).not.toContain(Command.DeflateBegin);
    expect(board.isInBootloader).toBe(false);

    board.isPortTaken = true;
    expect(await user.press()).toMatch(/^The port does not open. Close any terminal/);
    Object.assign(board, { isPortTaken: false, hasResetCircuit: false }).reset();
    expect(await user.press()).toMatch(/^No ESP32 answers.*BOOT/);
  },
);

browserTest(
  "a worn flash is named, and a cable that garbles is tried again more slowly",
  REAL_TIME,
  async (browser) => {
    const board = new DevBoard({ flash: blankFlash(), wornAddress: 0x1000 });
    const user = await visit(browser, board);
    await user.tick(...NEW_HANDHELD);
    await user.choose({
      "espruino_2v29_esp32.tgz": tgzOf(within("espruino_2v29_esp32", espruino())),
    });
    expect(await user.press()).toMatch(/^The flash at 0x1000 reads back wrong/);

    board.chip.wornAddress = undefined;
    board.distort = (bytes, baudRate) =>
      baudRate > 115_200 && bytes.length > 4096 ? bytes.fill(0, 99, 100) : bytes;
    expect(await user.press()).toMatch(
      /^The transfer failed \(A read has a wrong MD5.*more slowly/,
    );
    unplugAt(board, isConsoleLine);
    expect(await user.press()).toMatch(/^The game is installed. .*disconnected/);
    expectSameFlash(board.flash, commandLineFlash());
  },
);

browserTest(
  "mistakes in the form are named before the board is touched",
  { ...REAL_TIME, ...PHONE },
  async (browser) => {
    const board = new DevBoard();
    const requests = [];
    board.onRequest = (request) => requests.push(request);
    const { url, folder } = await hostSite();
    const user = await visit(browser, board, url);
    const { "espruino_esp32.bin": application, ...others } = espruino();

    const markup = `<img src=x>${"long".repeat(30)}.txt`;
    expect(await user.choose({ [markup]: Buffer.from("x") })).toContain(
      `${markup} is not Espruino`,
    );
    await user.expectAccessible();
    expect(await user.choose({ "c3.tgz": tgzOf(C3_FILES) })).toMatch(/C3 and the S3 do not suit/);
    expect(await user.choose({ "espruino_2v29_esp32.bin": application })).toMatch(
      /Add bootloader.bin and partitions_espruino.bin.$/,
    );
    expect(await user.press()).toMatch(/not complete yet/);
    expect(await user.choose(others)).toMatch(/2v29 is ready/);
    expect(await user.choose(espruino("2v27"))).toMatch(
      /^This is Espruino 2v27, and the game needs/,
    );
    expect(await user.choose(espruino("2v30"))).toMatch(/^This is Espruino 2v30/);
    await user.page.getByRole("button", { name: "Forget them" }).click();
    expect(await user.choose(others)).toMatch(/Add espruino_esp32.bin.$/);
    await user.choose(espruino());

    await user.page.getByLabel("French").check();
    writeFileSync(join(folder, "fr.dict"), readFileSync(join(folder, "fr.dict")).subarray(0, 9999));
    expect(await user.press()).toMatch(/^fr.dict did not load/);
    expect(requests).toEqual([]);

    await user.page.goto(`${url}install.html?any-version`);
    expect(await user.choose(espruino("2v27"))).toMatch(/2v27 is ready/);
    expect(await user.choose(espruino("2v30"))).toMatch(/2v30 is ready.*may not start/);
  },
);

browserTest(
  "without Web Serial, or from the disk, it says what to do",
  REAL_TIME,
  async ({ open, context }) => {
    const { url, folder } = await hostSite();
    const fromDisk = await open(pathToFileURL(join(folder, "install.html")).href, null);
    await expect(fromDisk.page.textContent("#obstacle")).resolves.toMatch(/Serve its folder/);

    await context.addInitScript(() => delete Navigator.prototype.serial);
    const { page } = await open(`${url}install.html`, null);
    expect(await page.textContent("#obstacle")).toMatch(/no Web Serial.*Chrome or Edge/);
    expect(await page.isVisible("#install")).toBe(false);
    await new User(page).expectAccessible();
  },
);

browserTest(
  "a player downloads none of the installer, and finds it by a link",
  {},
  async ({ open, context }) => {
    const { url, folder } = await hostSite();
    const fetched = [];
    context.on("request", (request) => fetched.push(request.url()));
    await open(url);
    expect(readFileSync(join(folder, "offline.js"), "utf8")).toMatch(/^.*page\.js/);
    expect(readFileSync(join(folder, "offline.js"), "utf8")).not.toMatch(/install\.(html|js|css)/);
    expect(fetched.filter((address) => address.includes("install"))).toEqual([]);

    for (const site of [url, await serve()]) {
      const { page } = await open(site);
      await page.getByRole("link", { name: "Install it on a board" }).click();
      await page.getByRole("radio", { name: /LED handheld/, checked: false }).waitFor();
      await page.close();
    }
  },
);
