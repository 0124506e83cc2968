// Phones in Chromium, on a simulated handheld. Their clocks and the handheld's move only when told
// to, or a little with each request, so that a slow computer changes nothing.

import { chromium, devices } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { PhonesPort } from "../../cli/phones.js";
import { findPath } from "../../firmware/core/grid.js";
import { Switchboard } from "../../sim/phones/switchboard.js";
import { findChromium, NO_CHROMIUM } from "../../tools/find-chromium.js";
import { holdClock, passTime } from "../../tools/held-clock.js";

const PATIENCE_MS = 60_000;
const TIME_TO_ANSWER_MS = 20;

const executablePath = findChromium();
let launching;

afterAll(async () => (await launching)?.close());

export async function newProfile({ skip }, options = {}) {
  if (!executablePath) skip(NO_CHROMIUM);
  const browser = await (launching ??= chromium.launch({ executablePath }));
  const context = await browser.newContext(options);
  const errors = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (error) => errors.push(String(error.error())));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context;
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 20 });

export class Handset {
  constructor(public page) {}

  static async open(testContext, url, locale = "en-GB") {
    const context = await newProfile(testContext, { ...devices["Pixel 7"], locale });
    await holdClock(context);
    const handset = new Handset(await context.newPage());
    await handset.page.goto(url);
    return handset;
  }

  async sit(seat, name) {
    await this.page.fill("#name", name);
    await this.page.locator("#seats button").nth(seat).tap();
    await this.page.waitForSelector("#join", { state: "hidden" });
    return this;
  }

  async type(...words) {
    for (const word of words) {
      await this.page.fill("#word", word);
      await this.page.keyboard.press("Enter");
    }
  }

  async centresOf(word) {
    await this.page.waitForSelector("#tray button");
    const cubes = this.page.locator("#tray button");
    const grid = (await cubes.allTextContents()).map((face) => face[0].toLowerCase()).join("");
    const path = findPath(grid, word.replaceAll("qu", "q"));
    const boxes = await Promise.all(path.map((cell) => cubes.nth(cell).boundingBox()));
    return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }

  /** With a finger, in one stroke. */
  async drag(word) {
    const [first, ...rest] = await this.centresOf(word);
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    let last = first;
    for (const point of rest) {
      await touch("touchMove", { x: (last.x + point.x) / 2, y: (last.y + point.y) / 2 });
      await touch("touchMove", (last = point));
    }
    await touch("touchEnd");
    await eventually(() => this.words()).toContain(word);
  }

  async tap(word) {
    for (const { x, y } of await this.centresOf(word)) await this.page.touchscreen.tap(x, y);
    await this.page.tap("#add");
  }

  /** Oldest first. */
  async words(selector = "#words button") {
    const chips = await this.page.locator(selector).allTextContents();
    return chips.map((chip) => chip.replace(" ×", "").toLowerCase()).reverse();
  }

  rows(id) {
    return this.page
      .locator(`#${id} tr`)
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  }

  text(id) {
    return this.page.textContent(`#${id}`);
  }
}

export class Room {
  handsets = [];

  constructor(
    public device,
    public url,
  ) {}

  static async around(device) {
    const port = new PhonesPort();
    await port.listen({ host: "127.0.0.1", port: 0 });
    let isAnswering = false;
    const switchboard = new Switchboard(device.machine, (packet) => {
      isAnswering = true;
      port.toPhone(packet);
    });
    // Until it has checked its dictionary, which would slow every answer.
    device.wait(5);
    port.leadTo((packet) => {
      switchboard.receive(packet);
      for (isAnswering = Boolean(packet.bytes); isAnswering;) {
        isAnswering = false;
        device.machine.advance(TIME_TO_ANSWER_MS);
      }
    });
    onTestFinished(() => port.close());
    return new Room(device, port.url);
  }

  async seat(testContext, name, locale) {
    const handset = await Handset.open(testContext, this.url, locale);
    this.handsets.push(await handset.sit(this.handsets.length, name));
    return handset;
  }

  /** On every clock at once. */
  async pass(seconds) {
    this.device.wait(seconds);
    await Promise.all(this.handsets.map(({ page }) => passTime(page, 1000 * seconds)));
  }

  /** Until only `missing` have not handed in. An answer from mid-jump sets a phone's clock back. */
  async toBuzzer(missing = []) {
    this.device.wait(this.device.status.secondsLeft + 0.1);
    await eventually(async () => {
      await Promise.all(this.handsets.map(({ page }) => passTime(page, 91_000)));
      return this.device.status.phones.awaited;
    }).toEqual(missing);
  }

  /** Like `eventually`, with the handheld's time passing between tries. */
  inTime(read) {
    return eventually(() => (this.device.wait(0.05), read()));
  }
}
