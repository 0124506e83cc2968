// Vitest counts skipped tests but hides the reasons, so the run ends by giving them.

import { findEspruino } from "../../sim/replay/find-espruino.js";
import { findChromium, findFirefox, NO_CHROMIUM, NO_FIREFOX } from "../../tools/find-chromium.js";
import { canRunXtensa } from "../../tools/native/qemu.js";

export function teardown() {
  const say = (tests, reason) => console.log(`Skipped ${tests}: ${reason}.`);
  const espruino = findEspruino();
  if (!espruino) {
    say("the tests on real Espruino", "put espruino-linux on PATH, or name it in ESPRUINO_BIN");
  } else if (!espruino.isBoardShaped) {
    say("the tests of memory and Storage on Espruino", "this build is not shaped like the board's");
  }
  if (!canRunXtensa()) say("the tests of machine code", "install llvm-22 and qemu-user");
  if (!findChromium()) say("the browser tests", NO_CHROMIUM);
  if (!findFirefox()) say("the tests in Firefox", NO_FIREFOX);
  if (!process.env.BOGGLE_TEST_DATA) {
    say("the tests of published scores", "BOGGLE_TEST_DATA names no folder (see the README)");
  }
}
