import fc from "fast-check";
import { expect, test } from "vitest";
import { challengeHash, readChallenge } from "../../fronts/page/link.js";
import { browserTest, GRID, serve } from "./browser.js";

test("a challenge carries any grid, and no link that is cut short does", () => {
  const challenges = fc.record({
    grid: fc.stringMatching(/^[a-z]{16}$/),
    language: fc.constantFrom("en", "fr"),
  });
  fc.assert(
    fc.property(challenges, fc.integer({ min: 11, max: 42 }), (challenge, length) => {
      const hash = challengeHash(challenge);
      expect(readChallenge(hash)).toEqual(challenge);
      expect(() => readChallenge(hash.slice(0, length))).toThrow("cut short");
    }),
    { seed: 1 },
  );
});

test("a link written by hand is checked", () => {
  expect(readChallenge("#grid=ABCD,EFGH,IJKL,MNOQu")).toEqual({
    grid: "abcdefghijklmnoq",
    language: "en",
  });
  expect(readChallenge("#number=12&lang=fr")).toEqual({ grid: 12, language: "fr" });
  for (const number of ["", "0", "10000", "1.5", "1e3"]) {
    expect(() => readChallenge(`#number=${number}`)).toThrow("from 1 to 9999");
  }
  expect(readChallenge("#top")).toBeNull();
  expect(() => readChallenge("#grid=abc")).toThrow("3 faces");
  expect(() => readChallenge(`#grid=${GRID}&lang=it`)).toThrow("en, fr, es, or de");
});

test("a link carries its rules and a score to beat, and refuses any others", () => {
  const challenge = { grid: 12, language: "fr", rules: { time: "unlimited" }, beat: 0 };
  expect(challengeHash(challenge)).toBe("#number=12&lang=fr&time=unlimited&beat=0");
  expect(readChallenge(challengeHash(challenge))).toEqual(challenge);
  expect(readChallenge("#number=12&players=8&utm=x")).toEqual({ grid: 12, language: "en" });
  for (const terms of ["time=unl", "beat=", "beat=-1", "words=<b>"]) {
    expect(() => readChallenge(`#number=12&${terms}`)).toThrow("cut short or altered");
  }
});

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

browserTest(
  "a friend gets the grid and its language, and nobody sees the letters",
  CLIPBOARD,
  async ({ open, dictionariesFetched }) => {
    const sender = await open(await serve("--lang", "fr"));
    await sender.console(`boggle.deal("${GRID}")`);
    await sender.page.click("#challenge");
    await sender.seeText("#notices", "Lien copié");
    const link = await sender.page.evaluate(() => navigator.clipboard.readText());
    expect(link).not.toContain("abcd");

    // Another port is another device.
    const friend = await open((await serve()) + new URL(link).hash);
    await friend.seeText("dialog", "in French");
    await friend.page.keyboard.press("Enter");
    await friend.seeScreen("ready");
    expect(await friend.page.content()).not.toContain(GRID);
    expect(await friend.status()).toMatchObject({ grid: GRID, language: "fr", dictionary: "ok" });
    expect(dictionariesFetched()).not.toContain("en.dict");
  },
);

browserTest(
  "a link ends a round only when told to, and its text stays text",
  {},
  async ({ open }) => {
    const url = await serve();
    const player = await open(url);
    const { page } = player;
    await player.startRound();
    await page.goto(`${url}#grid=<img src=x>`);
    await player.seeText("#notices", 'The grid has "<" at position 1');

    const link = `${url}#grid=ponmlkjihgfedcba&lang=fr`;
    await page.goto(link);
    await player.seeText("dialog", "This ends the round");
    await page.keyboard.press("Enter");
    await page.waitForSelector("dialog", { state: "detached" });
    expect(await player.status()).toMatchObject({ screen: "playing", grid: GRID, language: "en" });

    await page.keyboard.press("/");
    await player.seeScreen("paused");
    await player.skip(300);
    await player.seeScreen("asleep");
    await page.goto(link);
    await player.seeText("dialog", "This ends the round");
    await page.getByText("Play this grid").click();
    await player.seeScreen("ready");
    expect(await player.status()).toMatchObject({ grid: "ponmlkjihgfedcba", language: "fr" });
  },
);

