// Drives the built page in Chromium, through what a player can see and press.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findChromium, NO_CHROMIUM } from "../../tools/find-chromium.js";
import { holdClock, passTime } from "../../tools/held-clock.js";
import { PACKAGE_ROOT, WEB_DIR } from "../../host/paths.js";
import { completeSite } from "../../tools/site.js";

export const BOGGLE = join(PACKAGE_ROOT, "dist", "cli", "main.js");
/** KNIFE is 10, 13, 8, 5, 4, and FIN is 5, 8, 13. */
export const GRID = "abcdefghijklmnop";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const HANDHELD_PHONE = { ...PHONE, view: "handheld" };

/** Only a page that is stuck waits this long. */
const PATIENCE_MS = 60_000;
/** The page's time passes in these steps, and only while a test waits for something. */
const STEP_MS = 100;
/** A slow download must not use up a round. */
const LONGEST_WAIT_MS = 15_000;

const executablePath = findChromium();
let launching;

afterAll(async () => (await launching)?.close());

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "boggle-web-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Starts `boggle play --web` for this test, and gives the address that it prints. */
export async function serve(...options) {
  const child = spawn(process.execPath, [BOGGLE, "play", "--web", "--port", "0", ...options]);
  onTestFinished(() => void child.kill());
  let messages = "";
  child.stderr.on("data", (text) => (messages += text));
  const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  if (!Buffer.isBuffer(printed)) throw new Error(messages);
  return String(printed).trim();
}

/** The static site in a subfolder of a plain host, which lets browsers cache for an hour. */
export async function hostSite() {
  const root = scratchFolder();
  const folder = join(root, "games", "boggle");
  cpSync(WEB_DIR, folder, { recursive: true });
  completeSite(folder);
  const types = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
  };
  const host = createServer(({ url }, response) => {
    const path = join(root, url.split("?")[0].replace(/\/$/, "/index.html"));
    if (!existsSync(path)) return response.writeHead(404).end();
    const headers = { "Content-Type": types[extname(path)] ?? "", "Cache-Control": "max-age=3600" };
    response.writeHead(200, headers).end(readFileSync(path));
  });
  const stop = () => {
    host.close();
    host.closeAllConnections();
  };
  onTestFinished(stop);
  await once(host.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${host.address().port}/games/boggle/`, folder, stop };
}

class Player {
  constructor(public page) {}

  /** Like `expect.poll`, with the page's time passing between tries. */
  eventually(read) {
    let waitedMs = -STEP_MS;
    const readLater = async () => {
      waitedMs += STEP_MS;
      if (waitedMs && waitedMs <= LONGEST_WAIT_MS) await passTime(this.page, STEP_MS);
      return read();
    };
    return expect.poll(readLater, { timeout: PATIENCE_MS, interval: 1 });
  }

  seeScreen(name) {
    return this.eventually(() => this.page.getAttribute("#device", "data-screen")).toBe(name);
  }

  seeText(selector, text) {
    return this.eventually(async () =>
      (await this.page.locator(selector).allTextContents()).join("\n"),
    ).toContain(text);
  }

  /** The cells' numbers, in rising order. */
  seeTraced(cells) {
    const traced = (keys) =>
      keys.flatMap((key, cell) => (key.ariaPressed === "true" ? [cell] : []));
    return this.eventually(() => this.page.locator("#keypad button").evaluateAll(traced)).toEqual(
      cells,
    );
  }

  async centreOf(selector, index = 0) {
    const { x, y, width, height } = await this.page.locator(selector).nth(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(selector, index = 0) {
    const { x, y } = await this.centreOf(selector, index);
    await this.page.mouse.click(x, y);
  }

  async clickKeys(...cells) {
    for (const cell of cells) await this.click("#keypad button", cell);
  }

  async dragAcross(cells, cubes = "#cells .block") {
    const { mouse } = this.page;
    for (const [index, cell] of cells.entries()) {
      const { x, y } = await this.centreOf(cubes, cell);
      // Off centre, so that a diagonal cuts the corner of a neighbour.
      await mouse.move(x + 12, y, { steps: 4 });
      if (!index) await mouse.down();
    }
    await mouse.up();
  }

  /** Then waits until the device has had every key. */
  async type(text) {
    await this.page.keyboard.type(text);
    await this.skip(2 + text.length / 5);
  }

  /** To CHECK, after a round of two players. */
  async playAtTable(counting) {
    await this.console(`boggle.set("players", 2); boggle.set("counting", "${counting}")`);
    await this.startRound();
    await this.endRound("counting");
  }

  /** No frame or timer runs meanwhile, as in a frozen tab. */
  skip(seconds) {
    return passTime(this.page, 1000 * seconds);
  }

  async openWorkbench() {
    await this.page.locator("#workbench").evaluate((details) => (details.open = true));
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  /** In Tiles. */
  seeScene(name) {
    return this.eventually(() => this.page.getAttribute("body", "data-scene")).toBe(name);
  }

  /** The serial console's answer. Tiles hides it, but it works. */
  async console(code) {
    if (await this.page.isHidden("#workbench")) {
      return this.page.locator("#console-line").evaluate((line, value) => {
        Object.assign(line, { value }).form.requestSubmit();
        return document.querySelector("#console-log p:last-child").textContent;
      }, code);
    }
    await this.openWorkbench();
    await this.page.fill("#console-line", code);
    await this.page.keyboard.press("Enter");
    await this.page.locator("#console-line").blur();
    return this.page.locator("#console-log p").last().textContent();
  }

  async status() {
    return JSON.parse((await this.console("boggle.status()")).slice(1));
  }

  async startRound() {
    await this.console(`boggle.deal("${GRID}")`);
    await this.page.keyboard.press("Space");
    await this.seeScreen("playing");
  }

  async endRound(screen = "results") {
    await this.skip(95);
    await this.seeScreen(screen);
  }
}

/**
 * A test with a browser profile of its own. It also fails on any console error that it does not
 * take out of `errors`, and on any request to another origin. The page's clock is held unless
 * `hasRealClock` is set, and `view` is the one last chosen; the other options are the profile's.
 */
export function browserTest(name, { hasRealClock, view, ...options }, body) {
  test(name, async ({ skip }) => {
    if (!executablePath) skip(NO_CHROMIUM);
    const browser = await (launching ??= chromium.launch({ executablePath }));
    const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
    const [errors, requests, pageRequests, origins] = [[], [], [], new Set()];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      requests.push(new URL(request.url()));
      if (!request.serviceWorker()) pageRequests.push(new URL(request.url()));
    });
    if (!hasRealClock) await holdClock(context);
    if (view) {
      await context.addInitScript(
        (name) => window === top && location.host && (localStorage["boggle.view"] ??= `"${name}"`),
        view,
      );
    }
    const open = async (url, screen = "idle") => {
      const player = new Player(await context.newPage());
      origins.add(new URL(url).origin);
      await player.page.goto(url);
      if (screen) await player.seeScreen(screen);
      return player;
    };
    const dictionariesFetched = () =>
      pageRequests.flatMap(({ pathname }) => pathname.match(/\w+\.dict$/) ?? []);
    try {
      await body({ open, context, errors, dictionariesFetched });
      expect(errors).toEqual([]);
      expect(requests.filter(({ origin }) => !origins.has(origin))).toEqual([]);
    } finally {
      await context.close();
    }
  });
}
