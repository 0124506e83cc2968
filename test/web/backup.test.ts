// The page's two buttons for a backup.

import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { formatBackup, parseBackup } from "../../install/backup.js";
import { browserTest, hostSite } from "./browser.js";

async function offer({ page }, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Restore a backup" }).dispatchEvent("click"),
  ]);
  await chooser.setFiles({ name: "mine.json", mimeType: "", buffer: Buffer.from(text) });
}

async function agree(player) {
  const reloaded = player.page.waitForEvent("load");
  await player.page.getByRole("button", { name: "Replace them" }).click();
  await reloaded;
  await player.seeScreen("results");
}

const stored = ({ page }) => page.evaluate(() => ({ ...localStorage }));

browserTest("a backup carries all that the page keeps to another", {}, async ({ open }) => {
  const old = await open((await hostSite()).url);
  await old.startRound();
  await old.type("knife\n");
  await old.endRound();
  await old.page.evaluate(() => Object.assign(localStorage, { "boggle.later": "é", other: "1" }));
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    old.page.getByRole("button", { name: "Back up my scores" }).dispatchEvent("click"),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  const backup = parseBackup(text, "file");
  expect(Object.keys(backup.browser)).not.toContain("other");
  await old.page.close();

  // Another port is another origin, with storage of its own.
  const next = await open((await hostSite()).url);
  await next.page.evaluate(() => Object.assign(localStorage, { "boggle.own": "1", other: "2" }));
  const before = await stored(next);
  await offer(next, text.slice(0, 999));
  await next.seeText("#notices", "mine.json is damaged or cut short");
  await offer(next, text);
  await next.page.getByRole("button", { name: "Cancel" }).click();
  await offer(next, formatBackup({ ...backup, browser: { "boggle.big": "x".repeat(6e6) } }));
  await next.page.getByRole("button", { name: "Replace them" }).click();
  await next.seeText("#notices", "was not restored");
  expect(await stored(next)).toEqual(before);

  await offer(next, formatBackup({ ...backup, browser: {} }));
  await agree(next);
  expect(await stored(next)).toMatchObject({ "boggle.own": "1" });
  await offer(next, formatBackup({ ...backup, browser: { ...backup.browser, other: "3" } }));
  await agree(next);
  expect(await next.status()).toMatchObject({ best: 2, words: ["knife"] });
  expect(await stored(next)).toMatchObject({ "boggle.later": "é", other: "2" });
  expect(await stored(next)).not.toHaveProperty(["boggle.own"]);
});
