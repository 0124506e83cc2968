// What the page shows beside the device, in both languages.

import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { expect } from "vitest";
import { BOGGLE, browserTest, GRID, HANDHELD_PHONE, serve } from "./browser.js";

const FRENCH_GRID = "cotexxxsxxxxxxxx";

browserTest(
  "a first round is explained, from the scale to the words missed",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    await player.console(`boggle.deal("${GRID}")`);
    await player.seeText("#hint", "You have 90 seconds. Points: 1 for 3 or 4 letters");
    await player.type(" fin\nabc\n");
    expect(await page.locator("#report li").allTextContents()).toEqual([
      "fin +1",
      "abc not a word",
    ]);
    await player.type("/");
    expect(await page.textContent("#report")).not.toContain("fin");
    await player.type("\n");
    expect(await page.locator(".everyday").count()).toBe(0);
    await player.press("Show answers");

    const solved = JSON.parse(
      String(execFileSync(process.execPath, [BOGGLE, "solve", GRID, "--json"])),
    );
    await player.seeText("#lists details:not([open])", `come to ${solved.points} points`);
    const missed = solved.words.filter(({ word, offered }) => offered && word !== "fin");
    const listed = await page.locator(":is(.everyday, .others) span").allTextContents();
    const everyday = missed.filter((word) => word.everyday).map(({ word }) => word);
    expect([...listed].sort()).toEqual(missed.map(({ word }) => word).sort());
    expect(listed.slice(0, everyday.length).sort()).toEqual(everyday.sort());

    await page.getByRole("button", { name: "knife +2" }).click();
    expect(await page.locator("#small-grid .on").allTextContents()).toEqual([..."EFIKN"]);
    expect(await page.getAttribute("#lit-path path", "d")).toBe(
      "M2.5 2.5L1.5 3.5L0.5 2.5L1.5 1.5L0.5 1.5",
    );
    expect(await page.getAttribute("#look-up a", "href")).toBe(
      "https://en.wiktionary.org/wiki/knife",
    );
    await player.skip(300);
    await player.seeScreen("asleep");
    expect(await page.isVisible("text=knife +2")).toBe(true);
  },
);

browserTest(
  "verdicts kept for the buzzer are not given away, even by an accent",
  { locale: "fr" },
  async ({ open }) => {
    const player = await open(await serve());
    await player.console(`boggle.set("verdicts", "at-end"); boggle.deal("${FRENCH_GRID}")`);
    await player.type(" cote\netoc\ncotx\n");
    const listed = () => player.page.locator("#report li").allTextContents();
    await player.eventually(listed).toEqual(["cote ", "etoc ", "cotx "]);
    await player.endRound();
    await player.press("Voir les réponses");
    await player
      .eventually(listed)
      .toEqual(expect.arrayContaining(["côté +1", "cotx inconnu", "côtés +2"]));
  },
);

browserTest(
  "the hint names the list on show, the way back, and the question",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    await player.console('boggle.set("series", "rounds")');
    await player.startRound();
    await player.type("fin\n");
    await player.endRound();
    await player.type("\n");
    await player.seeText(
      "#hint",
      "Words missed: ENTER steps on, BACK steps back. Holding BACK returns to the score",
    );
    await player.page.locator("#hold-back").dispatchEvent("click");
    await player.seeText("#hint", "everyday words. ENTER shows");
    await player.click("#back");
    await player.seeText("#hint", "Words entered");
    await player.page.locator("#hold-back").dispatchEvent("click");
    await player.type("=");
    await player.clickKeys(1, 1);
    await player.seeText("#hint", "End the series under way?");
    await player.click("#back");
    await player.clickKeys(15, 15);
    await player.seeText("#hint", "Erase every setting and record?");
  },
);

browserTest("a table has a score sheet with who had what", {}, async ({ open }) => {
  const player = await open(await serve());
  const sheet = () => player.page.locator("#report-body :is(h3, .player li)").allTextContents();
  await player.playAtTable("lists");
  await player.type(" fin\nknife\n fin\nmink\n ");
  expect(await sheet()).toEqual([
    ...["Player 1 · 2 points", "fin also player 2", "knife +2"],
    ...["Player 2 · 1 point", "fin also player 1", "mink +1"],
  ]);
  await player.type(" ");
  await player.seeText("#report-body h3", "Everyday words missed");
});

/** Every piece of text in the page, those for a screen reader included. */
const wordingOf = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        "title, body *:not(noscript, #console-log *, #narration *, #keypad span, #languages *)",
      ),
    ]
      .flatMap((element) => [
        element.ariaLabel,
        element.childElementCount ? null : element.textContent,
      ])
      .filter((text) => /[a-z]{3}/.test(text ?? "") && text !== "Boggle"),
  );