browserTest(
  "a link borrows the device for its language, until the next roll",
  {},
  async ({ open }) => {
    const url = await serve();
    const player = await open(url);
    const { page } = player;
    await player.console('boggle.set("cubes", "en-1976")');
    await page.goto(`${url}#grid=${GRID}&lang=fr`);
    await player.seeText("dialog", "Your next roll is in English again");
    await page.getByText("Play this grid").click();
    await player.seeScreen("ready");
    await player.type(" fin\n");
    await page.reload();
    await player.seeScreen("paused");
    await player.type(" ");
    await player.endRound();
    expect(await player.status()).toMatchObject({ language: "fr", words: ["fin"] });
    expect(await page.getAttribute("html", "lang")).toBe("en");

    await page.keyboard.press(".");
    await player.seeScreen("ready");
    await player
      .eventually(() => player.status())
      .toMatchObject({ screen: "ready", language: "en" });
    expect(await player.console("boggle.details().settings.cubes")).toBe('="en-1976"');
  },
);

browserTest(
  "a new visitor who declines a link has their browser's language",
  { locale: "fr" },
  async ({ open }) => {
    const player = await open(`${await serve()}#grid=${GRID}&lang=en`);
    await player.seeText("dialog", "à jouer en anglais");
    await player.page.getByText("Plus tard").click();
    await player.eventually(async () => (await player.status()).language).toBe("fr");
  },
);

browserTest(
  "your own link sets a record only if you have not seen its letters",
  {},
  async ({ open }) => {
    const url = await serve();
    const player = await open(url);
    const playLink = async (words) => {
      await player.page.goto(url + challengeHash({ grid: GRID, language: "en" }));
      const question = await player.page.textContent("dialog p");
      await player.page.getByText("Play this grid").click();
      await player.page.waitForURL(url);
      await player.type(` ${words}`);
      await player.endRound();
      return { question, ...(await player.status()) };
    };
    await player.console(`boggle.deal("${GRID}")`);
    expect(await playLink("fin\n")).toMatchObject({ score: 1, best: 1 });
    await player.page.reload();
    await player.seeScreen("results");
    const question = expect.stringContaining("You have seen this grid");
    expect(await playLink("knife\n")).toMatchObject({ score: 2, best: 1, question });
  },
);

browserTest("a challenge outlasts a reload, and a tab that was stopped", {}, async ({ open }) => {
  const url = await serve();
  const first = await open(`${url}#grid=${GRID}`);
  await first.seeText("dialog", "You have been challenged");
  await first.page.reload();
  await first.seeText("dialog", "You have been challenged");
  await open(url);
  await first.page.getByText("Play here", { exact: true }).click();
  await first.page.getByText("Play this grid").click();
  await first.seeScreen("ready");
  expect((await first.status()).grid).toBe(GRID);
  expect(first.page.url()).toBe(url);
});

browserTest(
  "today's grid asks before it ends a round, even from the lobby",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    await player.console('boggle.set("players", 2); boggle.set("phones", "on")');
    await player.startRound();
    await player.type("/");
    await player.clickKeys(15);
    await player.seeScreen("lobby");
    await player.page.click("#today");
    await player.seeText("dialog", "This ends the round");
    await player.page.getByText("Keep my game").click();
    expect(await player.status()).toMatchObject({ stage: "paused", grid: GRID });
    await player.page.click("#today");
    await player.page.getByText("Play this grid").click();
    await player.seeScreen("ready");
  },
);

browserTest("a link in another language asks before it ends a series", {}, async ({ open }) => {
  const url = await serve();
  const player = await open(url);
  await player.console('boggle.set("series", "rounds")');
  await player.startRound();
  await player.endRound();
  await player.page.goto(`${url}#number=12&lang=fr`);
  await player.page.getByText("Play this grid").click();
  await player.seeText("dialog", "This ends your series");
  await player.page.getByText("Keep my game").click();
  await player.page.waitForURL(url);
  expect(await player.status()).toMatchObject({ language: "en", series: { roundsPlayed: 1 } });
});
