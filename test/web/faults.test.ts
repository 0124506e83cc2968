import { expect } from "vitest";
import { browserTest, GRID, serve } from "./browser.js";

browserTest("it plays without storage, sound or a clipboard", {}, async ({ open, context }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    delete window.AudioContext;
    delete Navigator.prototype.clipboard;
  });
  const player = await open(await serve());
  await player.seeText("#notices", "Scores will last until the page closes");
  await player.startRound();
  await player.page.keyboard.type("fin\n");
  await player.seeText("#narration", "accepted +1");
  await player.seeText("#sound", "No sound here");
  await player.page.click("#challenge");
  expect(await player.page.inputValue("dialog input")).toMatch(/#challenge=\d+&lang=en$/);
});

browserTest(
  "a dictionary that fails to load is named, and the clock still runs",
  {},
  async ({ open, context, errors }) => {
    await context.route("**/en.dict*", (route) => route.abort());
    await context.route("**/fr.dict*", (route) => route.fulfill({ body: "<html>Sign in</html>" }));
    const player = await open(await serve());
    await player.seeText("#notices", "The English dictionary did not load");
    await player.startRound();
    await player.endRound();
    await player.console('boggle.language("fr")');
    await player.seeText("#notices", "Le dictionnaire français ne s'est pas chargé");
    expect(new Set(errors.splice(0))).toEqual(
      new Set(["Failed to load resource: net::ERR_FAILED"]),
    );
  },
);

browserTest("unreadable saves are set aside", {}, async ({ open, context }) => {
  await context.addInitScript(
    () => window === top && location.host && localStorage.setItem("boggle.saves", "{junk"),
  );
  const player = await open(await serve());
  await player.seeText("#notices", "could not be read");
  expect(await player.page.evaluate(() => localStorage["boggle.unreadable-saves"])).toBe("{junk");
});

browserTest(
  "a second tab takes the game over, and the first stops writing",
  {},
  async ({ open }) => {
    const url = await serve();
    const first = await open(url);
    await first.startRound();
    await first.page.keyboard.type("fin\n");
    await first.seeText("#narration", "accepted +1");

    const second = await open(url, "paused");
    await first.seeText("dialog", "open in another tab");
    await second.page.keyboard.type(" knife\n");
    await second.seeText("#narration", "accepted +2");
    await second.endRound();
    expect(await second.status()).toMatchObject({ grid: GRID, words: ["fin", "knife"] });

    await Promise.all([
      first.page.waitForEvent("load"),
      first.page.getByRole("button", { name: "Play here" }).click(),
    ]);
    await second.seeScreen("off");
    await first.seeScreen("results");
    expect((await first.status()).best).toBe(3);
  },
);

browserTest(
  "a dictionary that never arrives gets advice, and a late one still plays",
  {},
  async ({ open, context }) => {
    const requested = new Promise((resolve) => void context.route("**/en.dict*", resolve));
    const player = await open(await serve(), null);
    await player.seeText("#hint", "Check your connection, or reload");
    await (await requested).continue();
    await player.seeScreen("idle");
    expect((await player.status()).dictionary).toBe("ok");
  },
);

browserTest(
  "the slider runs the battery flat, and it must be charged to start",
  {},
  async ({ open }) => {
    const player = await open(await serve());
    const { page } = player;
    await player.openWorkbench();
    await page.locator("#battery").press("Home");
    await player.seeScreen("off");
    await page.click("#power");
    await player.seeText("#hint", "The battery is flat");
    await page.click("#today");
    await player.seeText("#notices", "In the workbench, charge it");
    await page.locator("#battery").press("End");
    await page.click("#power");
    await player.seeScreen("idle");
    await page.click("#tilt");
    await player.seeText("#notices", "That is not a shake");
    await page.selectOption("#sensor", "MPU-6050");
    await page.click("#shake");
    await player.seeScreen("ready");
  },
);

for (const code of [
  `eval("while (true);")`,
  "for (;;) try { do {} while (1) } catch (error) {}",
  "setTimeout(() => { for (;;) {} }, 1)",
  "((f) => f(f, 90))((f, n) => n && f(f, n - 1) + f(f, n - 1))",
]) {
  browserTest(`${code} hangs the device, and not the tab`, {}, async ({ open }) => {
    const player = await open(await serve());
    await player.console(code);
    await player.seeText("#notices", "the device has hung");
    await player.skip(60);
    await player.seeScreen("idle");
    expect((await player.status()).lastCrash).toMatch(/watchdog|interrupted/);
  });
}

browserTest("mute is remembered, and the button agrees with the menu", {}, async ({ open }) => {
  const player = await open(await serve());
  const { page } = player;
  await page.getByText("Sound on").click();
  await page.reload();
  await player.seeText("#sound", "Sound off");
  await page.click("#sound");
  await player.seeText("#sound", "Sound on");
  await player.console('boggle.set("sound", "off")');
  await player.seeText("#sound", "Sound off");
  await page.click("#sound");
  await player.seeText("#sound", "Sound on");
  expect(await player.console("boggle.details().settings.sound")).toBe('="on"');
});
