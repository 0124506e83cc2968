// boggle.trial()

import { isTrial, restartInTrial } from "../../hal/device/saves.js";
import { countJsVars } from "../../hal/device/system.js";
import type { Trial } from "./api.js";
import { injectInput } from "../kernel/events.js";
import { prolongTrial } from "../kernel/trial.js";

function press(keys: number[]): number {
  let peak = countJsVars().usage;
  for (const key of isTrial ? keys : []) {
    injectInput(key);
    peak = Math.max(peak, countJsVars().usage);
  }
  return peak;
}

export default function trial(): Trial {
  if (isTrial) prolongTrial();
  return { isOn: isTrial, restart: (keepsItsSaves) => restartInTrial(keepsItsSaves), press };
}
