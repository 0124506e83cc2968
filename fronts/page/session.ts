// Runs the device against the wall clock, and tells the page what it shows.

import { type Game, gameReader } from "../shared/game.js";
import { Hands } from "./hands.js";
import type { ScriptedMachine } from "./scripted-machine.js";

/** A hidden tab draws no frames, but its timers still run now and then. */
const BACKGROUND_TICK_MS = 250;
/** By then any round has ended and the device is asleep. */
const LONGEST_CATCH_UP_MS = 20 * 60_000;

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
  private readonly readGame: () => Game;
  private isStale = true;
  /** The wall clock, since the page's own stands still while a phone or laptop sleeps. */
  private lastTickAt = Date.now();
  private dueMs: number;

  constructor(readonly machine: ScriptedMachine) {
    this.hands = new Hands(machine);
    this.readGame = gameReader(machine);
    this.game = this.readGame();
    this.dueMs = machine.nowMs;
    for (const event of ["frame", "power", "flash"] as const) {
      machine.on(event, () => (this.isStale = true));
    }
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
    hands.advance(Math.max(0, this.dueMs - machine.nowMs));
    for (const listener of this.stretchListeners) listener({ fromMs, realMs });
    if (!this.isStale) return;
    this.isStale = false;
    const game = this.readGame();
    if (game.sheets) this.game = game;
    for (const watcher of this.watchers) watcher(game);
  }
}
