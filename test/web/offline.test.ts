import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { stampRelease } from "../../tools/site.js";
import { browserTest, hostSite } from "./browser.js";

const releaseIn = (folder) =>
  /release=(\w+)/.exec(readFileSync(join(folder, "index.html"), "utf8"))[1];

/** Until the service worker has all of this release, and no other. */
function awaitKept(player, folder) {
  const kept = () =>
    player.page.evaluate(async () => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      const isSettled = active.state === "activated" && !installing && !waiting;
      return isSettled && (await caches.keys()).map((name) => name.split(" ").at(-1));
    });
  // Chromium looks for a release only once the page is idle.
  return expect.poll(kept, { interval: 1000, timeout: 120_000 }).toEqual([releaseIn(folder)]);
}

const keptWords = ({ page }) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests
      .flatMap(({ url }) => url.match(/\w+\.(dict|spellings)/g) ?? [])
      .sort()
      .join(" ");
  });

function release(folder, colour) {
  appendFileSync(join(folder, "page.css"), `h1 { color: ${colour} }`);
  stampRelease(folder);
}

const titleColour = ({ page }) =>
  page.locator("h1").evaluate((title) => getComputedStyle(title).color);

browserTest(
  "after one visit it plays offline, in the languages that were played, and keeps no other",
  {},
  async ({ open, context }) => {
    const { url, folder, stop } = await hostSite();
    const first = await open(url);
    await awaitKept(first, folder);
    await first.console('boggle.language("es"); boggle.language("en")');
    await expect
      .poll(() => keptWords(first), { timeout: 60_000 })
      .toBe("en.dict en.spellings es.dict es.spellings");
    await (await context.newCDPSession(first.page)).send("Network.clearBrowserCache");
    await first.page.close();
    stop();

    const player = await open(`${url}index.html?from=home`);
    await player.console('boggle.language("es"); boggle.deal("avioxxxnxxxxxxxx")');
    await player.type(" avion\n");
    await player.seeText("#report li", "avión +2");
  },
);

browserTest(
  "a new release shows at the next load, and one half uploaded is not kept",
  {},
  async ({ open, context }) => {
    const { url, folder, stop } = await hostSite();
    const player = await open(url);
    const reload = async () => {
      await player.page.goto("about:blank");
      await player.page.goto(url);
      await player.seeScreen("idle");
    };
    await awaitKept(player, folder);
    await expect.poll(() => keptWords(player), { timeout: 60_000 }).toContain("en.dict");
    release(folder, "rgb(1, 2, 3)");
    await reload();
    expect(await titleColour(player)).toBe("rgb(1, 2, 3)");
    await awaitKept(player, folder);

    release(folder, "rgb(4, 5, 6)");
    writeFileSync(join(folder, "en.dict"), "cut short");
    const outcome = await player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing")
        await new Promise((next) => (installing.onstatechange = next));
      return installing?.state;
    });
    expect(outcome).toBe("redundant");
    await (await context.newCDPSession(player.page)).send("Network.clearBrowserCache");
    stop();
    await reload();
    expect(await titleColour(player)).toBe("rgb(1, 2, 3)");
  },
);

browserTest("Chromium would put it on a home screen", {}, async ({ open, context }) => {
  const { page } = await open((await hostSite()).url);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: page.url(), display: "kStandalone" });
  const iconWidth = await page.evaluate(
    async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width,
    manifest.icons[0].url,
  );
  expect(iconWidth).toBe(512);
});
