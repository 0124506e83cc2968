// The wiring in force: the one that the self-test saved, unless a wiring file has come since.

import { readFile } from "../esp32/files.js";
import { readSetUp, writeSetUp } from "../esp32/set-up-pages.js";
import type { WiringConfig } from "./wiring-config.js";

/** The board and the format's version, before a `WiringConfig` in JSON. */
const enum Saved {
  Tag = "led1",
}

/** Drivers keep what they need from this; the rest is too large to stay in RAM. */
export function readWiringConfig(): WiringConfig {
  const installed = JSON.parse(readFile("board.json")) as WiringConfig;
  const text = readSetUp(Saved.Tag);
  if (!text) return installed;
  const saved = JSON.parse(text) as WiringConfig;
  return installed.wiringId && installed.wiringId !== saved.wiringId ? installed : saved;
}

export function saveBoardConfig(config: WiringConfig): void {
  writeSetUp(Saved.Tag + JSON.stringify(config));
}
