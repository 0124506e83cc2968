// Scripts, and the terminal, on the touch board.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { Session } from "../../fronts/terminal/session.js";
import { themeFor } from "../../fronts/terminal/theme.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { Device } from "../support/device.js";
import { cyd } from "./glass.js";

const run = ({ machine }, script) => runScript(machine, parseScript(script), () => {});

function play(board, script) {
  const main = join(PACKAGE_ROOT, "dist", "cli", "main.js");
  const options = { input: script, encoding: "utf8" } as const;
  return spawnSync(process.execPath, [main, "--board", board, "--script", "-"], options);
}

test("`show` prints the glass's text, and `screenshot` saves either board's display", () => {
  const folder = mkdtempSync(join(tmpdir(), "boggle-cyd-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const round = (board) =>
    `deal chatrensolipdeqm\npress start\nword chat\nwait 1\nkey 2 2\nshow\nscreenshot ${join(folder, board)}.png`;
  const { status, stderr, stdout } = play("cyd", round("cyd"));
  expect([status, stderr, play("led", round("led")).status]).toEqual([0, "", 0]);
  expect(stdout).toBe(
    "1:29  [Pause]  [↻]  1 pt\nE\nC  H  A  T\nR  [E]  N  S\nO  L  I  P\nD  E  Qu  M\n[Undo]  [Enter]\n\n",
  );
  const [glass, leds] = ["cyd", "led"].map((name) =>
    PNG.sync.read(readFileSync(join(folder, `${name}.png`))),
  );
  expect([glass.width, glass.height, leds.data.includes(40)]).toEqual([240, 320, true]);
  expect([...glass.data.subarray(4 * (240 * 142 + 72)).subarray(0, 3)]).toEqual([255, 178, 33]);
});

test("`tap` ignores case and accents, and says what there is to tap when it finds nothing", () => {
  const device = cyd();
  run(device, "tap SETTINGS\ntap líght");
  expect(device.text).toMatch(/^Light/);
  expect(() => run(device, "tap Nowhere")).toThrow('says "Nowhere". It has: 1, 2, 3, 4, Back.');
  expect(() => run(new Device(), "tap Play")).toThrow("--board cyd");
});

const EXAMPLES = join(PACKAGE_ROOT, "examples");
const examples = readdirSync(EXAMPLES)
  .filter((name) => name.endsWith(".txt"))
  .map((name) => [name, readFileSync(join(EXAMPLES, name), "utf8")])
  // The LED handheld's menu goes by the positions of its keys.
  .filter(([, script]) => !/^hold enter/m.test(script));

test.each(examples)("%s comes to the same game on both boards", (_, script) => {
  const dictionaries = [{ name: "en.dict", data: shippedDictionaryQuietly("en") }];
  const [glass, leds] = [cyd({ dictionaries }), new Device({ dictionaries })].map((device) => {
    run(device, script);
    const { stage, words, points, best, series } = device.status;
    return { stage, words, points, best, totals: series?.totals, winners: series?.winners };
  });
  expect(glass).toEqual(leds);
});

test("a terminal shows the glass's texts, and takes arrows, clicks and typing", () => {
  const device = cyd();
  const session = new Session(device.machine, () => {});
  const after = (...keystrokes) => {
    for (const keystroke of keystrokes) session.controls.handle(keystroke);
    session.typist.advance(3000);
    return session.draw({ columns: 80, rows: 24 }, themeFor(1));
  };
  const lines = after({ arrow: "down" }, { arrow: "down" }, { arrow: "down" });
  expect(lines.join("\n")).toContain("»Play alone«");
  const row = after({ character: "," }).findIndex((line) => line.includes("Cancel"));
  device.deal();
  after({ click: { column: 20, row } });
  expect(after(...[..."chat\n"].map((character) => ({ character }))).join("\n")).toContain("1 pt");
});
