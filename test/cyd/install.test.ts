// The touch board from the command line, and what it must fit into.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BUDGET } from "../../bench/budgets.js";
import { residentJsVars, soloPeakJsVars } from "../../bench/limits.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { BoardConsole } from "../../install/board-console.js";
import { checkBoard } from "../../install/check/check.js";
import { chooseFiles } from "../../install/choose-files.js";
import { buildImage } from "../../install/image.js";
import { install, startGame } from "../../install/installer.js";
import { portNamed } from "../../install/port.js";
import { storageFiles } from "../../install/storage.js";
import { serveConsole } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { boardShapedEspruino } from "../support/espruino.js";
import { ENGLISH } from "../support/moves.js";

const boggle = (parameters, input = "") =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, "dist", "cli", "main.js"), ...parameters], {
    input,
    encoding: "utf8",
  });

test("its image holds its own firmware and both dictionaries, and takes no wiring", () => {
  const folder = mkdtempSync(join(tmpdir(), "boggle-cyd-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const image = ["image", "--board", "cyd", "-o", join(folder, "cyd.img")];
  const files = chooseFiles({ board: "cyd" });
  expect(files.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["en.dict", "fr.dict", "shapes"]),
  );
  expect(boggle(image).status).toBe(0);
  expect(readFileSync(join(folder, "cyd.img")).equals(buildImage(files))).toBe(true);
  const refused = boggle([...image, "--wiring", "mine.json"]);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining("leave it out")]);
});

test("a new board is installed and passes its check with nobody touching, and is still to calibrate", async () => {
  const device = new SimulatorConsole([], { boardName: "cyd", accelerometer: null });
  const server = await serveConsole(Object.assign(device, { msALine: 150 }));
  const board = await BoardConsole.open(portNamed(server.url), { pauseMs: 0 });
  onTestFinished(() => (board.close(), server.close()));
  const quiet = { onFinding() {}, onMessage() {}, onProgress() {} };
  const installation = { dictionaries: { en: ENGLISH.data }, wiring: DEFAULT_WIRING };
  await install(board, storageFiles({ ...installation, boardName: "cyd" }), quiet);
  await startGame(board);
  const findings = await checkBoard(board, quiet);
  expect(findings.filter(({ outcome }) => outcome === "failed")).toEqual([]);
  expect(findings.at(-1)).toMatchObject({ name: "saves", outcome: "ok" });
  expect([device.machine.status().screen, device.machine.errors]).toEqual(["selftest", []]);
});

test.for([
  ["the resident kernel", residentJsVars, BUDGET.residentJsVars],
  ["a round on the richest grid", soloPeakJsVars, BUDGET.peakJsVars],
])("%s keeps to its JsVars", { timeout: 900_000 }, ([, measure, budget], context) => {
  boardShapedEspruino(context);
  const jsVars = measure(shippedDictionaryQuietly("en"), "cyd");
  expect(jsVars).toBeGreaterThan(budget / 2);
  expect(jsVars).toBeLessThanOrEqual(budget);
});
