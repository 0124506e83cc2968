// When to dim, sleep or shut down. Espruino never idles the ESP32, so deep sleep is the only rest.

import { isBatteryCalibrated, readBatteryVolts } from "../../hal/device/battery.js";
import { refreshDisplayControl, setIntensity } from "../../hal/device/display.js";
import { nowSeconds } from "../../hal/device/system.js";
import { lastActivityAt, sleepNote } from "./activity.js";
import { HEALTHY_UPTIME_MS, noteHealthyRun } from "./crashes.js";
import { attend, settle } from "./events.js";
import { reviveShaking } from "./shaking.js";

const enum IdleSeconds {
  Dim = 60,
  /** Woken by motion, and no key since: it may be in a bag. */
  SleepUnattended = 30,
}

export const enum Battery {
  FullVolts = 4.1,
  LowVolts = 3.55,
  /** Well above where the regulator drops out. */
  ShutdownVolts = 3.3,
  /** One low reading may be a dip under load. */
  ReadingsToShutDown = 3,
}

const HOUSEKEEPING_MS = 5000;

/** What housekeeping asks of the application. */
export interface Household {
  /** How long it may now be left alone before it sleeps; Infinity if it may not even dim. */
  patienceSeconds(): number;
  /** Called every few seconds. */
  tidy(): void;
  fallAsleep(): void;
}

export let batteryVolts: number | null = null;
let flatReadings = 0;
let household: Household;

function measureBattery(): void {
  batteryVolts = readBatteryVolts();
  const isFlat = isBatteryCalibrated() && batteryVolts && batteryVolts < Battery.ShutdownVolts;
  flatReadings = isFlat ? flatReadings + 1 : 0;
}

export function isBatteryFlat(): boolean {
  return flatReadings >= Battery.ReadingsToShutDown;
}

function keepHouse(): void {
  setTimeout(keepHouse, HOUSEKEEPING_MS);
  attend();
  measureBattery();
  const patienceSeconds = household.patienceSeconds();
  const idleSeconds = patienceSeconds < Infinity ? nowSeconds() - lastActivityAt : 0;
  const sleepSeconds = sleepNote.idleWakes ? IdleSeconds.SleepUnattended : patienceSeconds;
  if (isBatteryFlat() || idleSeconds >= sleepSeconds) return household.fallAsleep();
  if (idleSeconds >= IdleSeconds.Dim) setIntensity(0);
  attend();
  refreshDisplayControl();
  attend();
  reviveShaking();
  household.tidy();
  settle();
}

export function setUpHousekeeping(application: Household): void {
  household = application;
}

export function startHousekeeping(): void {
  measureBattery();
  setTimeout(keepHouse, HOUSEKEEPING_MS);
  setTimeout(noteHealthyRun, HEALTHY_UPTIME_MS);
}
