// The touch board's set-up; docs/cyd.md is its manual. Crosses calibrate the touch, and then four
// questions put the picture right. Nothing is kept until the last has been answered.

import { Access, type TouchAxis, TouchFit } from "../../../hal/cyd/board.js";
import { applySetUp } from "../../../hal/cyd/life-cycle.js";
import { fillBox } from "../../../hal/cyd/paint.js";
import { loadSetUp, savedSetUp, saveSetUp } from "../../../hal/cyd/set-up.js";
import { sensorName } from "../../../hal/device/motion.js";
import { playNotes } from "../../../hal/device/sound.js";
import { findAccelerometer } from "../../../hal/esp32/accelerometer.js";
import { Colour, Layout } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import type { Language } from "../../core/language.js";
import { chooseFirstLanguage } from "../../game/moves.js";
import { hasSettings } from "../../game/queries.js";
import { continueGame, suspendGame } from "../../game/upkeep.js";
import { noteActivity } from "../../kernel/activity.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { Tune } from "../../kernel/sound.js";
import { showGame } from "../router.js";
import { askLanguage } from "./parts/languages.js";
import { drawBar, drawLine, drawParagraph, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";
import { calibrateTouch } from "./selftest/calibration.js";

const enum Top {
  Question = 70,
  Square = 130,
  Sensor = 250,
}

const SQUARE_PIXELS = 80;
/** No text has this number. */
const NO_QUESTION = 0;

const setUp = loadSetUp();
let question: number = NO_QUESTION;
/** While the language is asked for. */
let languageAt: ((cell: number) => Language) | null = null;

function ask(next: Text): void {
  question = next;
  applySetUp(setUp);
  startScreen(
    say(Text.Picture) +
      " " +
      (next - Text.AskMirror + 1) +
      "/" +
      (Text.AskRed - Text.AskMirror + 1),
  );
  drawParagraph(say(next), Top.Question);
  if (next === Text.AskRed) {
    fillBox(
      Colour.Red,
      (Layout.Width - SQUARE_PIXELS) / 2,
      Top.Square,
      SQUARE_PIXELS,
      SQUARE_PIXELS,
    );
  }
  if (sensorName()) drawLine(say(Text.SensorFound), Top.Sensor, Colour.Green);
  drawBar(Text.No, Text.Redo, Text.Yes);
}

function leave(): void {
  applySetUp(loadSetUp());
  continueGame();
  showGame();
}

function onCalibrated(x: TouchAxis, y: TouchAxis): void {
  setUp[2] = x;
  setUp[3] = y;
  applySetUp(setUp);
  findAccelerometer();
  console.log("ok   touch: calibrated");
  console.log("     accelerometer: " + (sensorName() || "none on CN1, so only Play rolls"));
  console.log("     tone: listen for a fanfare, if a speaker is plugged in");
  playNotes(Tune.Fanfare);
  if (hasSettings()) ask(Text.AskMirror);
  else languageAt = askLanguage();
}

function swapAxes(): void {
  setUp[0] ^= Access.SwapAxes;
  applySetUp(setUp);
}

function calibrate(): void {
  question = NO_QUESTION;
  calibrateTouch({ onFit: onCalibrated, onBoot: swapAxes, onNobody: savedSetUp() ? leave : null });
}

function reversed(axis: TouchAxis, pixels: number): TouchAxis {
  return [-axis[0], -axis[1], pixels * TouchFit.Scale - axis[2]];
}

/** The touch follows the picture as it moves. */
function correct(): void {
  if (question === Text.AskDark) setUp[1] ^= 1;
  else if (question === Text.AskRed) setUp[0] ^= Access.BlueFirst;
  else setUp[2] = reversed(setUp[2], Layout.Width);
  if (question === Text.AskMirror)
    setUp[0] ^= setUp[0] & Access.SwapAxes ? Access.MirrorY : Access.MirrorX;
  if (question === Text.AskUpright) {
    setUp[0] ^= Access.MirrorX | Access.MirrorY;
    setUp[3] = reversed(setUp[3], Layout.Height);
  }
  ask(question);
}

function handle(input: Input): void {
  if (languageAt && input < Input.Start) {
    chooseFirstLanguage(languageAt(input));
    languageAt = null;
    ask(Text.AskMirror);
  } else if (question === NO_QUESTION) return;
  else if (input === Input.Start) calibrate();
  else if (input === Input.Back) correct();
  else if (input === Input.HoldBack) leave();
  else if (input !== Input.Enter) return;
  else if (question < Text.AskRed) ask(question + 1);
  else {
    saveSetUp(setUp);
    console.log("ok   saved: " + JSON.stringify(setUp));
    leave();
  }
}

export default function selfTest(): InputHandler {
  suspendGame();
  noteActivity(true);
  console.log("Boggle self-test. Tap the middle of each cross on the screen.");
  // An earlier self-test may have been cut short, with its corrections still in force.
  applySetUp(setUp);
  calibrate();
  return handle;
}
