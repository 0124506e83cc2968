// The ESP32 and what every board has, wired to one board's own parts.

import type { BoardName } from "../hal/board-names.js";
import { DEFAULT_WIRING, type Wiring } from "../hal/led/wiring.js";
import { RestoreFlag, SaveArea, SetUpArea } from "../hal/terms.js";
import { CydParts, type CydVariant } from "./boards/cyd.js";
import { LedParts } from "./boards/led.js";
import type { Parts } from "./boards/parts.js";
import type { Accelerometer, AccelerometerName } from "./chips/accelerometer.js";
import { Gpio } from "./chips/gpio.js";
import { Lis3dh } from "./chips/lis3dh.js";
import { Motion } from "./chips/motion.js";
import { Mpu6050 } from "./chips/mpu6050.js";
import { NorFlash } from "./chips/nor-flash.js";
import { Piezo } from "./chips/piezo.js";
import { Rtc } from "./chips/rtc.js";
import { Clock } from "./clock.js";
import type { Events } from "./events.js";
import { Noise } from "./noise.js";

export interface CircuitOptions {
  /** "led" unless given. */
  boardName?: BoardName;
  /** The parts that a touch board was made with. */
  variant?: CydVariant;
  /** How an LED handheld is physically wired, whatever the firmware has been told. */
  wiring?: Wiring;
  seed?: number;
  /** An LIS3DH unless given. */
  accelerometer?: AccelerometerName | null;
  /** The ADC's slope over the nominal one. Unless given, what the board's calibration corrects, or 1.04. */
  adcGain?: number;
}

export class Circuit {
  readonly clock = new Clock();
  readonly motion = new Motion(this.clock);
  readonly noise: Noise;
  readonly gpio: Gpio;
  readonly rtc: Rtc;
  readonly parts: Parts;
  readonly piezo: Piezo;
  readonly flash: NorFlash;
  readonly trialFlash: NorFlash;
  readonly setUpFlash: NorFlash;
  readonly flagFlash: NorFlash;
  sensor: Accelerometer | null = null;
  isI2cStuck = false;

  constructor(options: CircuitOptions, events: Events, cutPower: () => void) {
    const { wiring = DEFAULT_WIRING, seed = 1, accelerometer = "LIS3DH" } = options;
    this.noise = new Noise(seed);
    this.gpio = new Gpio(this.noise);
    this.rtc = new Rtc(this.gpio, seed);
    this.parts =
      options.boardName === "cyd"
        ? new CydParts(options.variant ?? {}, this)
        : new LedParts(wiring, this, options.adcGain);
    const { pins } = this.parts;
    this.piezo = new Piezo(this.gpio.pads[pins.piezo], (toneHz) => events.emit("tone", toneHz));
    this.flash = new NorFlash(
      SaveArea.Address,
      this.noise,
      (change) => events.emit("flash", change),
      cutPower,
    );
    this.trialFlash = new NorFlash(SaveArea.TrialAddress, this.noise, () => {}, cutPower);
    this.setUpFlash = new NorFlash(
      SetUpArea.Address,
      this.noise,
      () => {},
      cutPower,
      SetUpArea.Bytes,
    );
    this.flagFlash = new NorFlash(
      RestoreFlag.Address,
      this.noise,
      () => {},
      cutPower,
      SaveArea.PageBytes,
    );

    if (pins.sensorInterrupt !== undefined) {
      const interrupt = this.gpio.pads[pins.sensorInterrupt];
      interrupt.outside = () => this.sensor?.interruptLevel;
      interrupt.weakPull = 0;
    }
    this.plugSensor(accelerometer);
  }

  plugSensor(name: AccelerometerName | null): void {
    const { clock, noise, motion } = this;
    const surroundings = { clock, noise, motion, onInterrupt: () => this.gpio.onLevels() };
    this.sensor?.powerCycle();
    this.sensor = name && new { LIS3DH: Lis3dh, "MPU-6050": Mpu6050 }[name](surroundings);
    this.sensor?.powerCycle();
    this.gpio.onLevels();
  }
}
