// Makes the README's and the manual's pictures from the page, and its icon: npm run picture

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { findChromium, NO_CHROMIUM } from "./find-chromium.js";
import { holdClock, passTime } from "./held-clock.js";
import { startServer } from "../fronts/site/server.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { shippedFiles } from "./site.js";

const GRID = "wpaq elyo hnit gsdr";
const TRACED = "play";
/** Today's grid would change the pictures every day. */
const NUMBER = 365;
const FOUND_IN_TILES = "fine lines sure burn insure feline rush lie sense ";
const ROUND_MS = 70_000;
const PLAYED_MS = 25_000;
const KEYS_MS = 2000;
const ICON_PIXELS = 512;
const MARGIN_PIXELS = 8;

function picturePath(name: string): string {
  const path = join(PACKAGE_ROOT, "docs", name);
  console.log(path);
  return path;
}

async function photograph(page: Page, name: string): Promise<void> {
  const box = await page.evaluate(() => {
    const device = document.getElementById("device") as HTMLElement;
    device.blur();
    // A flat backdrop keeps the file small.
    (device.parentElement as HTMLElement).style.background = "none";
    return device.getBoundingClientRect().toJSON() as DOMRect;
  });
  const clip = {
    x: box.x - MARGIN_PIXELS,
    y: box.y - MARGIN_PIXELS,
    width: box.width + 2 * MARGIN_PIXELS,
    height: box.height + 2 * MARGIN_PIXELS,
  };
  await page.screenshot({ path: picturePath(name), clip });
}

/** For a home screen, which may crop it to a circle. */
async function drawIcon(page: Page): Promise<void> {
  const folder = join(PACKAGE_ROOT, "fronts", "site", "static");
  await page.setViewportSize({ width: ICON_PIXELS, height: ICON_PIXELS });
  await page.setContent(
    `<body style="margin: 12.5%; background: #150a0c">${readFileSync(join(folder, "icon.svg"), "utf8")}`,
  );
  await page.screenshot({ path: join(folder, "icon.png") });
}

async function openLink(
  browser: Browser,
  address: string,
  options: BrowserContextOptions,
): Promise<Page> {
  const page = await browser.newPage({ ...options, locale: "en", reducedMotion: "reduce" });
  await holdClock(page.context());
  await page.goto(address);
  await page.getByRole("button", { name: "Play this grid" }).click();
  await page.waitForSelector("[data-screen=ready]", { state: "attached" });
  return page;
}

/** On a phone in mid-round, and then on a desktop with the answers. */
async function photographTiles(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await passTime(page, PLAYED_MS);
  await page.keyboard.type(`${FOUND_IN_TILES}leisure`);
  await page.screenshot({ path: picturePath("tiles.png") });
  await page.setViewportSize({ width: 1200, height: 760 });
  await passTime(page, ROUND_MS);
  await passTime(page, KEYS_MS);
  await page.getByRole("button", { name: "Show answers" }).click();
  await page.locator(".everyday button").first().click();
  await page.screenshot({ path: picturePath("page.png"), scale: "css" });
}

async function takePictures(executablePath: string, url: string): Promise<void> {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await openLink(browser, `${url}#grid=${GRID}`, {
      viewport: { width: 1280, height: 952 },
    });
    await page.keyboard.press("=");
    await passTime(page, KEYS_MS);
    await page.waitForSelector("[data-screen=menu]");
    await photograph(page, "menu.png");

    await page.getByLabel("Label the keys").uncheck();
    await page.click("#back");
    await page.click("#start");
    await passTime(page, PLAYED_MS);
    await page.keyboard.type(TRACED);
    await passTime(page, KEYS_MS);
    await page.getByRole("img", { name: TRACED }).waitFor();
    await photograph(page, "device.png");

    const phone = { viewport: { width: 380, height: 700 }, deviceScaleFactor: 1.5 };
    await photographTiles(await openLink(browser, `${url}#number=${NUMBER}`, phone));
    await drawIcon(await browser.newPage());
  } finally {
    await browser.close();
  }
}

try {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const { url, server } = await startServer({
    files: shippedFiles(),
    wiring: DEFAULT_WIRING,
    port: 0,
  });
  server.unref();
  await takePictures(executablePath, url);
} catch (error) {
  console.error(`No picture was made: ${(error as Error).message}`);
  process.exit(1);
}
