// What differs between the boards, as the rest of the simulator sees it.

import type { Battery } from "../chips/battery.js";
import type { Button } from "../chips/buttons.js";
import type { Gpio } from "../chips/gpio.js";
import type { Clock } from "../clock.js";
import type { Marks } from "../cyd/lettering.js";
import type { Noise } from "../noise.js";

/** A cell, 0 to 15 row by row, or a button. */
export type Key = number | Button;

export interface Bench {
  gpio: Gpio;
  clock: Clock;
  noise: Noise;
}

/** GPIO numbers. */
export interface SpiWires {
  clock: number;
  data: number;
  reply: number;
}

export interface Display {
  /** Set when the picture may have changed; whoever reports frames clears it. */
  hasChanged: boolean;
  readonly currentMa: number;
}

export interface Parts {
  readonly display: Display;
  readonly battery: Battery | null;
  readonly pins: {
    sensorData: number;
    sensorClock: number;
    sensorInterrupt?: number;
    piezo: number;
    battery?: number;
  };
  setKey(key: Key, isDown: boolean): void;
  /** Gives what comes back meanwhile, if anything does. */
  transfer(wires: SpiWires, bytes: Uint8Array, marks?: Marks): Uint8Array | undefined;
  /** The supply has gone. */
  powerOff(): void;
}
