// The touch board's rows: the same games as the LED handheld's, read from another bus.

import type { SolverMode } from "../firmware/console/api.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { STORAGE_BYTES, storedBytes } from "../install/image.js";
import { type Dictionaries, storageFiles } from "../install/storage.js";
import { BOOT_DELAY_MS } from "../sim/machine.js";
import { press } from "../sim/player.js";
import type { ReplayedCall } from "../sim/replay/replay.js";
import { BUDGET, ESP32_LOOPS_PER_SECOND } from "./budgets.js";
import type { Clock } from "./clock.js";
import { deepestNesting, residentJsVars, soloPeakJsVars, tablePeakJsVars } from "./limits.js";
import { PHONE_TABLES, phonesPeakJsVars } from "./phones.js";
import type { Report } from "./report.js";
import {
  advanceUntil,
  during,
  savesWithFullPage,
  HIGHEST_SCORING_GRID,
  playSoloRound,
  recordingDevice,
  type Span,
  wordsOn,
} from "./scenarios.js";
import { Timeline, worst } from "./timeline.js";
import { timeShakeToReady } from "./timings.js";

const KEY_TO_LIGHT_LOOPS = 300;
const ENTER_TO_VERDICT_LOOPS = 500;
/** From waking the display controller until it listens. */
const LAST_WAIT_MS = 6;
const LOOPS_PER_MS = ESP32_LOOPS_PER_SECOND / 1000;

function reportPeaks(report: Report, en: Uint8Array): void {
  const row = (game: string, jsVars: number): void =>
    report.row(`  peak: ${game}`, jsVars, "JsVars", BUDGET.peakJsVars);
  row("the richest grid", soloPeakJsVars(en, "cyd"));
  row("eight players with 60 words each", tablePeakJsVars(en, "cyd"));
  for (const table of PHONE_TABLES) {
    const game = `${table.phones} phones with ${table.wordsEach} words each`;
    row(game, phonesPeakJsVars(en, table, "cyd"));
  }
}

const sendsPixels = ({ name, parameters }: ReplayedCall): boolean =>
  name === "SPI1.write" && parameters.at(-1) === "D15";
const readsTouch = ({ name }: ReplayedCall): boolean => name === "SPI.send";
const drivesPwm = (pin: string) => (call: ReplayedCall) =>
  call.name === "analogWrite" && call.parameters[0] === pin;
const [startsTone, lightsScreen] = ["D23", "D21"].map(drivesPwm);

/** From the start of the callback that read the touch to the last pixel before its sound. */
function loopsToAnswer(timeline: Timeline, span: Span): number {
  const calls = timeline.within(span).find((callback) => callback.calls.some(readsTouch))?.calls;
  const before = calls?.slice(0, calls.findIndex(startsTone)) ?? [];
  return worst(before.filter(sendsPixels).map(({ atLoops }) => atLoops));
}

/** Each latency is a worst case: the touch comes just as the round's longest slice begins. */
async function reportRound(
  report: Report,
  en: Uint8Array,
  solver: SolverMode,
  clock: Clock,
): Promise<void> {
  const machine = recordingDevice(en, { boardName: "cyd", solver });
  const words = wordsOn(en, HIGHEST_SCORING_GRID, 35);
  const { cubes, enters, ticking, round } = playSoloRound(machine, HIGHEST_SCORING_GRID, words);
  const timeline = await Timeline.timed(machine, clock);
  const wait = worst([0, ...timeline.sliceLoops(round)]);
  const slowest = (spans: Span[]): number =>
    wait + worst(spans.map((span) => loopsToAnswer(timeline, span)));
  const blind = timeline.longestBlindLoops(round, ({ name }) => name === "digitalRead");
  const buzzer = timeline
    .within({ fromMs: round.toMs + 500, toMs: round.toMs + 1500 })
    .flatMap(({ calls }) => calls)
    .find(startsTone);
  // Its timer is set a millisecond late.
  const buzzerLate = LOOPS_PER_MS + blind + (buzzer?.atLoops ?? NaN);
  const callbackLoops = (span: Span): number[] => timeline.within(span).map(({ loops }) => loops);
  report.row(`  touch to light, worst, ${solver}`, slowest(cubes), "loops", KEY_TO_LIGHT_LOOPS);
  report.row(`  ENTER to verdict, ${solver}`, slowest(enters), "loops", ENTER_TO_VERDICT_LOOPS);
  report.row("  buzzer later than due", buzzerLate, "loops", BUDGET.buzzerLateLoops);
  report.row("  between looks at the touch", blind, "loops", BUDGET.betweenScansLoops);
  if (solver === "interpreted") return;
  report.row("  all the work of a cube, worst", worst(cubes.flatMap(callbackLoops)), "loops");
  report.row("  the clock's longest callback", worst(callbackLoops(ticking)), "loops");
}

/** With a nearly full page of the journal. */
async function reportStarts(report: Report, en: Uint8Array, clock: Clock): Promise<void> {
  const machine = recordingDevice(en, { boardName: "cyd", saves: savesWithFullPage(en) });
  let wakeMs = 0;
  machine.on("boot", () => (wakeMs = machine.nowMs));
  while (machine.power === "on") machine.advance(10_000);
  press(machine, "start", 0);
  advanceUntil(machine, () => machine.status().screen !== "starting");
  const key = during(machine, () => press(machine, "back"));
  const timeline = await Timeline.timed(machine, clock);

  /** The controller's waits start once the boot code has run, and the last once it has been painted. */
  function loopsUntil(
    isWanted: (call: ReplayedCall) => boolean,
    bootMs: number,
    afterMs = bootMs,
  ): number {
    const [boot] = timeline.within({ fromMs: bootMs, toMs: Infinity });
    const found = timeline
      .within({ fromMs: afterMs, toMs: Infinity })
      .find(({ calls }) => calls.some(isWanted));
    const between = timeline.elapsedLoops({ fromMs: bootMs + 1, toMs: found?.atMs ?? NaN });
    const ownLoops = found?.calls.find(isWanted)?.atLoops ?? NaN;
    return boot.loops + between + LOOPS_PER_MS * (1 + LAST_WAIT_MS) + ownLoops;
  }
  const picture = loopsUntil(lightsScreen, BOOT_DELAY_MS);
  const served = loopsUntil(readsTouch, wakeMs, key.fromMs);
  report.row("  boot code to first picture", picture, "loops", BUDGET.firstPictureLoops);
  report.row("  wake to first touch served", served, "loops", BUDGET.wakeToKeyLoops);
}

export async function reportCyd(
  report: Report,
  dictionaries: Dictionaries & { en: Uint8Array },
  clock: Clock,
): Promise<void> {
  const { en } = dictionaries;
  const files = storageFiles({ dictionaries, wiring: DEFAULT_WIRING, boardName: "cyd" });
  report.row("Touch board: Storage", storedBytes(files), "bytes", STORAGE_BYTES);
  report.row(
    "  resident, with the idle screen",
    residentJsVars(en, "cyd"),
    "JsVars",
    BUDGET.residentJsVars,
  );
  reportPeaks(report, en);
  report.row("  deepest call nesting", deepestNesting(en, "cyd"), "calls", BUDGET.nestedCalls);
  await reportRound(report, en, "native", clock);
  await reportRound(report, en, "interpreted", clock);
  await reportStarts(report, en, clock);
  const toReady = await timeShakeToReady(en, "easy", clock, "cyd");
  report.row("  start of a shake to ready, easy grids", toReady, "loops", BUDGET.shakeToReadyLoops);
}
