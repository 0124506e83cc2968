// The touch board's own figures: a quick drag, and a tap that brings a new screen.

import type { Machine } from "../sim/machine.js";
import { drag, tap } from "../sim/cyd/finger.js";
import { deal, enterWord, set } from "../sim/player.js";
import { LOOPS_PER_MS } from "./budgets.js";
import { PROBES, sendsPixels } from "./probes.js";
import {
  during,
  HIGHEST_SCORING_GRID,
  pathOf,
  recordingDevice,
  type Span,
  wordsOn,
} from "./scenarios.js";
import { sum, Timeline, worst } from "./timeline.js";
import type { Rig } from "./timings.js";

const GRID = HIGHEST_SCORING_GRID;
const CUBE_MS = 1000 / 8;
/** The driver reads the finger no more often than this. */
const LEAST_GAP_MS = 24;
const REST_MS = 250;
const TIMED_WORDS = 12;
const TRIED_WORDS = 100;

/** From a round's results, through the screens that have no cubes. */
const TOUR = `Missed, More, Scores, Yours, Back, Home, Records, Chart, Back, Home, How to play, Back,
  Settings, More, Series, Back, Back, Light, 3, Back, Home, Table game, 4, Player 1, M, Next, Next`;

function startRound(machine: Machine): void {
  deal(machine, GRID);
  machine.advance(1000);
  tap(machine, "Start");
}

export interface DragTimings {
  /** The longest callback while the finger is down. */
  cube: number;
  betweenReadings: number;
  /** With the verdicts, and a quarter of a second between words. */
  perSecond: number;
  takenWords: number;
}

/** The replay gives the longest time between two readings. Then every reading is made that late. */
export async function timeDrags(
  dictionary: Uint8Array,
  { boardName, clock }: Rig,
): Promise<DragTimings> {
  const machine = recordingDevice(dictionary, { boardName });
  const drags: Span[] = [];
  startRound(machine);
  const round = during(machine, () => {
    for (const word of wordsOn(dictionary, GRID, TIMED_WORDS)) {
      drags.push(during(machine, () => drag(machine, pathOf(GRID, word), CUBE_MS)));
      machine.advance(REST_MS);
    }
  });
  const timeline = await Timeline.timed(machine, clock);
  const blind = timeline.longestBlindLoops(round, PROBES[boardName].looksAtKeys);
  const betweenReadings = LOOPS_PER_MS * LEAST_GAP_MS + blind;

  const slow = recordingDevice(dictionary, { boardName, record: false });
  const words = wordsOn(dictionary, GRID, TRIED_WORDS);
  set(slow, "time", "unlimited");
  startRound(slow);
  for (const word of words) {
    drag(slow, pathOf(GRID, word), CUBE_MS, betweenReadings / LOOPS_PER_MS);
    slow.advance(REST_MS);
  }
  const entered = slow.status().words ?? [];
  const lost = words.filter((word) => !entered.includes(word));
  if (lost.length) throw new Error(`a drag of eight cubes a second lost ${lost.join(", ")}.`);
  const loopsIn = (span: Span): number[] => timeline.within(span).map(({ loops }) => loops);
  return {
    cube: worst(drags.flatMap(loopsIn)),
    betweenReadings,
    perSecond: (1000 * sum(loopsIn(round))) / (round.toMs - round.fromMs),
    takenWords: entered.length,
  };
}

/** By the label that was tapped, from the reading of the touch to the last pixel. */
export async function timeScreens(
  dictionary: Uint8Array,
  { boardName, clock }: Rig,
): Promise<[string, number][]> {
  const machine = recordingDevice(dictionary, { boardName });
  const tapping = (label: string): [string, Span] => [
    label,
    during(machine, () => tap(machine, label)),
  ];
  startRound(machine);
  for (const word of wordsOn(dictionary, GRID, TIMED_WORDS)) enterWord(machine, word);
  machine.advance(2000);
  const taps = ["Pause", "Finish", ...TOUR.split(/,\s+/)].map(tapping);
  const timeline = await Timeline.timed(machine, clock);
  return taps.map(([label, span]) => {
    const painting = timeline.within(span).filter(({ calls }) => calls.some(sendsPixels));
    const lastPixel = painting.pop()?.calls.findLast(sendsPixels)?.atLoops ?? NaN;
    return [label, sum(painting.map(({ loops }) => loops)) + lastPixel];
  });
}
