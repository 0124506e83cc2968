// How each board's keys, pictures and sounds show among the calls that its firmware makes.

import type { BoardName } from "../hal/board-names.js";
import { LOOPS_PER_MS } from "./budgets.js";
import type { Span } from "./scenarios.js";
import { type CallTest, type Timeline, worst } from "./timeline.js";

export interface Probe {
  looksAtKeys: CallTest;
  startsTone: CallTest;
  /** From the start of the callback that took the press in `span` to the end of its picture. */
  loopsToAnswer(timeline: Timeline, span: Span): number;
  /** These two count from the boot code, with which `start` begins. */
  loopsToFirstPicture(timeline: Timeline, start: Span): number;
  loopsToFirstKey(timeline: Timeline, start: Span, key: Span): number;
}

const LAST_ROW_REGISTER = 8;
export const endsFrame: CallTest = ({ name, parameters }) =>
  name === "SPI2.write" && (parameters[0] as number[])[0] === LAST_ROW_REGISTER;
/** Polling starts when a press is accepted. */
const acceptsPress: CallTest = ({ name }) => name === "setInterval";

const led: Probe = {
  // The buttons and the columns together.
  looksAtKeys: ({ name, parameters }) =>
    name === "digitalRead" && (parameters[0] as unknown[]).length > 4,
  startsTone: ({ name }) => name === "analogWrite",
  loopsToAnswer: (timeline, span) =>
    timeline.callbackWith(span, acceptsPress, endsFrame).calls.find(endsFrame)?.atLoops ?? NaN,
  loopsToFirstPicture(timeline, start) {
    const { atMs, calls } = timeline.callbackWith(start, endsFrame);
    const before = timeline.elapsedLoops({ ...start, toMs: atMs });
    // The chips are told to run just after the first frame.
    const running = calls[calls.findIndex(endsFrame) + 1];
    return before + LOOPS_PER_MS * (atMs - start.fromMs) + running.atLoops;
  },
  loopsToFirstKey: (timeline, start, key) =>
    timeline.elapsedLoops(start) + timeline.loopsToCall(key, acceptsPress),
};

/** From waking the display controller until it listens. */
const LAST_WAIT_MS = 6;
/** A run of pixels is recorded as its CRC, and anything else starts with a byte. */
export const sendsPixels: CallTest = ({ name, parameters }) =>
  name === "SPI1.write" && Math.abs(parameters[0] as number) > 255;
const readsTouch: CallTest = ({ name }) => name === "SPI.send";
const [startsSpeaker, lightsScreen] = ["D23", "D21"].map(
  (pin): CallTest =>
    ({ name, parameters }) =>
      name === "analogWrite" && parameters[0] === pin,
);

/** The controller's waits start once the boot code has run, and the last once it has been painted. */
function loopsFromBoot(timeline: Timeline, start: Span, span: Span, isWanted: CallTest): number {
  const [boot] = timeline.within(start);
  const toMs = timeline.callbackWith(span, isWanted).atMs;
  const between = timeline.elapsedLoops({ fromMs: start.fromMs + 1, toMs });
  const waits = LOOPS_PER_MS * (1 + LAST_WAIT_MS);
  return boot.loops + between + waits + timeline.loopsToCall(span, isWanted);
}

const cyd: Probe = {
  looksAtKeys: ({ name }) => name === "digitalRead",
  startsTone: startsSpeaker,
  // To the end of a cube's tile, or to a verdict's last pixel before its sound.
  loopsToAnswer(timeline, span) {
    const { calls } = timeline.callbackWith(span, readsTouch);
    const end = Math.max(calls.findIndex(startsSpeaker), calls.findIndex(sendsPixels) + 1);
    const before = calls.slice(0, end);
    return worst(before.filter(sendsPixels).map(({ atLoops }) => atLoops));
  },
  loopsToFirstPicture: (timeline, start) =>
    loopsFromBoot(timeline, start, { ...start, toMs: Infinity }, lightsScreen),
  loopsToFirstKey: (timeline, start, key) => loopsFromBoot(timeline, start, key, readsTouch),
};

export const PROBES: Record<BoardName, Probe> = { led, cyd };
