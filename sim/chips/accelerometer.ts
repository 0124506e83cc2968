// What the two accelerometers share: a register file on I2C, a sample clock and a high-pass filter.

import type { Clock } from "../clock.js";
import type { Noise } from "../noise.js";
import type { Level } from "./gpio.js";
import type { Acceleration, Motion } from "./motion.js";

export type AccelerometerName = "LIS3DH" | "MPU-6050";

export interface Surroundings {
  clock: Clock;
  noise: Noise;
  motion: Motion;
  /** The interrupt pin may have changed. */
  onInterrupt: () => void;
}

const NOISE_PEAK_G = 0.025;

export function toInt16(counts: number): number {
  return Math.max(-32768, Math.min(32767, Math.round(counts)));
}

export abstract class Accelerometer {
  abstract readonly address: number;
  protected readonly registers = new Uint8Array(128);
  /** The slow part of the signal, which the high-pass filter subtracts. */
  protected baseline: Acceleration = [0, 0, 0];
  private pointer = 0;
  private latest: Acceleration = [0, 0, 0];
  private latestMs = NaN;
  private tickHz = 0;
  private stopTicking: () => void = () => {};

  constructor(private readonly surroundings: Surroundings) {}

  abstract get interruptLevel(): Level;
  abstract get currentMa(): number;
  /** 0 while powered down. */
  protected abstract get sampleHz(): number;
  /** Whether every sample matters. If not, only those that get read are computed. */
  protected abstract get isDetecting(): boolean;
  protected abstract detect(sample: Acceleration): void;
  protected abstract resetRegisters(): void;
  protected abstract readRegister(register: number): number;
  protected abstract writeRegister(register: number, value: number): void;
  protected abstract nextPointer(pointer: number): number;

  /** Only a loss of power resets the chip: it outlives the ESP32's reboots. */
  powerCycle(): void {
    this.registers.fill(0);
    this.resetRegisters();
    this.baseline = [0, 0, 0];
    this.latest = [0, 0, 0];
    this.retime();
  }

  /** An I2C write: a register's address, then any data. */
  write(bytes: Uint8Array): void {
    this.pointer = bytes[0];
    for (let index = 1; index < bytes.length; index++) {
      this.writeRegister(this.pointer & 0x7f, bytes[index]);
      this.pointer = this.nextPointer(this.pointer);
    }
    this.retime();
    this.surroundings.onInterrupt();
  }

  read(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let index = 0; index < length; index++) {
      bytes[index] = this.readRegister(this.pointer & 0x7f);
      this.pointer = this.nextPointer(this.pointer);
    }
    this.surroundings.onInterrupt();
    return bytes;
  }

  protected get nowMs(): number {
    return this.surroundings.clock.nowMs;
  }

  /** The last sample that the chip took. */
  protected sample(): Acceleration {
    if (!this.sampleHz) return this.latest;
    const { clock, motion, noise } = this.surroundings;
    const periodMs = 1000 / this.sampleHz;
    const atMs = Math.floor(clock.nowMs / periodMs + 1e-6) * periodMs;
    if (atMs !== this.latestMs) {
      this.latestMs = atMs;
      this.latest = [...motion.at(atMs)];
      for (let axis = 0; axis < 3; axis++) this.latest[axis] += noise.around(NOISE_PEAK_G);
    }
    return this.latest;
  }

  /** Lets the baseline follow a sample, as a first-order filter with this corner does. */
  protected settle(sample: Acceleration, cornerHz: number): void {
    const share = 1 - Math.exp((-2 * Math.PI * cornerHz) / this.sampleHz);
    sample.forEach((g, axis) => (this.baseline[axis] += share * (g - this.baseline[axis])));
  }

  private retime(): void {
    const tickHz = this.isDetecting ? this.sampleHz : 0;
    if (tickHz === this.tickHz) return;
    this.tickHz = tickHz;
    this.stopTicking();
    if (tickHz) this.awaitSample();
  }

  private awaitSample(): void {
    this.stopTicking = this.surroundings.clock.after(1000 / this.tickHz, () => {
      this.awaitSample();
      const before = this.interruptLevel;
      this.detect(this.sample());
      if (this.interruptLevel !== before) this.surroundings.onInterrupt();
    });
  }
}
