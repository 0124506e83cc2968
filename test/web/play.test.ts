import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { BOGGLE, browserTest, GRID, HANDHELD_PHONE, serve } from "./browser.js";

browserTest(
  "a solo round by mouse, and its best after a reload",
  {},
  async ({ open, dictionariesFetched }) => {
    const player = await open(await serve());
    const { page } = player;
    expect(await page.isVisible("#console-line")).toBe(false);
    await player.click("#shake");
    await player.seeScreen("ready");
    await player.seeText("#hint", "START shows the letters");
    await player.console(`boggle.deal("${GRID}")`);
    expect(await page.getByRole("button", { name: /^hidden, row/ }).count()).toBe(16);
    expect(await page.textContent("#keypad")).toBe("");

    await player.click("#start");
    await player.seeText("#keypad", GRID.toUpperCase());
    await player.clickKeys(5, 8, 12);
    await player.click("#back");
    await player.clickKeys(13);
    await player.click("#enter");
    await player.dragAcross([0, 1]);
    await player.dragAcross([10, 13, 12, 13, 8, 5, 4]);
    await player.seeText("#narration", "accepted +2");

    await page.hover("#start");
    await page.mouse.down();
    await player.seeScreen("paused");
    await page.mouse.up();
    await player.click("#start");
    await player.seeScreen("playing");
    await player.endRound();
    expect(await player.status()).toMatchObject({ words: ["fin", "knife"], score: 3, best: 3 });

    await page.reload();
    await player.seeScreen("results");
    expect((await player.status()).best).toBe(3);
    expect(dictionariesFetched()).not.toContain("fr.dict");
  },
);

browserTest("a solo round by keyboard, as a screen reader tells it", {}, async ({ open }) => {
  const player = await open(await serve());
  const { keyboard } = player.page;
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key);
  };
  await press(".");
  await player.seeScreen("ready");
  await player.startRound();
  await player.seeText("#narration", "Row 1: A, B, C, D. Row 2: E, F, G, H.");

  await keyboard.type("knife\nknife\nfinz");
  await player.seeText("#hint", "FINZ has no path");
  const told = () => player.page.locator("#narration p").allTextContents();
  expect(await told()).toEqual(expect.arrayContaining(["accepted +2", "AGAIN"]));
  await press("Backspace", "Enter");
  await keyboard.type("abz");
  await keyboard.down("Backspace");
  await player.seeText("#narration", "AB");
  await player.seeTraced([]);
  await keyboard.up("Backspace");

  await press("ArrowDown", "ArrowUp", "Space", "ArrowUp", "Space", "ArrowRight", "ArrowDown");
  await player.seeTraced([8, 12]);
  await press("Space", "ArrowUp", "ArrowRight", "Space", "Tab", "Tab", "Tab", "Enter", "Escape");
  await player.seeTraced([]);

  await keyboard.down("Space");
  await player.seeScreen("paused");
  expect((await told()).slice(-2)).toEqual(["The letters are hidden.", "PAUSE"]);
  await keyboard.up("Space");
  await press("Space");
  await player.seeScreen("playing");
  await player.endRound();
  expect((await player.status()).words).toEqual(["knife", "fin", "mink"]);
  for (const page of ["4/", "best 4", "enter WORDS", "back LIST"]) {
    await player.seeText("#narration", page);
  }
  expect((await told()).filter((line) => /^\d+ \d+$/.test(line))).toEqual([]);
});

browserTest("a table round, set up in the menu and speeded up", {}, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  await page.keyboard.press("=");
  await player.seeScreen("menu");
  await player.clickKeys(0, 0);
  await page.keyboard.type("2");
  await page.keyboard.press("Backspace");
  await player.seeScreen("idle");
  await player.openWorkbench();
  await page.selectOption("#speed", "30");
  await player.click("#start");
  await player.seeScreen("ready");
  await player.click("#start");
  await player.seeScreen("counting");
  await page.selectOption("#speed", "1");
  await player.skip(2);
  await player.click("#start");
  await player.seeScreen("points");
  await page.keyboard.type("12\n7\n");
  await player.seeScreen("ranking");
  expect(await player.status()).toMatchObject({ players: 2, points: [12, 7] });
});

