// Runs the device against the wall clock, and tells the page what it shows.

import type { Moves, RefusalCode } from "../../firmware/console/api.js";
import { BROWN_OUT_VOLTS } from "../../sim/chips/battery.js";
import { isRunning } from "../../sim/player.js";
import { todaysNumber } from "../shared/days.js";
import { type Game, GameReader } from "../shared/game.js";
import { notify } from "./dialogs.js";
import { Hands } from "./hands.js";
import type { ScriptedMachine } from "./scripted-machine.js";
import { say } from "./voice.js";

/** A hidden tab draws no frames, but its timers still run now and then. */
const BACKGROUND_TICK_MS = 250;
/** By then any round has ended and the device is asleep. */
const LONGEST_CATCH_UP_MS = 20 * 60_000;
/** Less than it stays awake, so that a round's end is seen before it sleeps. */
const LONGEST_STRETCH_MS = 120_000;

/** A stretch of play: it began at `fromMs` on the device's clock, and took `realMs`. */
export interface Stretch {
  fromMs: number;
  realMs: number;
}

export class Session {
  readonly hands: Hands;
  speed = 1;
  isStopped = false;
  /** As of when the device was last awake: asleep, it tells nothing of its game. */
  game: Game;
  private readonly watchers: ((game: Game) => void)[] = [];
  private readonly stretchListeners: ((stretch: Stretch) => void)[] = [];
  private readonly reader: GameReader;
  private timers: { atMs: number; action: () => void }[] = [];
  private today = todaysNumber();
  private isStale = true;
  /** The wall clock, since the page's own stands still while a phone or laptop sleeps. */
  private lastTickAt = Date.now();
  private dueMs: number;

  constructor(readonly machine: ScriptedMachine) {
    this.hands = new Hands(machine);
    this.reader = new GameReader(machine);
    this.game = this.reader.read();
    this.dueMs = machine.nowMs;
    for (const event of ["frame", "power", "flash"] as const) {
      machine.on(event, () => (this.isStale = true));
    }
  }

  get isFlat(): boolean {
    return (this.machine.battery ?? Infinity) < BROWN_OUT_VOLTS;
  }

  /** Called whenever the device may have changed. */
  watch(watcher: (game: Game) => void): void {
    this.watchers.push(watcher);
  }

  onStretch(listener: (stretch: Stretch) => void): void {
    this.stretchListeners.push(listener);
  }

  start(): void {
    const onFrame = (): void => {
      this.tick();
      if (!this.isStopped) requestAnimationFrame(onFrame);
    };
    onFrame();
    setInterval(() => this.tick(), BACKGROUND_TICK_MS);
  }

  /** For good. */
  stop(): void {
    this.act(() => this.machine.powerOff());
    this.isStopped = true;
  }

  /** Every input goes through here: the device is brought up to now, and answers at once. */
  act<Result>(action: (hands: Hands) => Result): Result | undefined {
    let result: Result | undefined;
    this.tick();
    this.tick(() => {
      this.isStale = true;
      result = action(this.hands);
    });
    return result;
  }

  /** False, with the reason on show, if the device will not listen to its console. */
  wake(): boolean {
    const { machine } = this;
    this.tick();
    if (this.isStopped || isRunning(machine.status())) return !this.isStopped;
    try {
      if (!this.isFlat) this.act(() => machine.wake());
      else notify(say("flat"));
    } catch (error) {
      notify(say("didNotStart", { cause: (error as Error).message }));
    }
    this.dueMs = Math.max(this.dueMs, machine.nowMs);
    return isRunning(machine.status());
  }

  move<Name extends keyof Moves>(
    name: Name,
    ...given: Parameters<Moves[Name]>
  ): RefusalCode | undefined {
    if (!this.wake()) return "wrong-stage";
    return this.act(() => {
      this.reader.forget();
      return this.machine.move(name, ...given);
    });
  }

  /** By the device's clock. The page is then drawn again. */
  after(delayMs: number, action: () => void): void {
    this.timers.push({ atMs: this.machine.nowMs + delayMs, action });
  }

  private catchUp(): void {
    const { machine, hands } = this;
    for (;;) {
      const nextMs = Math.min(
        this.dueMs,
        machine.nowMs + LONGEST_STRETCH_MS,
        ...this.timers.map(({ atMs }) => atMs),
      );
      hands.advance(Math.max(0, nextMs - machine.nowMs));
      const due = this.timers.filter(({ atMs }) => atMs <= machine.nowMs);
      this.timers = this.timers.filter((timer) => !due.includes(timer));
      for (const { action } of due) action();
      this.isStale ||= due.length > 0;
      if (machine.nowMs >= this.dueMs) return;
      this.read();
    }
  }

  private read(): Game {
    const game = this.reader.read();
    if (game.sheets) this.game = game;
    return game;
  }

  private tick(action?: () => void): void {
    if (this.isStopped) return;
    const { machine, hands } = this;
    const now = Date.now();
    const realMs = Math.max(0, now - this.lastTickAt);
    const fromMs = machine.nowMs;
    // Speeded up, every click of a button would be a hold.
    const speed = hands.held.size || hands.isOnGlass ? 1 : this.speed;
    this.lastTickAt = now;
    this.dueMs += Math.min(realMs * speed, LONGEST_CATCH_UP_MS);
    action?.();
    // Typing that has no path changes the hint, and not the device.
    this.isStale ||= hands.typist.isBusy;
    this.isStale ||= this.today !== todaysNumber();
    this.today = todaysNumber();
    this.catchUp();
    for (const listener of this.stretchListeners) listener({ fromMs, realMs });
    if (!this.isStale) return;
    this.isStale = false;
    const game = this.read();
    for (const watcher of this.watchers) watcher(game);
  }
}
