// A passive piezo on a PWM pin.

import { setUpTunes } from "../esp32/tunes.js";

let piezoPin: Pin;

function soundPiezo(hertz: number): void {
  if (hertz) analogWrite(piezoPin, 0.5, { freq: hertz });
  else digitalWrite(piezoPin, 0);
}

export function setUpPiezo(gpio: number): void {
  piezoPin = Pin(gpio);
  setUpTunes(soundPiezo);
}
