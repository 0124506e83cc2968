// Restores the saved game and goes back to it. After a wake by motion the display stays dark
// until the motion proves to be a shake, or START is pressed; otherwise the device sleeps again.

import { powerUpDisplay } from "../../hal/device/display.js";
import { isKeyDown } from "../../hal/device/keys.js";
import { takeMachineCodeReset } from "../../hal/device/native.js";
import { isTrial } from "../../hal/device/saves.js";
import { wantsSelfTest, wasBusy } from "../../hal/device/system.js";
import { BootCause, Key } from "../../hal/terms.js";
import { phones, stage } from "../game/queries.js";
import { Stage } from "../game/terms.js";
import {
  distrustMachineCode,
  noteCrash,
  proveMachineCode,
  reserveWorkspace,
  restoreGame,
} from "../game/upkeep.js";
import { noteActivity, sleepNote } from "../kernel/activity.js";
import { readCrashNote } from "../kernel/crashes.js";
import { after, Input, type InputHandler, settle, show } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { startHousekeeping } from "../kernel/power.js";
import { listenForShakes } from "../kernel/shaking.js";
import { loadSaves } from "../kernel/waking.js";
import { showGame, showRoundInPlay } from "./router.js";

/** In steps, so that a stall of the processor as it boots does not use the wait up. */
const enum ShakeWait {
  Steps = 12,
  StepMs = 100,
}

const MENU_SCREENS = "menu number numbered confirm records history roster initial";

function wakeUp(cause: BootCause): void {
  // Reading the journal scatters the memory, and may leave no gap so large.
  if (cause === BootCause.PowerOn || cause === BootCause.Hang) reserveWorkspace();
  loadSaves(cause);
  if (takeMachineCodeReset()) distrustMachineCode("its machine code reset the chip");
  else if (cause === BootCause.Hang) noteCrash("Hang: reset by the watchdog, or by a dip in power");
  proveMachineCode();
  const crashes = readCrashNote();
  if (crashes.inARow) console.log("Boggle: restarted after a crash: " + crashes.cause);
  restoreGame(sleepNote.filesKnownWhole > 0);
  noteActivity(cause !== BootCause.Motion);
  startHousekeeping();
  showGame();
  // A phone that joins can crash Espruino, and its players write on. A second crash may be the round's own.
  if (crashes.inARow === 1 && phones && wasBusy() && stage() === Stage.Paused) showRoundInPlay();
  if (!isTrial && wantsSelfTest(cause)) show("selftest");
  const wasInMenu = MENU_SCREENS.split(" ").indexOf(sleepNote.screen) >= 0;
  if (wasInMenu && stage() !== Stage.Paused) show("menu");
}

export default function starting(cause: BootCause): InputHandler {
  if (cause !== BootCause.Motion) {
    // A moment later, once the boot task has left memory.
    after(1, () => wakeUp(cause));
    return () => undefined;
  }
  const wakeUpBy = (input: Input): void => {
    powerUpDisplay(settle);
    wakeUp(input === Input.Shake ? cause : BootCause.StartButton);
  };
  listenForShakes(true);
  const wait = (stepsLeft: number): void => {
    if (stepsLeft) return after(ShakeWait.StepMs, () => wait(stepsLeft - 1));
    if (isKeyDown(Key.Start)) return wakeUpBy(Input.Start);
    loadSaves(cause);
    loadTask("sleep")();
  };
  wait(ShakeWait.Steps);
  return (input) => {
    if (input === Input.Shake || input === Input.Start) wakeUpBy(input);
  };
}
