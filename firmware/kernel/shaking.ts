// Samples the accelerometer, but only while the screen has a use for a shake.

import { readAcceleration, sensorName, shakeThreshold } from "../../hal/device/motion.js";
import { detectShake, newShakeDetector, Shake, type ShakeDetector } from "../core/shake.js";
import { loadTask } from "./overlays.js";

let detector: ShakeDetector;
let onShake: () => void;
let isListening = false;
let sampleTimer: TimerId | undefined;

function takeSample(): void {
  if (!isListening || !sensorName()) {
    sampleTimer = undefined;
    detector.previous = null;
    detector.strokes = 0;
    return;
  }
  // A chain of timeouts: an interval would fire all its missed samples at once after a stall.
  sampleTimer = setTimeout(takeSample, Shake.SampleMs);
  const sample = readAcceleration();
  if (sample && detectShake(detector, sample)) onShake();
}

/** A shake that goes on from one listening screen to the next is still the same shake. */
export function listenForShakes(listens: boolean): void {
  isListening = listens;
  if (listens) sampleTimer = sampleTimer || setTimeout(takeSample, 1);
}

export function isStillShaking(): boolean {
  return detector.strokes > 0;
}

/** Looking for a sensor is slow, so it waits until a shake is wanted. */
export function reviveShaking(): void {
  if (!isListening) return;
  loadTask("sensor")();
  listenForShakes(true);
}

export function setUpShaking(listener: () => void): void {
  onShake = listener;
  detector = newShakeDetector(shakeThreshold);
}
