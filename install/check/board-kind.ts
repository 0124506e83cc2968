// Whether the installed firmware is this board's. Neither display can be read back, but a touch
// board's touch chip can.

import type { Status } from "../../firmware/console/api.js";
import { Gpio } from "../../hal/cyd/board.js";
import type { BoardConsole } from "../board-console.js";
import { Failure } from "../failure.js";
import { WIRING_NAME } from "../storage.js";
import type { StepResult } from "./findings.js";
import type { Manifest } from "./inspection.js";

/** The XPT2046's two pressure readings, each followed by room for its answer. */
const QUESTION = [0xb1, 0, 0, 0xc0, 0, 0];
/** A pin that floats passes one time in eight. */
const ASKINGS = 8;

/** An answer is a zero bit and then the reading. Z2 is above Z1, touched or not. */
function isAnswer(reply: number[]): boolean {
  const [z1, z2] = [1, 4].map((at) => (reply[at] << 8) | reply[at + 1]);
  return z1 < z2 && z2 < 0x8000;
}

/** On a handheld these pins belong to the keypad, so they are let go at once. Restart afterwards. */
async function hasTouchChip(board: BoardConsole): Promise<boolean> {
  const [clock, data, select] = [Gpio.TouchClock, Gpio.TouchData, Gpio.TouchSelect].map(
    (gpio) => `Pin(${gpio})`,
  );
  const setModes = (mode: string): string =>
    `[${clock},${data},${select}].forEach(function(pin){pinMode(pin,"${mode}")});`;
  const replies = await board.evaluate<number[][]>(
    `(function(bus,replies){${setModes("output")}digitalWrite(${select},1);digitalWrite(${clock},0);` +
      `bus.setup({sck:${clock},mosi:${data},miso:Pin(${Gpio.TouchReply})});` +
      `while(replies.length<${ASKINGS})` +
      `replies.push(JSON.parse("["+bus.send(new Uint8Array([${QUESTION.join()}]),${select}).join()+"]"));` +
      `${setModes("input_pullup")}return replies})(new SPI(),[])`,
  );
  return replies.every(isAnswer);
}

export async function inspectBoardKind(
  board: BoardConsole,
  manifest: Manifest,
  { accelerometer }: Status,
): Promise<StepResult> {
  if (!(WIRING_NAME in manifest)) {
    if (await hasTouchChip(board)) return "a touch board, with its own firmware";
    throw new Failure(
      "isNoTouchBoard",
      "This has the touch board's firmware, but no touch chip answers. " +
        "For an LED handheld, run boggle flash --board led.",
    );
  }
  // A sensor that answers on the handheld's pins settles it, and may itself drive one of these.
  if (accelerometer || !(await hasTouchChip(board)))
    return "no touch board, so the LED firmware suits";
  throw new Failure(
    "isTouchBoard",
    "This is a Cheap Yellow Display, since its touch chip answers, but it has the LED handheld's " +
      "firmware. Run boggle flash --board cyd.",
  );
}
