// The touch controller, on software SPI as in Espruino's own build for this board.

import { Gpio } from "./board.js";

/** Where each result's top seven bits come in the reply: a step of under three pixels. */
const enum Reply {
  Z1 = 1,
  Z2 = 3,
  A = 7,
  B = 9,
  SecondA = 11,
  SecondB = 13,
}

const enum Limit {
  /** Z2 less Z1, which grows as the finger lightens. */
  Lightness = 115,
  /** Between the two readings of both axes. They part as the finger lands or lifts. */
  DriftSquared = 9,
  /** With no chip on the bus, every bit is the same. */
  FullScale = 127,
}

/** The last firm touch, each from 0 to 254. A is the chip's Y, and B its X. */
export let touchA = 0;
export let touchB = 0;
export let touchedPin: Pin;
let touchSelect: Pin;
let touchBus: SoftwareSpi;
let questions: Uint8Array;

/** False, and the readings stay as they were, unless the touch is firm and steady. */
export function readTouch(): boolean {
  const reply = touchBus.send(questions, touchSelect);
  const a = reply[Reply.A];
  const b = reply[Reply.B];
  const driftA = reply[Reply.SecondA] - a;
  const driftB = reply[Reply.SecondB] - b;
  if (driftA * driftA + driftB * driftB > Limit.DriftSquared) return false;
  if (reply[Reply.Z2] - reply[Reply.Z1] > Limit.Lightness || !(a % Limit.FullScale)) return false;
  touchA = a + a + driftA;
  touchB = b + b + driftB;
  return true;
}

export function setUpXpt2046(): void {
  touchedPin = Pin(Gpio.Touched);
  touchSelect = Pin(Gpio.TouchSelect);
  // Z1, Z2, one reading to settle, and then A and B twice. The last turns PENIRQ back on.
  questions = new Uint8Array([0xb1, 0, 0xc1, 0, 0x91, 0, 0x91, 0, 0xd1, 0, 0x91, 0, 0xd0, 0, 0]);
  digitalWrite(touchSelect, 1);
  digitalWrite(Pin(Gpio.TouchClock), 0);
  touchBus = new SPI();
  touchBus.setup({
    sck: Pin(Gpio.TouchClock),
    mosi: Pin(Gpio.TouchData),
    miso: Pin(Gpio.TouchReply),
  });
  // A restart may have cut a reading short, with PENIRQ still off.
  readTouch();
}
