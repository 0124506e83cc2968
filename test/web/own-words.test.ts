import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";
import { findPath } from "../../puzzles/library.js";
import { gridWithNumber } from "../../puzzles/rolls.js";
import { browserTest, hostSite, PHONE, serve } from "./browser.js";

async function checkWithAxe(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

const pageCount = async (page, format) =>
  Number(/\/Count (\d+)/.exec((await page.pdf({ format })).toString("latin1"))[1]);

/** As it is while the browser prints. */
const printed = (page, selector) =>
  page.evaluate((wanted) => {
    dispatchEvent(new Event("beforeprint"));
    const texts = [...document.querySelectorAll(`.sheets ${wanted}`)].map((it) => it.textContent);
    dispatchEvent(new Event("afterprint"));
    return texts;
  }, selector);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

browserTest(
  "a pasted list becomes sheets, and a link that plays it apart from the saves",
  PHONE,
  async ({ open }) => {
    const { url } = await hostSite();
    const owner = await open(url);
    const player = await open(`${url}words.html`, null);
    const { page } = player;
    await page.fill("#list", "Wednesday\n<b>bold</b>\nday\nphilosophically\nIraq");
    await player.press("Make the grids");
    await player.seeText("#maker-status", "3 words on 2 grids.");
    await player.seeText("#maker-status", "only letters: <b>bold</b>");
    await checkWithAxe(page);
    expect(await printed(page, "figcaption")).toHaveLength(2);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.press("Save the sheets"),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("Boggle 2 of 2");
    const link = await page.inputValue("#link");
    expect(link).not.toMatch(/wednesday|day&/i);

    const before = await stored(owner.page);
    await page.click("#made-play");
    await player.seeText("#billing", "Grid 1 of 2");
    expect(await page.textContent("#hidden-words")).toMatch(/^_+$/);
    await player.type("Wednesday wed ");
    await player.seeText("#hidden-words", "Wednesday");
    await player.seeText("#bonus", "Bonus words: wed");
    await checkWithAxe(page);
    await page.reload();
    await player.seeText("#billing", "12 points");
    // By then the device has gone to sleep.
    await player.skip(900);
    const grid = (await page.textContent("#tray")).replace(/Qu/g, "q");
    for (const cell of findPath(grid, "day")) await player.click("#tray .cube", cell);
    await player.press("Enter the word");
    await player.seeText("#spelt", "You found them all!");
    await player.press("Next grid");
    await player.skip(1);
    await player.press("Hint");
    await player.seeText("#spelt", "begins with");
    await player.press("Show the words");
    await page.click("dialog [value=yes]");
    await player.seeText("#hidden-words", "philosophically");
    await player.seeText("#spelt", "In all: 2 of");
    expect(await stored(page)).toEqual(before);
    expect(await owner.page.locator("dialog").count()).toBe(0);

    await page.goto(link.replace(/...&/, "&"));
    await player.seeText("#obstacle", "damaged or cut short");
  },
);

browserTest(
  "a real box's grid is solved, with paths and accents",
  { locale: "fr" },
  async ({ open }) => {
    const player = await open(`${await serve()}words.html`, null);
    const { page } = player;
    await page.fill("#letters", "cote 4");
    await player.seeText("#solver-status", "Aucun cube ne porte 4.");
    await page.fill("#letters", "COTE xxur xxxd xxem");
    await page.click("#answers button:text('côté')");
    expect(await page.getAttribute("#picture polyline", "points")).toBe(
      "0.5,0.5 1.5,0.5 2.5,0.5 3.5,0.5",
    );
    for (const [word, verdict] of [
      ["Côte", "Il compte"],
      ["chat", "pas sur cette grille"],
      ["xxur", "pas dans le dictionnaire"],
    ]) {
      await page.fill("#check", word);
      await player.seeText("#verdict", verdict);
    }
    await checkWithAxe(page);
    expect(await printed(page, "figure")).toEqual([]);
  },
);

browserTest("the game's page prints today's sheet, and then the tray's", {}, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  const letters = async () =>
    (await printed(page, ".puzzle-page .cubes"))[0].replace("Qu", "q").toLowerCase();
  const [title] = await printed(page, "h2");
  expect(await letters()).toBe(gridWithNumber("en", Number(/\d+/.exec(title))));
  await player.console("boggle.grid(12)");
  await player.eventually(letters).toBe(gridWithNumber("en", 12));
  for (const format of ["A4", "Letter"]) expect(await pageCount(page, format)).toBe(2);
});
