// The round's clock. It holds a deadline and counts no ticks, so a late timer costs no time.

import { signalTimeUp } from "../../hal/device/sound.js";
import { nowSeconds } from "../../hal/device/system.js";
import { setAlarm } from "../kernel/events.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { setSlot, slots } from "../kernel/slots.js";
import { play, Tune } from "../kernel/sound.js";

/** 0 while the sand is still. */
let runsOutAt = 0;
let secondsWhenStopped = 0;

export function isHourglassRunning(): boolean {
  return runsOutAt > 0;
}

/** Infinity with no limit. */
export function secondsLeft(): number {
  return runsOutAt ? Math.max(0, runsOutAt - nowSeconds()) : secondsWhenStopped;
}

/** The slot is empty for a full hourglass. */
export function saveHourglass(): void {
  const seconds = Math.ceil(secondsLeft());
  setSlot(Slot.Clock, seconds < rules.seconds ? "" + seconds : "");
}

function buzz(): void {
  play(Tune.Buzzer);
  signalTimeUp();
  runsOutAt = secondsWhenStopped = 0;
}

export function setHourglass(seconds: number): void {
  runsOutAt = 0;
  setAlarm(0, buzz);
  secondsWhenStopped = seconds;
  saveHourglass();
}

export function restoreHourglass(): void {
  secondsWhenStopped = slots[Slot.Clock] ? +slots[Slot.Clock] : rules.seconds;
}

export function startHourglass(): void {
  runsOutAt = nowSeconds() + secondsWhenStopped;
  setAlarm(runsOutAt, buzz);
}

export function stopHourglass(): void {
  setHourglass(secondsLeft());
}
