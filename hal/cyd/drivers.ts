// The "Cheap Yellow Display".

export * from "../esp32/drivers.js";
export * from "./absent.js";
export * from "./backlight.js";
export * from "./life-cycle.js";
export * from "./notices.js";
export * from "./own-letters.js";
export * from "./touch.js";
export { refreshDisplayControl } from "./tft.js";
