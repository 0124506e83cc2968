// Unlike Playwright's Chromium, Firefox really hides a tab.

import { expect, test } from "vitest";
import { findFirefox, NO_FIREFOX } from "../../tools/find-chromium.js";
import { holdThisClock } from "../../tools/held-clock.js";
import { GRID, hostSite } from "./browser.js";
import { launchFirefox } from "./firefox.js";

const executablePath = findFirefox();

test("a round in Firefox, typed and dragged, which runs out in a background tab", async ({
  skip,
}) => {
  if (!executablePath) skip(NO_FIREFOX);
  const firefox = await launchFirefox(executablePath);
  const poll = (code) => expect.poll(() => firefox.evaluate(code), { timeout: 60_000 });
  const textOf = (selector) => poll(`document.querySelector("${selector}")?.textContent`);
  const centreOf = async (cell) => {
    const box = `JSON.stringify(document.querySelectorAll("#cells .block")[${cell}].getBoundingClientRect())`;
    const { x, y, width } = JSON.parse(await firefox.evaluate(box));
    return { x: Math.round(x + width / 2), y: Math.round(y + width / 2) };
  };
  await firefox.beforeEachPage(holdThisClock);
  await firefox.goTo(`${(await hostSite()).url}#grid=${GRID}`);
  await textOf("dialog").toContain("You have been challenged");
  await firefox.type("\n");
  await textOf("#hint").toContain("START shows the letters");
  await firefox.type(" knife\n");
  await firefox.drag(await Promise.all([5, 8, 13].map(centreOf)));
  await firefox.evaluate("passTime(5000)");
  await textOf("#report-title").toBe("Score 3 · 2 words");

  await firefox.newTab();
  await poll("document.visibilityState").toBe("hidden");
  // Not awaited: a hidden tab may never have the frame that this waits for.
  await firefox.evaluate("void passTime(95_000)");
  await textOf("#report").toContain("Keep looking");
  await firefox.reload();
  await textOf("#report-title").toContain("best 3");
  expect(firefox.errors).toEqual([]);
});
