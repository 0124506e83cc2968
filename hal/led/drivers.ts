// The LED handheld.

export * from "../esp32/drivers.js";
export * from "./absent.js";
export * from "./battery.js";
export * from "./display.js";
export * from "./keys.js";
export * from "./life-cycle.js";
export * from "./notices.js";
