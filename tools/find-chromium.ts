// The browsers that the tests and the README's picture use.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first starts, and opens a page, in about half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];

export const NO_CHROMIUM = "no Chromium was found: put it on PATH, or name it in CHROMIUM_BIN";

export const NO_FIREFOX = "no Firefox was found: put it on PATH, or name it in FIREFOX_BIN";

/** The browser that the variable names, or else the first on PATH, or else null. */
function findBrowser(variable: string, named: string | undefined, names: string[]): string | null {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const found = (named ? [named, ...onPath(named)] : names.flatMap(onPath)).find(existsSync);
  if (named && !found) {
    throw new Error(`${variable} names ${named}, which does not exist. Correct or unset it.`);
  }
  return found ?? null;
}

export const findChromium = (named = process.env.CHROMIUM_BIN): string | null =>
  findBrowser("CHROMIUM_BIN", named, NAMES);

export const findFirefox = (named = process.env.FIREFOX_BIN): string | null =>
  findBrowser("FIREFOX_BIN", named, ["firefox-esr", "firefox", "firefox.exe"]);
