// Espruino's idle loop. Each pass serves the pin edges queued so far, then every timer that is
// due, once and oldest first. So a late interval catches up tick by tick.

import type { Gpio, Level } from "../chips/gpio.js";
import type { Clock } from "../clock.js";

export interface CpuOptions {
  /** How long a callback set with a delay of 0 occupies the processor. */
  sliceMs?: number;
  /** How long any other timer callback does. */
  callbackMs?: number;
}

export type Callback = (event?: PinEdge) => unknown;

export interface PinEdge {
  state: boolean;
  /** In seconds, as `getTime` gives it. */
  time: number;
}

/** A callback whose turn has come. */
export interface Turn {
  id: number;
  callback: Callback;
  isLast: boolean;
  edge?: PinEdge;
}

interface Timer {
  id: number;
  callback: Callback;
  dueMs: number;
  /** 0 for a timeout. */
  periodMs: number;
  costMs: number;
  /** Espruino's own work, which no script can clear. */
  isNative?: true;
}

interface Watch {
  id: number;
  callback: Callback;
  gpio: number;
  repeats: boolean;
  /** Undefined for both edges. */
  toLevel: Level | undefined;
}

interface QueuedEdge {
  gpio: number;
  level: Level;
  atMs: number;
}

const SHORTEST_DELAY_MS = 0.1;
const IDLE_PASS_MS = 1;
const DEFAULT_SLICE_MS = 25;
/** 4,096 bytes at 6 an edge. Later edges are dropped. */
const EDGE_QUEUE_LENGTH = 682;

export class EventLoop {
  private timers: Timer[] = [];
  private watches: Watch[] = [];
  private watchedPins: { gpio: number; level: Level }[] = [];
  private edges: QueuedEdge[] = [];
  /** What is left of the current half of a pass. */
  private edgeTurns: [Watch, QueuedEdge][] = [];
  private timerTurns: Timer[] = [];
  private areTimersNext = false;
  private busyUntilMs = 0;
  private lastId = 0;

  constructor(
    private readonly clock: Clock,
    private readonly gpio: Gpio,
    private readonly options: CpuOptions,
    private readonly poweredOnMs: number,
  ) {}

  /** The time as the firmware sees it: ahead of the world's during a call that blocks. */
  get seconds(): number {
    return this.toSeconds(this.cpuMs);
  }

  get nextMs(): number {
    if (this.edges.length || this.edgeTurns.length) return this.cpuMs;
    let dueMs = Infinity;
    for (const timer of this.timers) dueMs = Math.min(dueMs, timer.dueMs);
    return Math.max(dueMs, this.cpuMs);
  }

  block(durationMs: number): void {
    this.busyUntilMs = this.cpuMs + durationMs;
  }

  setTimer(callback: Callback, delayMs: number, repeats: boolean): number {
    const { sliceMs = DEFAULT_SLICE_MS, callbackMs = 0 } = this.options;
    const waitMs = Math.max(delayMs || 0, SHORTEST_DELAY_MS);
    this.timers.push({
      id: ++this.lastId,
      callback,
      dueMs: this.cpuMs + waitMs,
      periodMs: repeats ? waitMs : 0,
      costMs: delayMs ? callbackMs : sliceMs,
    });
    return this.lastId;
  }

  /** Gives a library its turn in the idle loop, as soon as the processor is free. */
  poll(library: () => void, delayMs = IDLE_PASS_MS): void {
    const dueMs = this.cpuMs + delayMs;
    const id = ++this.lastId;
    this.timers.push({ id, callback: library, dueMs, periodMs: 0, costMs: 0, isNative: true });
  }

  /** Without an id, all of them. */
  clearTimer(id?: number): void {
    const isKept = (timer: Timer): boolean =>
      id === undefined ? Boolean(timer.isNative) : timer.id !== id;
    this.timers = this.timers.filter(isKept);
    this.timerTurns = this.timerTurns.filter(isKept);
  }

  setWatch(watch: Omit<Watch, "id">): number {
    const { gpio } = watch;
    if (!this.watches.some((other) => other.gpio === gpio)) {
      this.gpio.setMode(gpio, "input_pullup");
      this.watchedPins.push({ gpio, level: this.gpio.read(gpio) });
    }
    this.watches.push({ id: ++this.lastId, ...watch });
    return this.lastId;
  }

  /** Without an id, all of them. */
  clearWatch(id?: number): void {
    this.watches = this.watches.filter((watch) => id !== undefined && watch.id !== id);
    this.edgeTurns = this.edgeTurns.filter(([watch]) => this.watches.includes(watch));
    this.watchedPins = this.watchedPins.filter((pin) =>
      this.watches.some(({ gpio }) => gpio === pin.gpio),
    );
  }

  /** The interrupt handler. It runs even while a callback does, whose own writes can cause edges. */
  queueEdges(): void {
    for (const pin of this.watchedPins) {
      const level = this.gpio.pads[pin.gpio].level ?? pin.level;
      if (level === pin.level) continue;
      pin.level = level;
      if (this.edges.length < EDGE_QUEUE_LENGTH)
        this.edges.push({ gpio: pin.gpio, level, atMs: this.clock.nowMs });
    }
  }

  /** Runs the next callback, if one is ready, and charges its time. */
  step(run: (turn: Turn) => void): void {
    if (!this.edgeTurns.length && !this.timerTurns.length) this.startHalfPass();
    const edgeTurn = this.edgeTurns.shift();
    if (edgeTurn) {
      const [{ id, callback, repeats }, { level, atMs }] = edgeTurn;
      if (!repeats) this.clearWatch(id);
      const edge = { state: level === 1, time: this.toSeconds(atMs) };
      return run({ id, callback, isLast: !repeats, edge });
    }
    const timer = this.timerTurns.shift();
    if (!timer) return;
    if (timer.periodMs) timer.dueMs += timer.periodMs;
    else this.clearTimer(timer.id);
    if (timer.isNative) return void timer.callback();
    run({ id: timer.id, callback: timer.callback, isLast: !timer.periodMs });
    this.block(timer.costMs);
  }

  private startHalfPass(): void {
    if (this.areTimersNext || !this.edges.length) {
      this.timerTurns = this.timers.filter(({ dueMs }) => dueMs <= this.clock.nowMs);
      this.areTimersNext = false;
      return;
    }
    for (const edge of this.edges) {
      for (const watch of this.watches) {
        const isWanted = watch.gpio === edge.gpio && (watch.toLevel ?? edge.level) === edge.level;
        if (isWanted) this.edgeTurns.push([watch, edge]);
      }
    }
    this.edges = [];
    this.areTimersNext = true;
  }

  private get cpuMs(): number {
    return Math.max(this.clock.nowMs, this.busyUntilMs);
  }

  private toSeconds(atMs: number): number {
    return Math.round(1000 * (atMs - this.poweredOnMs)) / 1e6;
  }
}
