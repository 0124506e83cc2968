// Makes the manual's picture of the touch board: npm run picture

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { shippedDictionaryQuietly } from "../dict-build/shipped.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { systemFiles } from "../install/storage.js";
import { TFT_HEIGHT, TFT_WIDTH } from "../sim/chips/tft.js";
import { readySetUp } from "../sim/cyd/calibrated.js";
import { createMachine } from "../sim/node/create-machine.js";
import { switchOn } from "../sim/player.js";
import { parseScript } from "../sim/script/parse.js";
import { screenshot } from "../sim/script/picture.js";
import { runScript } from "../sim/script/run.js";

const GAP_PIXELS = 8;

const wordSteps = (words: string): string[] => words.split(" ").map((word) => `word ${word}`);

/** The steps that lead to each screen. */
const SCENES = [
  [],
  [
    "deal wpaq elyo hnit gsdr",
    "tap Start",
    ...wordSteps("help lid lit"),
    "wait 25",
    ...["P", "L", "A", "Y"].map((letter) => `tap ${letter}`),
  ],
  ["tap Enter", ...wordSteps("pale line pen hen nit sit tin toy ply lap pal yap"), "wait 70"],
];

const english = { name: "en.dict", data: shippedDictionaryQuietly("en") };
const files = [english, ...systemFiles(DEFAULT_WIRING, "cyd")];
const machine = createMachine({ files, boardName: "cyd", setUp: readySetUp("cyd"), seed: 1 });
const pitch = TFT_WIDTH + GAP_PIXELS;
const sheet = new PNG({ width: pitch * SCENES.length - GAP_PIXELS, height: TFT_HEIGHT });

switchOn(machine);
SCENES.forEach((steps, nth) => {
  runScript(machine, parseScript(steps.join("\n")), console.log);
  const scene = Object.assign(new PNG({ width: TFT_WIDTH, height: TFT_HEIGHT }), {
    data: Buffer.from(screenshot(machine).data),
  });
  scene.bitblt(sheet, 0, 0, TFT_WIDTH, TFT_HEIGHT, pitch * nth, 0);
});
const path = join(PACKAGE_ROOT, "docs", "cyd.png");
writeFileSync(path, PNG.sync.write(sheet));
console.log(path);
