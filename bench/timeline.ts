// Reads costs out of a replay: which callbacks were slices, and when their pictures were sent.

import type { Machine } from "../sim/machine.js";
import { MACHINE_CODE_CALL } from "../sim/replay/recording.js";
import {
  type ReplayedCall,
  type ReplayedCallback,
  replayOnEspruino,
  type ReplayOptions,
} from "../sim/replay/replay.js";
import { LOOPS_PER_MS } from "./budgets.js";
import { nativeLoops } from "./native-cost.js";
import type { Span } from "./scenarios.js";

export type CallTest = (call: ReplayedCall) => boolean;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

/** Throws on no values, so that a scenario that measured nothing cannot pass. */
export function worst(values: number[]): number {
  if (!values.length) throw new Error("A scenario measured nothing.");
  return values.reduce((most, value) => Math.max(most, value));
}

export class Timeline {
  readonly callbacks: ReplayedCallback[];
  readonly peakJsVars: number;
  private readonly nativeLoopsIn = new Map<ReplayedCallback, number>();
  private readonly sliceTimers: Set<unknown>;

  /** With machine code's own cost, which a replay alone leaves out. */
  static async timed(machine: Machine, options: ReplayOptions): Promise<Timeline> {
    const [timeline, costs] = [new Timeline(machine, options), await nativeLoops(machine)];
    for (const callback of timeline.callbacks) {
      let addedLoops = 0;
      for (const call of callback.calls) {
        call.atLoops += addedLoops;
        if (call.name === MACHINE_CODE_CALL) addedLoops += costs.shift() ?? NaN;
      }
      callback.loops += addedLoops;
      timeline.nativeLoopsIn.set(callback, addedLoops);
    }
    return timeline;
  }

  constructor(machine: Machine, options: ReplayOptions) {
    const replay = replayOnEspruino(machine.recording, options);
    if (replay.difference) throw new Error(`Espruino and Node differ. ${replay.difference}`);
    this.callbacks = replay.callbacks;
    this.peakJsVars = replay.peakJsVars;
    const timers = this.callbacks.flatMap(({ calls }) =>
      calls.filter(({ name }) => name === "setTimeout"),
    );
    this.sliceTimers = new Set(
      timers.filter(({ parameters }) => parameters[1] === 0).map(({ result }) => result),
    );
  }

  /** The firmware's own callbacks, without the console's. */
  within({ fromMs, toMs }: Span): ReplayedCallback[] {
    return this.callbacks.filter(
      ({ atMs, trigger }) => atMs >= fromMs && atMs < toMs && trigger.kind !== "console",
    );
  }

  isSlice({ trigger }: ReplayedCallback): boolean {
    return trigger.kind === "timer" && this.sliceTimers.has(trigger.id);
  }

  sliceLoops(span: Span): number[] {
    return this.within(span)
      .filter((callback) => this.isSlice(callback))
      .map(({ loops }) => loops);
  }

  nativeLoops(span: Span): number {
    return sum(this.within(span).map((callback) => this.nativeLoopsIn.get(callback) ?? NaN));
  }

  /** The first in the span that makes all of these calls. */
  callbackWith(span: Span, ...tests: CallTest[]): ReplayedCallback {
    const found = this.within(span).find(({ calls }) => tests.every((test) => calls.some(test)));
    if (!found) throw new Error(`What was to be measured from ${span.fromMs} ms did not happen.`);
    return found;
  }

  /** To the first such call in the span, from the start of its callback. */
  loopsToCall(span: Span, test: CallTest): number {
    return this.callbackWith(span, test).calls.find(test)?.atLoops ?? NaN;
  }

  /** The longest stretch of code with no look at the keys. Between callbacks Espruino looks. */
  longestBlindLoops(span: Span, isLook: CallTest): number {
    return worst(
      this.within(span).flatMap(({ calls, loops }) => {
        const looks = [0, ...calls.filter(isLook).map(({ atLoops }) => atLoops), loops];
        return looks.slice(1).map((look, nth) => look - looks[nth]);
      }),
    );
  }

  /** How long a span takes when no callback can start before it did here, or before the last has ended. */
  elapsedLoops(span: Span): number {
    return this.within(span).reduce(
      (busyUntil, { atMs, loops }) =>
        Math.max(busyUntil, LOOPS_PER_MS * (atMs - span.fromMs)) + loops,
      0,
    );
  }
}
