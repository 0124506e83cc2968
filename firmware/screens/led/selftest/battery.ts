// The cell's voltage, and its calibration against the builder's multimeter.

import { readBatteryVolts } from "../../../../hal/device/battery.js";
import { drawStrip } from "../../../../hal/led/display.js";
import { readRawBatteryVolts } from "../../../../hal/led/battery.js";
import { Mark } from "../../../art/formats.js";
import { after, Input } from "../../../kernel/events.js";
import { Battery } from "../../../kernel/power.js";
import { asButton, digitOf, drawDigitPad } from "../parts/digit-pad.js";
import { beep, fail, listen, pass, tell, wiring, withDecimals } from "./session.js";

/** A full cell, read 10% high. */
const HIGHEST_VOLTS = 4.65;

/** What a wiring file accepts. */
const enum Calibration {
  Lowest = 0.7,
  Highest = 1.4,
}

const READINGS = 4;

/** Without any calibration; 0 with no cell. */
function readRawVolts(): number {
  if (!readBatteryVolts()) return 0;
  let sum = 0;
  for (let reading = 0; reading < READINGS; reading++) sum = sum + readRawBatteryVolts();
  return sum / READINGS;
}

export function checkBattery(next: () => void): void {
  const rawVolts = readRawVolts();
  const volts = readBatteryVolts() ?? 0;
  const pin = "D" + wiring.pins.battery;
  const reading = "battery: " + withDecimals(volts, 2) + " V";
  after(0, next);
  if (!volts) return tell("battery: no cell on " + pin);
  if (volts < Battery.ShutdownVolts || volts > HIGHEST_VOLTS) {
    fail("BATT", reading + ". Check the charge, and the divider on " + pin);
  } else {
    pass(reading);
  }
  tell("batteryCalibration is your multimeter's volts / " + withDecimals(rawVolts, 3));
}

export function calibrateBattery(next: () => void): void {
  if (!readRawVolts()) return next();
  let digits = "";

  function draw(note: string): void {
    const padded = digits + "___";
    drawStrip(note + padded[0] + "." + padded.substr(1, 2) + " V");
  }

  function submit(): boolean {
    const calibration = +digits / 100 / readRawVolts();
    if (calibration < Calibration.Lowest || calibration > Calibration.Highest) return false;
    wiring.batteryCalibration = +withDecimals(calibration, 3);
    return true;
  }

  tell("Measure the cell. Key in its volts, 392 for 3.92, then ENTER. ENTER alone skips this.");
  drawDigitPad(0, 9);
  draw("");
  listen((input) => {
    const button = asButton(input);
    if (button === Input.Enter && (!digits || submit())) return next();
    const isDigit = digitOf(input) >= 0 && digits.length < 3;
    if (isDigit) digits = digits + digitOf(input);
    else if (button === Input.Back || button === Input.Enter) digits = "";
    beep(isDigit || button === Input.Back);
    draw(button === Input.Enter ? Mark.Cross : "");
  });
}