browserTest(
  "a French browser gets French throughout, and one tap changes that",
  { locale: "fr-CA" },
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    await player.type("=");
    expect(await page.getAttribute("html", "lang")).toBe("fr");
    await player.seeText("#narration", "Ligne 1\u00a0: joueurs, série, but, égalité.");
    const french = await wordingOf(page);

    await page.getByRole("button", { name: "English" }).click();
    await player.seeText("#hint", "Shake rolls the cubes");
    await player.type("=");
    expect(await page.getAttribute("html", "lang")).toBe("en");
    const english = await wordingOf(page);
    expect(english.length).toBeGreaterThan(60);
    expect(french.filter((text) => english.includes(text))).toEqual(["Points"]);
    await page.reload();
    await player.seeText("#hint", "Shake rolls the cubes");
  },
);

for (const options of [{ locale: "en" }, { ...HANDHELD_PHONE, locale: "fr" }]) {
  browserTest(`axe finds nothing wrong (${options.locale})`, options, async ({ open }) => {
    const url = await serve();
    const player = await open(url);
    const { page } = player;
    await page.evaluate(axe.source);
    const check = async (where) => {
      // The frame is the firmware's realm, and has no content.
      const { violations, passes } = await page.evaluate(() => window.axe.run({ iframes: false }));
      expect(passes.length).toBeGreaterThan(5);
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`,
      );
      expect(found, where).toEqual([]);
    };
    await check("idle");
    await page.locator("#challenge").dispatchEvent("click");
    await player.type("=");
    await check("the menu, and a notice");
    await player.startRound();
    await player.type("fin\nabc\nz");
    await check("a round, and the workbench");
    await player.endRound();
    await page.locator("#round-actions button").nth(1).click();
    await page.locator(".everyday button").first().click();
    await check("the words missed");
    await page.goto(`${url}#grid=${GRID}`);
    await page.waitForSelector("dialog");
    await check("a question");
  });
}

browserTest(
  "the list follows the device's levels, initials and handicaps",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    const settings = {
      players: 2,
      shortest: 4,
      words: "everyday",
      "initial-1": "m",
      "handicap-1": "safe",
    };
    for (const [name, value] of Object.entries(settings))
      await player.console(`boggle.set("${name}", "${value}")`);
    await player.playAtTable("lists");
    await player.type(" knife\n knife\n  ");
    const sheet = await player.page.locator("#report-body :is(h3, .player li)").allTextContents();
    expect(sheet.slice(0, 4)).toEqual([
      ...["Player M · 2 points", "knife +2"],
      ...["Player 2 · 0 points", "knife also player M"],
    ]);
    const missed = await player.page.locator(":is(.everyday, .others) li").count();
    expect(missed).toBe((await player.status()).possibleWords - 1);
  },
);

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const DAY_SECONDS = 86_400;

browserTest(
  "today's grid in one tap, a streak, a history and a result to share",
  CLIPBOARD,
  async ({ open }) => {
    const url = await serve();
    const player = await open(url);
    const { page } = player;
    const boggle = (...words) => String(execFileSync(process.execPath, [BOGGLE, ...words])).trim();
    async function playToday() {
      await page.click("#today");
      await player.seeScreen("ready");
      const { grid, gridNumber } = await player.status();
      const date = await page.evaluate(() => new Date(Date.now()).toLocaleDateString("sv"));
      expect(grid).toBe(boggle("grid", date));
      const { word } = JSON.parse(boggle("solve", grid, "--json")).words.find(
        ({ everyday }) => everyday,
      );
      await player.type(` ${word}\n`);
      await player.endRound();
      return { grid, gridNumber, word };
    }
    // From noon, so that neither midnight nor a change of the clocks falls within a round.
    await player.skip(
      await page.evaluate(() => (new Date(Date.now()).setHours(36, 0) - Date.now()) / 1000),
    );
    await playToday();
    await player.seeText("#streak", "is played. Streak: 1 day.");
    await player.skip(DAY_SECONDS);
    const { grid, gridNumber, word } = await playToday();
    await player.seeText("#streak", "Streak: 2 days.");
    expect(await page.locator("#chart li").count()).toBe(2);

    await player.press("Share");
    await player.seeText("#notices", "Result copied");
    const result = await page.evaluate(() => navigator.clipboard.readText());
    expect(result.split("\n")).toEqual([
      `Boggle · No. ${gridNumber} · English`,
      `🟧${"⬛".repeat(9)}`,
      expect.stringMatching(/^\d+ points · 1 of \d+ everyday words · Rookie$/),
      expect.stringMatching(`^${url}#number=${gridNumber}&lang=en&beat=\\d+$`),
    ]);
    expect(result).not.toContain(word);
    await page.goto(result.split("\n").at(-1));
    await page.getByText("Play this grid").click();
    await player.seeScreen("ready");
    expect(await player.status()).toMatchObject({ grid, isRanked: false });

    await player.type(" ");
    await page.click("#today");
    await player.seeText("dialog", "This ends the round");
    await page.keyboard.press("Enter");
    await player.skip(2 * DAY_SECONDS);
    await player.seeScreen("asleep");
    await player.seeText("#streak", "is waiting.");
    expect(await page.textContent("#streak")).not.toContain("Streak");
  },
);

browserTest("--grid reaches the page", {}, async ({ open }) => {
  const player = await open(await serve("--grid", "12"), "ready");
  expect((await player.status()).gridNumber).toBe(12);
});
