// The figures that depend on timing, in loops.

import type { SolverMode } from "../firmware/console/api.js";
import type { Grid } from "../firmware/core/grid.js";
import type { BoardName } from "../hal/board-names.js";
import { press, set } from "../sim/player.js";
import { LOOPS_PER_MS } from "./budgets.js";
import type { Clock } from "./clock.js";
import { PROBES } from "./probes.js";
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
import { mean, sum, Timeline, worst } from "./timeline.js";

const SHAKES = 21;
const TRIAL_SHAKES = 5;

/** The board to measure, and what its work is counted with. */
export interface Rig {
  boardName: BoardName;
  clock: Clock;
}

export interface RoundTimings {
  keyToLight: number;
  enterToVerdict: number;
  buzzerLate: number;
  betweenScans: number;
  /** The longest callback while a cube is traced. */
  cube: number;
  /** Of a callback that only moves the clock on. A key that comes meanwhile is kept, and waits. */
  longestTick: number;
  tickingPerSecond: number;
}

/** Each latency is a worst case: the edge comes just as the round's longest slice begins. */
export async function timeRound(
  dictionary: Uint8Array,
  solver: SolverMode,
  { boardName, clock }: Rig,
): Promise<RoundTimings> {
  const machine = recordingDevice(dictionary, { boardName, solver });
  const words = wordsOn(dictionary, HIGHEST_SCORING_GRID, 35);
  const { cubes, enters, ticking, round } = playSoloRound(machine, HIGHEST_SCORING_GRID, words);
  const timeline = await Timeline.timed(machine, clock);

  const wait = worst([0, ...timeline.sliceLoops(round)]);
  const probe = PROBES[boardName];
  const slowest = (presses: Span[]): number =>
    wait + worst(presses.map((span) => probe.loopsToAnswer(timeline, span)));
  const loopsIn = (span: Span): number[] => timeline.within(span).map(({ loops }) => loops);
  const betweenScans = timeline.longestBlindLoops(round, probe.looksAtKeys);
  const lastSecond = { fromMs: round.toMs + 500, toMs: round.toMs + 1500 };
  const ticks = loopsIn(ticking);
  return {
    keyToLight: slowest(cubes),
    enterToVerdict: slowest(enters),
    // The timer is set a millisecond late, so that it never fires early.
    buzzerLate: LOOPS_PER_MS + betweenScans + timeline.loopsToCall(lastSecond, probe.startsTone),
    betweenScans,
    cube: worst(cubes.flatMap(loopsIn)),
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
export async function timeStarts(
  dictionary: Uint8Array,
  { boardName, clock }: Rig,
): Promise<StartTimings> {
  const machine = recordingDevice(dictionary, { boardName, saves: savesWithFullPage(dictionary) });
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
  const probe = PROBES[boardName];
  return {
    firstPicture: probe.loopsToFirstPicture(timeline, powerOn[0]),
    wakeToKey: probe.loopsToFirstKey(timeline, ...wake),
    powerOnToKey: probe.loopsToFirstKey(timeline, ...powerOn),
  };
}

/** The mean of every slice of a solve, and the part of that which is machine code. */
export async function timeSolves(
  dictionary: Uint8Array,
  grids: Grid[],
  { boardName, clock }: Rig,
): Promise<Record<"loops" | "nativeLoops", number>> {
  const machine = recordingDevice(dictionary, { boardName, accelerometer: null });
  const spans = grids.map((grid) => {
    const span = solve(machine, grid);
    // On the console, so that the replay checks Espruino's totals against Node's.
    machine.evaluate("boggle.status()");
    return span;
  });
  const timeline = await Timeline.timed(machine, clock);
  return {
    loops: mean(spans.map((span) => sum(timeline.sliceLoops(span)))),
    nativeLoops: mean(spans.map((span) => timeline.nativeLoops(span))),
  };
}

/**
 * The median, for a shake of one second. How often the timers fire during a solve depends on what
 * each callback costs, so a first run measures that and a second one is charged for it.
 */
export async function timeShakeToReady(
  dictionary: Uint8Array,
  grids: "normal" | "easy",
  { boardName, clock }: Rig,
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
      mean(
        callbacks.filter((each) => timeline.isSlice(each) === isSlice).map(({ loops }) => loops),
      ) / LOOPS_PER_MS;
    return {
      times: spans.map((span) => timeline.elapsedLoops(span)),
      sliceMs: meanMs(true),
      callbackMs: meanMs(false),
    };
  }
  const { sliceMs, callbackMs } = await play(TRIAL_SHAKES);
  return (await play(SHAKES, sliceMs, callbackMs)).times.sort((a, b) => a - b)[SHAKES >> 1];
}
