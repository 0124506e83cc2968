// The accelerometer.

/** Null if there is none, or it has stopped answering. */
export declare function sensorName(): "LIS3DH" | "MPU-6050" | null;
/** X, Y and Z at indices 0, 2 and 4, or null if the sensor did not answer. */
export declare function readAcceleration(): Int8Array | null;
/** The swing that counts as a stroke of a shake, in the unit of `readAcceleration`. */
export declare const shakeThreshold: number;
/** Starts a sensor that has been reset, or plugged in, since the last call. */
export declare function reviveAccelerometer(): void;
