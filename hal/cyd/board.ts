// The ESP32-2432S028R, or "Cheap Yellow Display": its pins, and what differs from one to the next.

export const enum Gpio {
  TftClock = 14,
  TftData = 13,
  TftReply = 12,
  TftSelect = 15,
  /** Low for a command, high for its data. */
  TftCommand = 2,
  Backlight = 21,
  TouchClock = 25,
  TouchData = 32,
  TouchReply = 39,
  TouchSelect = 33,
  /** PENIRQ: low while the screen is touched. */
  Touched = 36,
  Speaker = 26,
  /** The empty card slot's data pin, which lends the speaker its PWM. */
  SpareForTone = 23,
  /** Socket CN1. */
  SensorData = 22,
  SensorClock = 27,
  /** The lamp on the back, which is lit while they are low. */
  LampRed = 4,
  LampGreen = 16,
  LampBlue = 17,
  BootButton = 0,
  /** The light sensor, read only for its noise. */
  Light = 34,
}

/** Bits of MADCTL, which the ILI9341 and the ST7789 share. */
export const enum Access {
  MirrorY = 0x80,
  MirrorX = 0x40,
  /** For a controller with 320 columns, such as the ILI9342. It also swaps the two mirrors. */
  SwapAxes = 0x20,
  BlueFirst = 0x08,
}

/** A pixel's x or y from the touch controller's two readings: (a × A + b × B + offset) / `Scale`. */
export type TouchAxis = [a: number, b: number, offset: number];

export type SetUp = [access: number, isLit: number, x: TouchAxis, y: TouchAxis];

export const enum SetUpText {
  /** The set-up pages hold this, and then a `SetUp` as JSON. */
  Prefix = "cyd 1 ",
  /** Until it is calibrated: an ILI9341, and readings that span 200 to 3,900 of 4,096. */
  Usual = "[72,0,[0,-266,64752],[354,0,-4425]]",
}

export const enum TouchFit {
  ScaleBits = 8,
  Scale = 1 << ScaleBits,
}
