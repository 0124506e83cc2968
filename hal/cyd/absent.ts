// What the device interface asks for, and this board has no need of.

/** There is no cell. */
export function readBatteryVolts(): null {
  return null;
}

export function isBatteryCalibrated(): boolean {
  return false;
}

export function drawFlatBattery(): void {}

/** The screen is lit at every boot, since motion never wakes this board. */
export function powerUpDisplay(onLit: () => void): void {
  setTimeout(onLit, 0);
}

/** Each picture is sent as it is drawn. */
export function flushDisplay(): void {}
