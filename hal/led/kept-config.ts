// The wiring in force: the one in the set-up pages, unless a wiring file has come since.

import { readFile } from "../esp32/files.js";
import { readSetUp, writeSetUp } from "../esp32/set-up-pages.js";
import type { WiringConfig } from "./wiring-config.js";

/** The board and the format's version, before a `WiringConfig` in JSON. */
const enum Saved {
  Tag = "led1",
}

export function saveBoardConfig(config: WiringConfig): void {
  writeSetUp(Saved.Tag + JSON.stringify(config));
}

/** Drivers keep what they need from this; the rest is too large to stay in RAM. */
export function readWiringConfig(): WiringConfig {
  const installed = JSON.parse(readFile("board.json")) as WiringConfig;
  const saved = JSON.parse(readSetUp(Saved.Tag) || "null") as WiringConfig | null;
  if (saved && (!installed.wiringId || installed.wiringId === saved.wiringId)) return saved;
  // An image replaces all of Storage, so the owner's file is copied to where it outlives one.
  if (installed.wiringId !== undefined) saveBoardConfig(installed);
  return installed;
}
