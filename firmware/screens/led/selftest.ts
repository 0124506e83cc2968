// The builder's self-test; docs/self-test.md is its manual. The automatic checks come first. Then
// the builder presses each key, places each display module and keys in the cell's voltage, and the
// wiring that matches is saved and printed. Holding BACK leaves at any point.

import { drawStrip } from "../../../hal/led/display.js";
import { readWiringConfig } from "../../../hal/led/kept-config.js";
import { adoptWiring, rewireDisplay } from "../../../hal/led/rewiring.js";
import type { WiringConfig } from "../../../hal/led/wiring-config.js";
import { Mark } from "../../art/formats.js";
import { continueGame, suspendGame } from "../../game/upkeep.js";
import { noteActivity } from "../../kernel/activity.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { showGame } from "../router.js";
import {
  checkAccelerometer,
  checkDictionaries,
  checkMemory,
  checkSolver,
  checkTone,
} from "./selftest/automatic.js";
import { calibrateBattery, checkBattery } from "./selftest/battery.js";
import {
  checkEachKey,
  checkNoKeyIsStuck,
  correctInput,
  stopCorrectingInputs,
} from "./selftest/keys.js";
import { locateModules } from "./selftest/modules.js";
import { drawNumbers, showVerdict } from "./selftest/pictures.js";
import {
  beep,
  failures,
  listen,
  pass,
  printVerdict,
  stepHandler,
  tell,
  wiring,
} from "./selftest/session.js";

const ECHO_MS = 1000;

/** Whole, since a wiring file is laid over the default board and not over the installed one. */
function wiringFile(config: WiringConfig): string {
  return JSON.stringify({
    pins: config.pins,
    keyOrder: config.keyOrder,
    modules: config.modules,
    batteryCalibration: config.batteryCalibration,
    shakeThresholdG: config.shakeThresholdG,
  });
}

/** Saves the corrections, and lets the builder try them out. */
function finish(): void {
  const file = wiringFile(wiring);
  const isInstalled = file === wiringFile(readWiringConfig());
  const success = isInstalled ? Mark.Tick + " ALL OK" : Mark.Tick + " SAVED";
  if (!isInstalled) adoptWiring(wiring);
  stopCorrectingInputs();
  tell(isInstalled ? "This wiring is installed:" : "This wiring is now saved on the board:");
  console.log(file);
  printVerdict("Self-test");
  showVerdict(success, 0);
  listenForShakes(true);
  listen((input) => {
    if (input === Input.Shake) pass("shake");
    beep(true);
    drawNumbers(1 << input);
    drawStrip(input === Input.Shake ? "SHAKE" : "");
    after(ECHO_MS, () => showVerdict(success, 0));
  });
}

/** Until every key works, another press starts their check anew. */
function offerGuidedChecks(automaticFailures: number): void {
  showVerdict(Mark.Tick + " KEY 1?", 0);
  checkEachKey(
    () => failures.splice(automaticFailures, failures.length),
    (allWork) => {
      if (allWork) return locateModules(() => calibrateBattery(finish));
      printVerdict("Self-test");
      offerGuidedChecks(automaticFailures);
    },
  );
}

function runAutomaticChecks(): void {
  const steps = [
    checkTone,
    checkMemory,
    checkSolver,
    checkAccelerometer,
    checkBattery,
    checkDictionaries,
    checkNoKeyIsStuck,
  ];
  function runNextStep(): void {
    const step = steps.shift();
    if (step) return step(runNextStep);
    printVerdict("Automatic checks");
    offerGuidedChecks(failures.length);
  }
  runNextStep();
}

function handle(input: Input): void {
  // BACK may be wired as ENTER.
  if (input === Input.HoldBack || input === Input.HoldEnter) {
    rewireDisplay(readWiringConfig());
    continueGame();
    showGame();
  } else if (stepHandler) {
    stepHandler(correctInput(input));
  }
}

export default function selfTest(): InputHandler {
  suspendGame();
  noteActivity(true);
  console.log("Boggle self-test. Hold BACK to leave.");
  // An earlier self-test may have been cut short, with its corrections still in force.
  rewireDisplay(wiring);
  drawNumbers(0);
  drawStrip("TESTING");
  runAutomaticChecks();
  return handle;
}
