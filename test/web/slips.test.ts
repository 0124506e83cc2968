// Ordinary slips of a finger or a key, which must cost nothing.

import { expect } from "vitest";
import { browserTest, HANDHELD_PHONE, serve } from "./browser.js";

browserTest("a word is not glued to a stray tap, or to an ENTER too many", {}, async ({ open }) => {
  const player = await open(await serve());
  await player.startRound();
  await player.clickKeys(0);
  await player.dragAcross([5, 8, 13]);
  await player.click("#enter");
  await player.dragAcross([12, 8, 13, 10]);
  await player.type("\nknife\n");
  await player.clickKeys(10);
  await player.type("plonkz");
  await player.dragAcross([15, 11, 14, 9]);
  await player.type("fino");
  await player.page.keyboard.press("Backspace");
  await player.type("k\n");
  const { lists } = JSON.parse((await player.console("boggle.details()")).slice(1));
  expect(lists[0].map(({ word }) => word)).toEqual(["fin", "mink", "knife", "ploj", "fink"]);
});

browserTest(
  "a word with no path gets a verdict, and spares the word before",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    await player.playAtTable("lists");
    await player.type("fin\n");
    await player.seeText("#narration", "accepted +1");
    await player.type("zoo\n");
    await player.seeText("#hint", "ZOO is refused");
    for (let look = 0; look < 6; look++) {
      expect(await page.getAttribute("#strip", "aria-label")).toMatch(/CHECK|COUNT/);
      await player.skip(0.7);
    }
    await player.type(" fin\nzoo\n");
    await page.keyboard.down("Backspace");
    await player.skip(2);
    await page.keyboard.up("Backspace");
    expect(await player.status()).toMatchObject({ screen: "list", words: ["fin"] });
  },
);

browserTest("after the arrows and Space, Enter is ENTER", {}, async ({ open }) => {
  const player = await open(await serve());
  await player.playAtTable("points");
  await player.type(" ");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Space", "Enter"]) {
    await player.page.keyboard.press(key);
  }
  await player.seeText("#hint", "player 2's points");
  expect((await player.status()).points).toEqual([5, null]);
});

browserTest("typing reaches the game from any control of the workbench", {}, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  await player.startRound();
  await page.click("#battery");
  await player.type("fin\n");
  await page.focus("#speed");
  await player.type("knife\n");
  await page.focus("#console-line");
  await page.keyboard.press("Escape");
  await player.type("mink\n");
  expect((await player.status()).words).toEqual(["fin", "knife", "mink"]);
});

browserTest(
  "nor is a tapped word to a dragged one, or a typed one to the next",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    await player.startRound();
    await player.dragAcross([5, 8, 13]);
    await player.click("#enter");
    await player.clickKeys(12, 8, 13, 10);
    await player.click("#enter");
    await player.type("knife ink ");
    expect((await player.status()).words).toEqual(["fin", "mink", "knife", "ink"]);

    await player.page.reload();
    await player.seeScreen("paused");
    await player.type("fink\n");
    await player.seeText("dialog", "that word was not entered");
    await player.page.keyboard.press("Enter");
    await player.seeScreen("playing");
  },
);

browserTest("holding Enter leaves a paused round paused", {}, async ({ open }) => {
  const player = await open(await serve());
  await player.startRound();
  await player.type("/");
  await player.page.keyboard.down("Enter");
  await player.skip(2);
  await player.page.keyboard.up("Enter");
  await player.skip(1);
  expect((await player.status()).screen).toBe("paused");
  await player.page.keyboard.press("Enter");
  await player.seeScreen("results");
});

browserTest(
  "a swipe across confirmed scores does nothing, and a tap reopens",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    await player.playAtTable("lists");
    await player.type(" fin\n   ");
    const confirmed = await player.console("boggle.details()");
    expect(confirmed).toContain('"isFinished":true');
    await player.dragAcross([0, 1, 2, 3]);
    await player.skip(2);
    expect(await player.console("boggle.details()")).toBe(confirmed);
    await player.click("#cells .block", 0);
    await player.seeScreen("list");
  },
);

for (const locale of ["en", "fr"]) {
  browserTest(
    `a phone's keys suit a finger, and notices cover nothing (${locale})`,
    { ...HANDHELD_PHONE, locale },
    async ({ open }) => {
      const player = await open(await serve());
      const { page } = player;
      await player.type("=");
      await page.locator("#challenge").dispatchEvent("click");
      await page.waitForSelector(".notice");
      await player.skip(0.1);
      const keys = await page.locator("#device button").evaluateAll((buttons) =>
        buttons.map((button) => {
          const legend = button.firstElementChild ?? button;
          return {
            side: Math.min(button.offsetWidth, button.offsetHeight),
            font: parseFloat(getComputedStyle(legend).fontSize),
            spare: button.offsetWidth - Math.max(legend.offsetWidth, legend.scrollWidth),
          };
        }),
      );
      expect(keys).toHaveLength(19);
      expect(keys.filter(({ side, font, spare }) => side < 44 || font < 11 || spare < 0)).toEqual(
        [],
      );
      const [cells, hint, notice] = await Promise.all(
        ["#cells", "#hint", ".notice"].map((selector) => page.locator(selector).boundingBox()),
      );
      expect(cells.y).toBeGreaterThanOrEqual(0);
      expect(notice.y).toBeGreaterThanOrEqual(hint.y + hint.height);
    },
  );
}
