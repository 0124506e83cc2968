// Tiles, and what both views have: the calendar, the forms, the score sheet and links with rules.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";
import { browserTest, GRID, hostSite, PHONE, serve } from "./browser.js";

const CUBES = "#tray .cube";
const DAY_SECONDS = 86_400;
const DESKTOP = { view: "tiles", permissions: ["clipboard-read", "clipboard-write"] };

async function checkWithAxe({ page }, where) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(passes.length).toBeGreaterThan(5);
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
    where,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

async function runOut(player) {
  await player.skip(95);
  await player.seeScene("scores");
}

async function choose(player, name) {
  const option = player.page.getByRole("radio", { name, exact: true });
  await option.click();
  await player.eventually(() => player.page.locator(".notice").count()).toBe(0);
}

browserTest(
  "a phone opens on Tiles, and a round there goes on past the buzzer",
  PHONE,
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    await player.dragAcross([1, 5, 2, 6], CUBES);
    await player.seeText("#spelt", "That's it");
    await checkWithAxe(player, "the opening");
    await player.console(`boggle.deal("${GRID}")`);
    expect(await page.textContent("#tray")).not.toMatch(/\w/);
    await player.press("Start");

    const devTools = await page.context().newCDPSession(page);
    for (const [nth, cell] of [10, 13, 8, 5, 4].entries()) {
      const touchPoints = [await player.centreOf(CUBES, cell)];
      await devTools.send("Input.dispatchTouchEvent", {
        type: nth ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.seeText("#spelt", "knife +2");
    await player.press("Turn");
    // F, I and N, a quarter turn on.
    for (const place of [6, 1, 4]) await page.locator(CUBES).nth(place).tap();
    await player.press("Enter the word");
    await page.keyboard.type("fin ");
    await player.seeText("#spelt", "fin again");
    await page.keyboard.type("abc zoo\n");
    await player.seeText("#spelt", "zoo not on this grid");
    expect(await page.locator("#lists li").allTextContents()).toEqual([
      "abc not a word",
      "fin +1",
      "knife +2",
    ]);
    const last = await page.locator("#lists li").last().boundingBox();
    expect(last.y + last.height).toBeLessThan(640);
    await checkWithAxe(player, "a round");

    await page.reload();
    await player.seeScene("paused");
    await page.keyboard.type("ink\n");
    expect(await page.textContent("#tray")).not.toMatch(/\w/);
    await player.press("Resume");
    await page.keyboard.type("mink");
    await runOut(player);
    expect(await player.status()).toMatchObject({ words: ["knife", "fin", "mink"], score: 4 });
    expect(await page.locator(".everyday").count()).toBe(0);

    // The device is asleep by now.
    await player.skip(400);
    await player.press("Keep looking");
    const left = JSON.parse((await player.console("boggle.wordsLeft()")).slice(1));
    await player.seeText("#words-left", `${left.total} everyday words left`);
    expect(await page.locator("#tray .used-up").count()).toBe(left.usedUp.length);
    await player.press("Hint");
    await player.press("Hint");
    expect(await page.locator("#tray .hinted").count()).toBe(2);
    await page.keyboard.type("ink ");
    await checkWithAxe(player, "looking on");
    await player.press("Done");
    await player.seeScene("scores");
    await player.press("Show answers");
    await player.seeText("#lists", "Everyday words missed");
    await player.seeText(".result", "4 points");
    await player.seeText(".result", "1 more word after the buzzer");
    await checkWithAxe(player, "the answers");
  },
);

browserTest(
  "days keep their results, and a link its rules and its score",
  DESKTOP,
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    const shared = async (name) => {
      await player.press(name);
      await player.seeText("#notices", "Result copied");
      await player.press("Dismiss");
      return (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    };
    await player.skip(
      await page.evaluate(() => (new Date(Date.now()).setHours(36, 0) - Date.now()) / 1000),
    );
    await player.press("Play today's grid");
    await player.seeScene("playing");
    await player.press("Pause");
    await player.seeText("#streak", "is waiting.");
    await player.press("Resume");
    await runOut(player);
    await player.seeText("#streak", "is played. Streak: 1 day.");

    await player.skip(DAY_SECONDS);
    await player.skip(DAY_SECONDS);
    await player.seeScene("home");
    expect(await page.textContent("#streak")).toMatch(/is waiting\.$/);
    await player.press("Settings");
    await choose(player, "3 minutes");
    await checkWithAxe(player, "the settings");
    await player.press("Close");
    await player.press("Play today's grid");
    await player.seeScene("playing");
    await player.skip(95);
    await runOut(player);
    const result = await shared("Share");
    expect(result.slice(3)).toEqual(["3 minutes", expect.stringMatching(/&time=180&beat=0$/)]);

    await page.locator("#week .day").nth(5).click();
    await checkWithAxe(player, "the calendar");
    await player.press("Play this grid");
    await player.seeScene("ready");
    await player.press("Start");
    await player.skip(95);
    await runOut(player);
    await player.seeText("#streak", "Streak: 3 days.");
    // A page's held clock starts at the real time.
    const nowMs = await page.evaluate(() => Date.now());
    await page.reload();
    await player.skip((nowMs - (await page.evaluate(() => Date.now()))) / 1000);
    await player.seeScene("scores");
    expect(await shared("Share today's")).toEqual(result);

    await page.goto(result.at(-1).replace("beat=0", "beat=5"));
    await player.seeText("dialog", "Your friend wins, 5 to 0.");
    await player.press("Not now");
    await page.waitForURL(({ hash }) => !hash);

    await page.goto(`${page.url()}#grid=${GRID}&lang=fr&shortest=4&beat=0`);
    await player.seeText(
      "dialog",
      "The score to beat is 0 points. Its rules, for this round only: 4 letters",
    );
    await player.press("Play this grid");
    await player.seeText("#streak", "In English: Today's grid");
    await player.seeText("#streak", "Streak: 3 days.");
    await player.seeText("#billing", "0 to beat");
    await player.press("New grid");
    await player.press("Keep this grid");
    await player.press("Start");
    expect(await player.status()).toMatchObject({ grid: GRID, language: "fr", secondsLeft: 90 });
    await page.keyboard.type("fin ");
    await player.seeText("#spelt", "too short");
    await runOut(player);
    await player.seeText(".versus", "A tie: you 0, your friend 0.");
    await player.press("New grid");
    await player
      .eventually(async () =>
        JSON.parse((await player.console("boggle.details().settings")).slice(1)),
      )
      .toMatchObject({ language: "en", time: "180", shortest: "3" });
    await player.seeScene("ready");
  },
);

browserTest("a table is set up by name, and typed into the sheet", DESKTOP, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  const headings = () => page.locator("#sheet h3").allTextContents();
  async function playRound() {
    await player.seeScene("ready");
    await player.console(`boggle.deal("${GRID}")`);
    await player.press("Start");
    await player.seeText("#cover", "3");
    await player.skip(3);
    await runOut(player);
  }
  await player.press("Play at a table");
  await choose(player, "2");
  await page.getByLabel("Player 1: name").fill("Émile");
  await page.getByLabel("Player 2: name").fill("<b>Ed");
  await checkWithAxe(player, "a table's set-up");
  await player.press("Next");
  await choose(player, "Lists of words");
  await player.press("Next");
  await choose(player, "Most rounds won");
  await page.getByLabel("Goal").fill("3");
  await player.press("Roll the cubes");
  await playRound();

  await page.getByLabel("Émile: words").fill("Fin, knife  abc zoo");
  await page.getByLabel("<b>Ed: words").fill("fin mink");
  await player.press("Confirm the scores");
  await player.seeText("#fault-1", "zoo (not on this grid)");
  await page.getByLabel("Émile: words").fill("");
  await player.press("abc not a word");
  await checkWithAxe(player, "the score sheet");
  await player.press("Allow it");
  await player.press("Confirm the scores");
  expect(await headings()).toEqual(["Émile · 3 points", "<b>Ed · 1 point"]);
  await player.seeText("#list-1", "fin also <b>Ed");
  await player.seeText("#standings", "Rounds played: 1 of 3");

  await player.console('boggle.set("counting", "points")');
  await player.press("Full screen, for a room");
  await player.press("Next round");
  await playRound();
  await page.getByLabel("<b>Ed: points").fill("1000");
  await player.press("Confirm the scores");
  await player.seeText("#fault-2", "from 0 to 999");
  await page.getByLabel("<b>Ed: points").fill("12");
  await player.press("Confirm the scores");
  await player.seeText("#outcome", "<b>Ed wins the round.");
  expect((await player.status()).series).toMatchObject({ totals: [3, 13], wins: [1, 1] });
});

browserTest(
  "a kept round is a button away, on either board of a hosted site",
  { serviceWorkers: "block" },
  async ({ open }) => {
    const player = await open((await hostSite()).url);
    const { page } = player;
    await player.console('boggle.set("find-all", "on"); boggle.set("words", "everyday")');
    await player.startRound();
    await player.type("knife\nfie\nfino\n");
    await player.seeText("#lists", "fino not an everyday word");
    await player.seeText("#words-left", "everyday words left");
    await player.press("Keep for later");
    await Promise.all([page.waitForEvent("load"), page.selectOption("#board", "cyd")]);
    await page.waitForSelector("#glass");
    await player.press("Back to your kept round");
    await player.seeScreen("paused");
    expect((await player.status()).words).toContain("knife");
  },
);

browserTest(
  "what release 0.1.0 kept in a browser opens, with its days",
  DESKTOP,
  async ({ open, context }) => {
    const flash = readFileSync(
      new URL("../fixtures/saves-v1-daily.bin", import.meta.url),
      "base64",
    );
    const kept = {
      "boggle.saves": JSON.stringify({ language: "fr", flash }),
      "boggle.loan": JSON.stringify({ own: "en", borrowed: "fr", cubes: "en-1976", grid: GRID }),
    };
    await context.addInitScript(
      (items) => window === top && location.host && Object.assign(localStorage, items),
      kept,
    );
    const player = await open(await serve(), null);
    const { page } = player;
    await player.seeText("#streak", "Today's grid");
    await player.skip(await page.evaluate(() => (+new Date(2026, 0, 4, 12) - Date.now()) / 1000));
    await player.seeText("#streak", "No. 4, is waiting. Streak: 3 days.");
    await page.locator("#week .day").first().click();
    await player.seeText("dialog", "You finished this grid");
  },
);
