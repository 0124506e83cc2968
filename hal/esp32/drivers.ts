// What every ESP32 board has.

export * from "./accelerometer.js";
export * from "./dictionary.js";
export * from "./entropy.js";
export * from "./files.js";
export * from "./native.js";
export * from "./network.js";
export * from "./radios.js";
export * from "./restoring.js";
export * from "./retained.js";
export * from "./save-flash.js";
export * from "./system.js";
export * from "./tunes.js";
