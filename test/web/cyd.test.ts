import { expect } from "vitest";
import { middleOf } from "../../sim/boards/cyd.js";
import { browserTest, HANDHELD_PHONE, serve } from "./browser.js";

async function onGlass({ page }, key) {
  const { x, y, width } = await page.locator("#glass").boundingBox();
  return [x + (middleOf(key).x * width) / 240, y + (middleOf(key).y * width) / 240];
}

const faceOf = ({ page }, cell) =>
  page
    .locator("#glass")
    .evaluate(
      (glass, { x, y }) => [...glass.getContext("2d").getImageData(x - 21, y, 1, 1).data],
      middleOf(cell),
    );

browserTest(
  "the touch board shows its pixels, and takes clicks, drags and typing",
  {},
  async ({ open }) => {
    const player = await open(await serve("--board", "cyd", "--lang", "en"));
    const { mouse } = player.page;
    const seePath = (cells) =>
      player.eventually(async () => (await player.status()).path).toEqual(cells);
    await player.startRound();
    await player.page.locator("#glass").scrollIntoViewIfNeeded();
    const plain = await faceOf(player, 5);
    await mouse.click(...(await onGlass(player, 5)));
    await seePath([5]);
    expect(await faceOf(player, 5)).not.toEqual(plain);
    await mouse.click(...(await onGlass(player, "back")));
    await seePath([]);
    for (const [nth, cell] of [10, 13, 8, 5, 4].entries()) {
      await mouse.move(...(await onGlass(player, cell)));
      if (!nth) await mouse.down();
    }
    await mouse.up();
    await player.type("fin\n");
    expect((await player.status()).words).toEqual(["knife", "fin"]);
  },
);

browserTest(
  "on a phone all of its screen shows, and a tap starts a roll",
  HANDHELD_PHONE,
  async ({ open }) => {
    const player = await open(await serve("--board", "cyd", "--lang", "en"));
    const { x, y, width, height } = await player.page.locator("#glass").boundingBox();
    expect([x > 0, y > 0, x + width < 360, y + height < 640]).toEqual([true, true, true, true]);
    await player.page.touchscreen.tap(...(await onGlass(player, "start")));
    await player.seeScreen("ready");
  },
);

browserTest("it shows a first start, and keeps the set-up over a reload", {}, async ({ open }) => {
  const player = await open(await serve("--board", "cyd", "--lang", "en"));
  const { page } = player;
  async function tapAt(x, y) {
    await page.locator("#glass").scrollIntoViewIfNeeded();
    const box = await page.locator("#glass").boundingBox();
    await page.mouse.click(box.x + (x * box.width) / 240, box.y + (y * box.width) / 240);
  }
  await page.locator("#first-start").dispatchEvent("click");
  await player.seeScreen("selftest");
  for (const [x, y] of [
    [30, 30],
    [210, 30],
    [30, 290],
    [210, 290],
    [120, 300],
  ])
    await tapAt(x, y);
  // As a screen reader would.
  for (const answer of ["Yes", "Yes", "No", "Yes", "Yes"]) {
    await page.locator("#glass-texts").getByText(answer, { exact: true }).dispatchEvent("click");
  }
  await player.seeScreen("idle");
  await page.reload();
  await player.seeScreen("idle");
  expect((await faceOf(player, 15))[1]).toBeGreaterThan(150);
});
