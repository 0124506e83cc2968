// For the tests and the README's picture: a page whose time passes only when it is told to, so that
// a slow machine changes nothing. Playwright's own clock cannot do it, as that runs in every frame
// and needs built-ins which the firmware's frame has lost.

import type { BrowserContext, Page } from "playwright-core";

interface HeldClock {
  /** Settles once the page has had a frame at the new time. */
  passTime?: (durationMs: number) => Promise<unknown>;
}

/** Runs in each page, before its own scripts. */
export function holdThisClock(): void {
  if (window !== top) return;
  const nextFrame = requestAnimationFrame.bind(window);
  let nowMs = Date.now();
  Date.now = () => nowMs;
  (window as HeldClock).passTime = (durationMs) => {
    nowMs += durationMs;
    return new Promise(nextFrame);
  };
}

export async function holdClock(context: BrowserContext): Promise<void> {
  await context.addInitScript(holdThisClock);
}

/** In one jump, as in a tab that was frozen. */
export async function passTime(page: Page, durationMs: number): Promise<void> {
  await page.evaluate((ms) => (window as HeldClock).passTime?.(ms), durationMs);
}
