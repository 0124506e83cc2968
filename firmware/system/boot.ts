// Brings the hardware up. The `starting` screen then restores the game.

import { drawLogo } from "../../hal/device/display.js";
import { isTrial } from "../../hal/device/saves.js";
import { startDevice } from "../../hal/device/system.js";
import { attend, serveKeys, serveShake, settle, show } from "../kernel/events.js";
import { setUpShaking } from "../kernel/shaking.js";
import { prolongTrial } from "../kernel/trial.js";

export default function boot(): void {
  startDevice(
    // Passed by name, it would stay in memory.
    () => drawLogo(),
    serveKeys,
    (cause) => {
      if (isTrial) prolongTrial();
      setUpShaking(serveShake);
      show("starting", cause);
      settle();
    },
    attend,
  );
}
