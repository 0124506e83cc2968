// The speaker's amplifier, on D26.
//
// Espruino gives that pin to its DAC, and will not put PWM on it. So the tone is made for a spare
// pin, and the GPIO matrix is told to send the same signal to D26.

import { Gpio } from "./board.js";

const enum Route {
  /** GPIO_FUNC0_OUT_SEL_CFG_REG. Each pin's names the signal that drives it. */
  First = 0x3ff44530,
  Spare = First + 4 * Gpio.SpareForTone,
  Speaker = First + 4 * Gpio.Speaker,
}

const enum Pulse {
  /** The amplifier shares the display's regulator, and a square wave could brown the board out. */
  Duty = 0.06,
}

export function soundSpeaker(hertz: number): void {
  // This takes the pin back from the PWM.
  if (!hertz) return digitalWrite(Pin(Gpio.Speaker), 0);
  analogWrite(Pin(Gpio.SpareForTone), Pulse.Duty, { freq: hertz });
  poke32(Route.Speaker, peek32(Route.Spare));
}
