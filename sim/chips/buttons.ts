import type { Pins } from "../../hal/led/wiring.js";
import type { Clock } from "../clock.js";
import type { Noise } from "../noise.js";
import { Contact } from "./contact.js";
import type { Gpio, Level } from "./gpio.js";

export const BUTTONS = ["start", "enter", "back"] as const;
export type Button = (typeof BUTTONS)[number];

/** START closes to 3.3 V and the others to ground, each against a 10 kΩ resistor. */
export function wireButtons(
  pins: Pins,
  gpio: Gpio,
  clock: Clock,
  noise: Noise,
): Record<Button, Contact> {
  const wire = (pin: number, closed: Level, open: Level): Contact => {
    const contact = new Contact(clock, noise, () => gpio.onLevels());
    gpio.pads[pin].outside = () => (contact.isClosed ? closed : open);
    return contact;
  };
  return {
    start: wire(pins.start, 1, 0),
    enter: wire(pins.enter, 0, 1),
    back: wire(pins.back, 0, 1),
  };
}
