// The LED handheld's own parts, wired as a board description says.

import type { Wiring, Pins } from "../../hal/led/wiring.js";
import { Battery, gainCorrectedBy } from "../chips/battery.js";
import { type Button, wireButtons } from "../chips/buttons.js";
import type { Contact } from "../chips/contact.js";
import { DisplayChain } from "../chips/display-chain.js";
import { KeyMatrix } from "../chips/key-matrix.js";
import type { Bench, Key, Parts, SpiWires } from "./parts.js";

const UNCALIBRATED_ADC_GAIN = 1.04;

export class LedParts implements Parts {
  readonly display: DisplayChain;
  readonly keys: KeyMatrix;
  readonly battery: Battery;
  readonly pins: Pins;
  private readonly buttons: Record<Button, Contact>;

  constructor(wiring: Wiring, { gpio, clock, noise }: Bench, adcGain?: number) {
    const { pins, batteryCalibration } = wiring;
    const usualGain = batteryCalibration
      ? gainCorrectedBy(batteryCalibration)
      : UNCALIBRATED_ADC_GAIN;
    this.pins = pins;
    this.display = new DisplayChain(wiring, gpio, clock, noise);
    this.keys = new KeyMatrix(wiring, gpio, clock, noise);
    this.buttons = wireButtons(pins, gpio, clock, noise);
    this.battery = new Battery(adcGain ?? usualGain, noise);
  }

  setKey(key: Key, isDown: boolean): void {
    if (typeof key === "number") this.keys.press(key, isDown);
    else this.buttons[key].press(isDown);
  }

  transfer({ clock, data }: SpiWires, bytes: Uint8Array): undefined {
    const { displayClock, displayData } = this.pins;
    if (clock === displayClock && data === displayData) this.display.shiftIn(bytes);
  }

  /** The display's rail follows a pin, and so goes by itself. */
  powerOff(): void {}
}
