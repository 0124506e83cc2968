// The touch board's set-up; docs/cyd.md is its manual. Four taps calibrate the touch. Then each row
// corrects one thing about the picture, ENTER keeps it all, START calibrates again, and holding
// BACK leaves the board as it was.

import { Access, type TouchAxis, TouchFit } from "../../../hal/cyd/board.js";
import { applySetUp } from "../../../hal/cyd/life-cycle.js";
import { loadSetUp, saveSetUp } from "../../../hal/cyd/set-up.js";
import { sensorName } from "../../../hal/device/motion.js";
import { playNotes } from "../../../hal/device/sound.js";
import { findAccelerometer } from "../../../hal/esp32/accelerometer.js";
import { Glyph, Mark } from "../../art/formats.js";
import { Layout } from "../../art/tft/formats.js";
import { continueGame, suspendGame } from "../../game/upkeep.js";
import { noteActivity } from "../../kernel/activity.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { Tune } from "../../kernel/sound.js";
import { drawCells, glyphFor } from "../led/parts/cells.js";
import { turnPages } from "../led/parts/pages.js";
import { showGame } from "../router.js";
import { calibrateTouch } from "./selftest/calibration.js";

const enum Row {
  Flip,
  Turn,
  Red,
  Dark,
}

const ROW_NAMES = "FLIPTURNRED DARK";
const RED_CROSS_CELL = 11;

const setUp = loadSetUp();
let isCalibrating = false;

function showCorrections(): void {
  applySetUp(setUp);
  drawCells((cell) => (cell === RED_CROSS_CELL ? Glyph.Cross : glyphFor(ROW_NAMES[cell])));
  const sensor = (sensorName() ? Mark.Tick : Mark.Cross) + " SHAKE";
  turnPages(() => ["ALL OK?", Mark.Enter + " SAVE", "OR TAP", "A ROW", sensor]);
}

function calibrate(): void {
  isCalibrating = true;
  calibrateTouch((x, y) => {
    isCalibrating = false;
    setUp[2] = x;
    setUp[3] = y;
    findAccelerometer();
    console.log("ok   touch: calibrated");
    console.log("     accelerometer: " + (sensorName() || "none on CN1, so only START rolls"));
    console.log("     tone: listen for a fanfare, if a speaker is plugged in");
    showCorrections();
    playNotes(Tune.Fanfare);
  });
}

function reversed(axis: TouchAxis, pixels: number): TouchAxis {
  return [-axis[0], -axis[1], pixels * TouchFit.Scale - axis[2]];
}

/** The touch follows the picture as it moves. */
function correct(row: Row): void {
  if (row === Row.Dark) setUp[1] ^= 1;
  else if (row === Row.Red) setUp[0] ^= Access.BlueFirst;
  else {
    setUp[0] ^= Access.MirrorX;
    setUp[2] = reversed(setUp[2], Layout.Width);
  }
  if (row === Row.Turn) {
    setUp[0] ^= Access.MirrorY;
    setUp[3] = reversed(setUp[3], Layout.Height);
  }
  showCorrections();
}

function handle(input: Input): void {
  if (isCalibrating) return;
  if (input < Input.Start) return correct(input >> 2);
  if (input === Input.Start) return calibrate();
  if (input === Input.Enter) {
    saveSetUp(setUp);
    console.log("ok   saved: " + JSON.stringify(setUp));
  } else if (input === Input.HoldBack) applySetUp(loadSetUp());
  else return;
  continueGame();
  showGame();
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
