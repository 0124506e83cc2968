// The one description of how a handheld is wired. The installer, the simulator and the build
// guide all read it; a builder's `--wiring` file overrides it.

type Four<T> = [T, T, T, T];

/** GPIO numbers. */
export interface Pins {
  displayClock: number;
  displayData: number;
  displayLoad: number;
  /** High switches the display's 5 V rail on. */
  displayPower: number;
  sensorData: number;
  sensorClock: number;
  /** The accelerometer's INT1, active high. It wakes the device. */
  sensorInterrupt: number;
  /** A switch to 3.3 V, because a wake from several pins only knows "any high". */
  start: number;
  /** Switches to ground. */
  enter: number;
  back: number;
  keyRows: Four<number>;
  keyColumns: Four<number>;
  piezo: number;
  /** The middle of a 1:2 divider across the cell. */
  battery: number;
}

export const MODULE_PLACES = ["row1", "row2", "row3", "row4", "strip"] as const;

/**
 * A module of four 8×8 blocks, described by how it shows a picture meant for a plain FC-16 with
 * its input on the right. One mounted upside down is `reversed` with a `rotation` of 180.
 */
export interface DisplayModule {
  place: (typeof MODULE_PLACES)[number];
  /** The four blocks come out right to left. */
  reversed: boolean;
  /** Each block comes out mirrored left to right... */
  mirrored: boolean;
  /** ...and then turned clockwise by this many degrees. */
  rotation: 0 | 90 | 180 | 270;
}

export interface Wiring {
  pins: Pins;
  /** The cell (0 to 15, row by row) above the switch at `keyRows[i >> 2]`, `keyColumns[i & 3]`. */
  keyOrder: number[];
  /** The five modules along the chain, the one wired to the ESP32 first. */
  modules: DisplayModule[];
  /** True volts over volts read. Null until measured: the device then only warns of a flat cell. */
  batteryCalibration: number | null;
  /** The swing, gravity aside, that counts as one stroke of a shake. */
  shakeThresholdG: number;
  /**
   * Tells one wiring file from another, so that a new one overrides what the self-test saved.
   * Empty for a file whose age is unknown, which overrides nothing.
   */
  wiringId?: string;
}

export const DEFAULT_WIRING: Wiring = {
  pins: {
    displayClock: 18,
    displayData: 23,
    displayLoad: 5,
    displayPower: 2,
    sensorData: 21,
    sensorClock: 22,
    sensorInterrupt: 27,
    start: 4,
    enter: 34,
    back: 35,
    keyRows: [14, 15, 16, 17],
    keyColumns: [25, 26, 32, 33],
    piezo: 13,
    battery: 36,
  },
  keyOrder: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  modules: MODULE_PLACES.map((place) => ({ place, reversed: false, mirrored: false, rotation: 0 })),
  batteryCalibration: null,
  shakeThresholdG: 1,
};
