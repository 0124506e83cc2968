// A number typed on the digits: with one press if that is enough, or else ended by ENTER. BACK rubs
// out a digit, and with none typed gives up.

import { drawStrip } from "../../../../hal/led/display.js";
import { Mark } from "../../../art/formats.js";
import { play, Tune } from "../../../kernel/sound.js";
import { Input, type InputHandler } from "../../../kernel/events.js";
import { asButton, digitOf, drawDigitPad } from "./digit-pad.js";

/** ENTER with nothing typed takes `offered`. Giving up gives 0. */
export function askForNumber(
  label: string,
  offered: number,
  highest: number,
  take: (number: number) => void,
): InputHandler {
  const isOneDigit = highest < 10;
  let typed = 0;
  const draw = (note: string): void => drawStrip(note, (typed || offered) + "_");

  drawDigitPad(+isOneDigit, highest);
  draw(label);
  return (input) => {
    const button = asButton(input);
    if (button === Input.Enter) return take(typed || offered);
    if (button === Input.Back && !typed) return take(0);
    if (button !== Input.Back && digitOf(input) < 0) return;
    const wanted = button === Input.Back ? (typed / 10) | 0 : typed * 10 + digitOf(input);
    const isRefused = wanted > highest || (!wanted && !typed);
    if (!isRefused) typed = wanted;
    play(isRefused ? Tune.Refused : Tune.Click);
    draw(isRefused ? Mark.Cross : label);
    if (isOneDigit && typed) take(typed);
  };
}
