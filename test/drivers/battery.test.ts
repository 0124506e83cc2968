// The ESP32's ADC reads 0 up to 142 mV, which is 0.28 V of the cell.

import { expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { Device } from "../support/device.js";

const OFFSET_VOLTS = 2 * 0.142;

function atVolts(volts, adcGain, batteryCalibration = null) {
  const device = new Device({ adcGain, wiring: { ...DEFAULT_WIRING, batteryCalibration } });
  device.machine.battery = volts;
  return device.wait(5);
}

const errorVolts = (device) => Math.abs(device.status.batteryVolts - device.machine.battery);

test.each([3.4, 3.8, 4.2])("with no calibration, a typical ADC reads %f V as it is", (volts) => {
  expect(errorVolts(atVolts(volts, 1))).toBeLessThan(0.02);
});

test("LOW BAT shows near the end, and not at half charge", () => {
  expect(atVolts(3.75, 1).pages()).not.toContain("LOW BAT");
  expect(atVolts(3.5, 1).pages()).toContain("LOW BAT");
});

test.each([
  [0.9, 3.7],
  [1, 3.9],
  [1.1, 4.2],
])("a calibration is still true volts over raw volts: gain %f, made at %f V", (adcGain, madeAt) => {
  const calibration = madeAt / ((madeAt - OFFSET_VOLTS) * adcGain);
  for (const volts of [3.4, madeAt, 4.2]) {
    expect(errorVolts(atVolts(volts, adcGain, calibration))).toBeLessThan(0.04);
  }
});