browserTest(
  "a phone shows it all, and plays by touch and by shaking",
  HANDHELD_PHONE,
  async ({ open, context }) => {
    const player = await open(await serve());
    const { page } = player;
    for (const selector of ["#device", "#hint", "#shake"]) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect(Math.min(x, y, 360 - x - width, 640 - y - height), selector).toBeGreaterThanOrEqual(0);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const feel = async (strokes) => {
      for (let stroke = 0; stroke < strokes; stroke++) {
        const motion = { accelerationIncludingGravity: { x: stroke % 2 ? 20 : -20, y: 0, z: 9.8 } };
        await page.evaluate(
          (init) => dispatchEvent(new DeviceMotionEvent("devicemotion", init)),
          motion,
        );
        await player.skip(0.125);
      }
      await player.skip(10);
    };
    await feel(1);
    await player.seeScreen("idle");
    await feel(10);
    await player.seeScreen("ready");

    await player.console(`boggle.deal("${GRID}")`);
    await page.tap("#start");
    await player.seeScreen("playing");
    await page.evaluate(() => scrollTo(0, 0));
    const devTools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await player.centreOf("#cells .block", 5));
    for (const cell of [8, 13])
      await touch("touchMove", await player.centreOf("#cells .block", cell));
    await touch("touchEnd");
    await player.seeText("#narration", "accepted +1");
    await page.locator("#keypad button").nth(10).tap();
    await player.seeTraced([10]);
    await touch("touchStart", await player.centreOf("#start"));
    await player.seeScreen("paused");
    await touch("touchEnd");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  },
);

browserTest("the clock keeps time while the tab gets no frames", {}, async ({ open }) => {
  const player = await open(await serve());
  await player.startRound();
  await player.page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  await player.skip(40.5);
  expect((await player.status()).secondsLeft).toBe(50);
  // No input this time, so only the page's timer can sound the buzzer.
  await player.endRound();
});

browserTest("it runs on the browser's own clock", { hasRealClock: true }, async ({ open }) => {
  const player = await open(await serve());
  await player.page.keyboard.press(".");
  await player.seeScreen("ready");
});

browserTest(
  "the LEDs dim with their chips, and the piezo's notes are played",
  {},
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const { setValueAtTime } = AudioParam.prototype;
      window.pitches = [];
      AudioParam.prototype.setValueAtTime = function (value, time) {
        window.pitches.push(value);
        return setValueAtTime.call(this, value, time);
      };
    });
    const player = await open(await serve());
    const { page } = player;
    const light = () =>
      page
        .locator(".block")
        .first()
        .evaluate((block) => +block.style.getPropertyValue("--light"));
    const awake = await light();
    await player.skip(70);
    await player.eventually(light).toBeLessThan(awake);

    await player.startRound();
    await player
      .eventually(async () => {
        await player.clickKeys(0);
        return page.evaluate(() => window.pitches.filter((hertz) => hertz > 100).length);
      })
      .toBeGreaterThan(0);
  },
);

browserTest("the workbench's script replays to the same result", {}, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  // First some saves, which the script must carry.
  await player.startRound();
  await page.keyboard.type("knife\n");
  await player.seeText("#narration", "accepted +2");
  await player.endRound();
  await page.reload();
  await player.seeScreen("results");

  expect(await player.console("nothing('#')")).toMatch(/^Uncaught ReferenceError/);
  expect(await player.console("'<img src=x>'")).toBe('="<img src=x>"');
  await page.fill("#battery", "3.6");
  await page.selectOption("#sensor", "MPU-6050");
  for (const button of ["#tilt", "#knock", "#power"]) await page.click(button);
  await player.seeScreen("off");
  await page.getByText("Refit the battery").click();
  await player.seeScreen("results");
  await page.keyboard.type(". ");
  await player.seeScreen("playing");
  const { grid } = await player.status();
  const solved = execFileSync(process.execPath, [BOGGLE, "solve", grid, "--json"]);
  const { word } = JSON.parse(String(solved)).words[0];
  await page.keyboard.type(`${word}\n`);
  await player.skip(5);
  const status = await player.status();
  expect(status).toMatchObject({ words: [word], best: 2, accelerometer: "MPU-6050" });

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#record").dispatchEvent("click"),
  ]);
  const input = readFileSync(await download.path(), "utf8");
  const options = /^# boggle (.*) --script/.exec(input)[1].split(" ");
  const replayed = execFileSync(process.execPath, [BOGGLE, ...options, "--script", "-"], { input });
  expect(JSON.parse(String(replayed))).toEqual(status);
});
