// The Shake button, and a real phone's motion.

import { byId } from "../shared/dom.js";
import type { Challenges } from "./challenges.js";
import type { Session } from "./session.js";
import { showsTiles } from "./view.js";

const GRAVITY_M_S2 = 9.8;
/** Motion beyond gravity that counts as a stroke. */
const STROKE_M_S2 = 8;
/** Each stroke shakes the device this long, so it takes several to convince the firmware. */
const STROKE_SECONDS = 0.3;
const STROKE_GAP_MS = 100;

/** iOS reports motion only to a page that has asked, from a click. */
function askForMotion(): void {
  const events = window.DeviceMotionEvent as { requestPermission?(): Promise<string> } | undefined;
  events?.requestPermission?.().catch(() => {});
}

export function connectShaking(session: Session, challenges: Challenges): void {
  const device = byId("device");
  let lastStrokeAt = -Infinity;

  byId("shake").addEventListener("click", () => {
    askForMotion();
    challenges.sparingChallenge(() => {
      device.dataset.motion = "shake";
      session.act(({ typist }) => typist.shake());
    });
  });
  device.addEventListener("animationend", () => delete device.dataset.motion);

  addEventListener("devicemotion", ({ accelerationIncludingGravity: felt }) => {
    const strength = Math.hypot(felt?.x ?? 0, felt?.y ?? 0, felt?.z ?? 0) - GRAVITY_M_S2;
    if (strength < STROKE_M_S2 || Date.now() - lastStrokeAt < STROKE_GAP_MS) return;
    // A jolt must not roll a friend's grid away, or a result that is being read.
    if (challenges.isWaiting || showsTiles()) return;
    lastStrokeAt = Date.now();
    session.act(() => session.machine.shake(STROKE_SECONDS));
  });
}
