// Plays a machine's recording on the real interpreter. The firmware gets the same inputs in the
// same order, so it must give the same outputs; no chip model has to run inside Espruino.

import { Memory } from "../../hal/terms.js";
import { SOCKET_NATIVES } from "../espruino/sockets.js";
import { calibrate, calibrationCallbacks } from "./calibration.js";
import { firstDifference } from "./compare.js";
import { findEspruino, inScratchFolder, type Espruino } from "./find-espruino.js";
import type { NativeCall, RecordedBoot, RecordedCallback, Recording } from "./recording.js";
import { installBoot, runBoot, type LoggedCallback } from "./run-boot.js";

export interface ReplayOptions {
  /** `findEspruino()` unless given. */
  espruino?: Espruino;
  /** Runs to time, of which each stretch of code counts its fastest. 1 unless given. */
  repeats?: number;
  /**
   * Count JsVars, or with "console" only those of console lines. Counting collects garbage, so the
   * loops of such a replay read low.
   */
  countJsVars?: boolean | "console";
  /** The JsVars that ballast leaves the firmware; the fewest that the installer accepts, unless given. */
  jsVarLimit?: number;
}

export interface ReplayedCall extends NativeCall {
  /** From the start of the callback. */
  atLoops: number;
  /** The firmware's at the call, garbage included unless this is a new peak. NaN unless counted. */
  jsVars: number;
}

export interface ReplayedCallback extends RecordedCallback {
  /** Which of the recording's boots, from 0. */
  boot: number;
  calls: ReplayedCall[];
  loops: number;
  /** The firmware's, once the callback is over. NaN unless counted. */
  jsVars: number;
}

export interface Replay {
  /** Where and how Espruino first parted from the recording; null if it never did. */
  difference: string | null;
  /** Of every boot before any difference. Parameters and console results are Espruino's own. */
  callbacks: ReplayedCallback[];
  /** The most JsVars seen at any call or between callbacks. NaN unless counted. */
  peakJsVars: number;
  /** What the firmware had: less than the limit if the interpreter is too small to spare it. */
  freeJsVars: number;
}

/** Each run starts with `offset` callbacks of calibration. */
interface Runs {
  offset: number;
  timed: LoggedCallback[][];
  counted: LoggedCallback[] | undefined;
}

function measure(
  boot: RecordedBoot,
  number: number,
  { offset, timed, counted }: Runs,
): ReplayedCallback[] {
  const { loopSeconds, callSeconds, callbackSeconds } = calibrate(timed);
  const shim = counted && calibrate([counted]);
  const toLoops = (seconds: number[], overheadSeconds: number): number =>
    Math.max(0, Math.min(...seconds) - overheadSeconds) / loopSeconds;

  return boot.callbacks.map((callback, index) => {
    const tries = timed.map((run) => run[offset + index]);
    const memory = counted?.[offset + index];
    let loops = 0;
    const calls = callback.calls.map((call, at) => {
      loops += toLoops(
        tries.map((run) => run.calls[at].seconds),
        callSeconds,
      );
      const jsVars = (memory?.calls[at].jsVars ?? NaN) - (shim?.callJsVars ?? NaN);
      return { ...call, parameters: tries[0].calls[at].parameters, atLoops: loops, jsVars };
    });
    // After a halt there is only the shim's unwinding.
    if (callback.outcome !== "halted") {
      loops += toLoops(
        tries.map(({ end }) => end?.seconds ?? NaN),
        callbackSeconds,
      );
    }
    const jsVars = (memory?.end?.jsVars ?? NaN) - (shim?.restingJsVars ?? NaN);
    return { ...callback, boot: number, calls, result: tries[0].end?.result, loops, jsVars };
  });
}

function peakOf(callbacks: ReplayedCallback[]): number {
  const readings = callbacks.flatMap((callback) => [callback, ...callback.calls]);
  return readings.reduce((peak, { jsVars }) => Math.max(peak, jsVars), 0);
}

export function replayOnEspruino(recording: Recording, options: ReplayOptions = {}): Replay {
  const {
    espruino = findEspruino(),
    repeats = 1,
    countJsVars,
    jsVarLimit = Memory.LeastJsVars,
  } = options;
  if (!espruino) throw new Error("No Espruino interpreter: set ESPRUINO_BIN to one.");
  const opening = calibrationCallbacks(
    espruino.isBoardShaped ? jsVarLimit : Number.MAX_SAFE_INTEGER,
  );
  const offset = opening.length;
  const plan = countJsVars ? [countJsVars] : Array<false>(repeats).fill(false);
  let callbacks: ReplayedCallback[] = [];
  let freeJsVars = NaN;

  function replayBoot(
    boot: RecordedBoot,
    number: number,
    folder: string,
    real: Espruino,
  ): string | null {
    installBoot(real, folder, boot.files);
    const usesSockets = boot.callbacks.some(({ calls }) =>
      calls.some(({ name }) => name.startsWith(SOCKET_NATIVES)),
    );
    const logs: LoggedCallback[][] = [];
    for (const countsJsVars of plan) {
      const settings = { natives: boot.natives.join(" "), usesSockets, countsJsVars };
      const run = runBoot(real, folder, settings, [...opening, ...boot.callbacks]);
      const difference = firstDifference(boot, { ...run, callbacks: run.callbacks.slice(offset) });
      if (difference) return `Boot ${number + 1} (${boot.cause}), ${difference}`;
      logs.push(run.callbacks);
    }
    freeJsVars = calibrate(logs).freeJsVars;
    const runs = { offset, timed: logs, counted: countJsVars ? logs[0] : undefined };
    callbacks = callbacks.concat(measure(boot, number, runs));
    return null;
  }

  let difference: string | null = null;
  inScratchFolder((folder) => {
    recording.boots.forEach(
      (boot, number) => (difference ??= replayBoot(boot, number, folder, espruino)),
    );
  });
  return { difference, callbacks, peakJsVars: peakOf(callbacks), freeJsVars };
}
