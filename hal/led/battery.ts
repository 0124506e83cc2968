// The LiPo cell, through a 1:2 divider.

import type { WiringConfig } from "./wiring-config.js";

const enum Volts {
  /** Twice the ADC's nominal 3.3 V. */
  FullScale = 6.6,
  /** The ADC reads 0 up to 142 mV (ESP-IDF's esp_adc_cal, at 11 dB). */
  Offset = 2 * 0.142,
  /** Where a wiring file's calibration, which is a plain ratio, is taken to be exact. */
  Calibrated = 3.9,
  /** No protected cell gives less than this, so the board is on USB alone. */
  LeastCell = 2.4,
}

let batteryPin: Pin;
let calibration: number | null = null;

export function isBatteryCalibrated(): boolean {
  return calibration !== null;
}

/** With no offset and no calibration. The true volts over these are the calibration. */
export function readRawBatteryVolts(): number {
  const sum =
    analogRead(batteryPin) +
    analogRead(batteryPin) +
    analogRead(batteryPin) +
    analogRead(batteryPin);
  return (sum / 4) * Volts.FullScale;
}

export function readBatteryVolts(): number | null {
  const gain = calibration ? calibration * (1 - Volts.Offset / Volts.Calibrated) : 1;
  const volts = readRawBatteryVolts() * gain + Volts.Offset;
  return volts < Volts.LeastCell ? null : volts;
}

export function setUpBattery(config: WiringConfig): void {
  batteryPin = Pin(config.pins.battery);
  calibration = config.batteryCalibration;
}
