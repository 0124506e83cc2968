// The figures that depend on timing, in loops.

import type { SolverMode } from "../firmware/console/api.js";
import type { ReplayedCallback } from "../sim/replay/replay.js";
import type { Grid } from "../firmware/core/grid.js";
import type { BoardName } from "../hal/board-names.js";
import { press, set } from "../sim/player.js";
import { ESP32_LOOPS_PER_SECOND } from "./budgets.js";
import type { Clock } from "./clock.js";
import {
  advanceUntil,
  during,
  savesWithFullPage,
  HIGHEST_SCORING_GRID,
  playSoloRound,
  recordingDevice,
  solve,
  type Span,
  wordsOn,
} from "./scenarios.js";
import { endsFrame, mean, sum, Timeline, worst } from "./timeline.js";

const SHAKES = 21;
const TRIAL_SHAKES = 5;

/** The timer is set a millisecond late, so that it never fires early. */
const BUZZER_TIMER_LOOPS = ESP32_LOOPS_PER_SECOND / 1000;

export interface RoundTimings {
  keyToLight: number;
  enterToVerdict: number;
  buzzerLate: number;
  betweenScans: number;
  /** Of a callback that only moves the clock on. A key that comes meanwhile is kept, and waits. */
  longestTick: number;
  tickingPerSecond: number;
}

/** Each latency is a worst case: the edge comes just as the round's longest slice begins. */
export async function timeRound(
  dictionary: Uint8Array,
  solver: SolverMode,
  clock: Clock,
): Promise<RoundTimings> {
  const machine = recordingDevice(dictionary, { solver });
  const words = wordsOn(dictionary, HIGHEST_SCORING_GRID, 35);
  const { cubes, enters, ticking, round } = playSoloRound(machine, HIGHEST_SCORING_GRID, words);
  const timeline = await Timeline.timed(machine, clock);

  const wait = worst([0, ...timeline.sliceLoops(round)]);
  const betweenScans = timeline.longestBlindLoops(round);
  const lastSecond = timeline.within({ fromMs: round.toMs + 500, toMs: round.toMs + 1500 });
  const buzzer = lastSecond
    .flatMap(({ calls }) => calls)
    .find(({ name }) => name === "analogWrite");
  const ticks = timeline.within(ticking).map(({ loops }) => loops);
  return {
    keyToLight: wait + worst(cubes.map((span) => timeline.loopsToPicture(span))),
    enterToVerdict: wait + worst(enters.map((span) => timeline.loopsToPicture(span))),
    buzzerLate: BUZZER_TIMER_LOOPS + betweenScans + (buzzer?.atLoops ?? NaN),
    betweenScans,
    longestTick: worst(ticks),
    tickingPerSecond: (1000 * sum(ticks)) / (ticking.toMs - ticking.fromMs),
  };
}

export interface StartTimings {
  firstPicture: number;
  wakeToKey: number;
  /** After a pulled battery, when the journal must be read from flash. */
  powerOnToKey: number;
}

/** From the boot code until a key is taken, pressed as soon as the scores are back. */
export async function timeStarts(dictionary: Uint8Array, clock: Clock): Promise<StartTimings> {
  const machine = recordingDevice(dictionary, { saves: savesWithFullPage(dictionary) });
  let bootMs = 0;
  machine.on("boot", () => (bootMs = machine.nowMs));
  const untilKey = (): [start: Span, key: Span] => {
    advanceUntil(machine, () => machine.status().screen === "results");
    return [{ fromMs: bootMs, toMs: machine.nowMs }, during(machine, () => press(machine, "back"))];
  };
  while (machine.power === "on") machine.advance(10_000);
  press(machine, "start", 0);
  const wake = untilKey();
  machine.powerOff();
  machine.powerOn();
  const powerOn = untilKey();

  const timeline = await Timeline.timed(machine, clock);
  const toKey = ([start, key]: [Span, Span]): number =>
    timeline.elapsedLoops(start) + timeline.loopsToAcceptance(key);
  const boot = timeline.within(powerOn[0]);
  const lighting = boot.find(({ calls }) => calls.some(endsFrame)) as ReplayedCallback;
  const beforeLighting = timeline.elapsedLoops({ ...powerOn[0], toMs: lighting.atMs });
  const dueLoops = ((lighting.atMs - bootMs) * ESP32_LOOPS_PER_SECOND) / 1000;
  return {
    // The chips are told to run just after the first frame.
    firstPicture:
      beforeLighting + dueLoops + lighting.calls[lighting.calls.findIndex(endsFrame) + 1].atLoops,
    wakeToKey: toKey(wake),
    powerOnToKey: toKey(powerOn),
  };
}

export interface SolveTimings {
  /** For each grid, every slice of its solve. */
  loops: number[];
  /** The part of that which is machine code. */
  nativeLoops: number[];
  longestSlice: number;
}

export async function timeSolves(
  dictionary: Uint8Array,
  grids: Grid[],
  solver: SolverMode,
  clock: Clock,
): Promise<SolveTimings> {
  const machine = recordingDevice(dictionary, { accelerometer: null, solver });
  const spans = grids.map((grid) => {
    const span = solve(machine, grid);
    // On the console, so that the replay checks Espruino's totals against Node's.
    machine.evaluate("boggle.status()");
    return span;
  });
  const timeline = await Timeline.timed(machine, clock);
  return {
    loops: spans.map((span) => sum(timeline.sliceLoops(span))),
    nativeLoops: spans.map((span) => timeline.nativeLoops(span)),
    longestSlice: worst(spans.flatMap((span) => timeline.sliceLoops(span))),
  };
}

/**
 * The median, for a shake of one second. How often the timers fire during a solve depends on what
 * each callback costs, so a first run measures that and a second one is charged for it.
 */
export async function timeShakeToReady(
  dictionary: Uint8Array,
  grids: "normal" | "easy",
  clock: Clock,
  boardName?: BoardName,
): Promise<number> {
  async function play(
    shakes: number,
    sliceMs?: number,
    callbackMs?: number,
  ): Promise<{ times: number[]; sliceMs: number; callbackMs: number }> {
    const machine = recordingDevice(dictionary, { boardName, sliceMs, callbackMs });
    set(machine, "grids", grids);
    const spans = Array.from({ length: shakes }, () => {
      // Any key will do. Shakes alone do not keep the device awake.
      press(machine, 0, 1000);
      return during(machine, () => {
        machine.shake(1);
        machine.advance(1000);
        advanceUntil(machine, () => machine.status().screen === "ready");
      });
    });
    const timeline = await Timeline.timed(machine, clock);
    const callbacks = spans.flatMap((span) => timeline.within(span));
    const meanMs = (isSlice: boolean): number =>
      (1000 *
        mean(
          callbacks.filter((each) => timeline.isSlice(each) === isSlice).map(({ loops }) => loops),
        )) /
      ESP32_LOOPS_PER_SECOND;
    return {
      times: spans.map((span) => timeline.elapsedLoops(span)),
      sliceMs: meanMs(true),
      callbackMs: meanMs(false),
    };
  }
  const { sliceMs, callbackMs } = await play(TRIAL_SHAKES);
  return (await play(SHAKES, sliceMs, callbackMs)).times.sort((a, b) => a - b)[SHAKES >> 1];
}
