// The cell, on a board that has one.

/** Null with no cell. */
export declare function readBatteryVolts(): number | null;
/** If not, readings are up to 10% off. */
export declare function isBatteryCalibrated(): boolean;
