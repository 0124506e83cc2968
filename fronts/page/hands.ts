// The player's hands. Buttons, drags and typing all wait in the typist's one queue, so that they
// reach the device in order, and none is too brief for its debouncing.

import { facesAlong, type Path, spell } from "../../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";
import type { Button } from "../../sim/chips/buttons.js";
import type { Machine, MachineStatus } from "../../sim/machine.js";
import { keysBetween, Typist } from "../shared/typist.js";

/** Longer than the erase of a flash page, during which no key is read. */
const SHORTEST_CONTACT_MS = 60;
const SHORTEST_GAP_MS = 30;
const HOLD_MS = 800;

/** A finger on the cubes, from when it lands until it lifts. */
export interface Touch {
  /** The screen on which it began a word, once the device has felt it. */
  tracesOn?: MachineStatus["screen"];
}

export class Hands {
  readonly typist: Typist;
  /** The buttons that a finger or a key is on. */
  readonly held = new Set<Button>();
  /** Whether a finger is on a touch board's screen. */
  isOnGlass = false;
  private readonly closedAtMs = new Map<Button, number>();
  /** A button that is down, but not on the device, and when it becomes a hold. */
  private withheld: { button: Button; holdAtMs: number } | null = null;
  /** Whether the last thing done was a drag, which entered its word. */
  private hasDragged = false;

  constructor(private readonly machine: Machine) {
    this.typist = new Typist(machine);
  }

  advance(durationMs: number): void {
    this.typist.advance(durationMs);
    if (!this.withheld || this.machine.nowMs < this.withheld.holdAtMs) return;
    const { button } = this.withheld;
    this.withheld = null;
    if (this.held.has(button)) this.typist.hold(button);
  }

  /** The contact stays closed until `buttonUp`, so it is the firmware that times a hold. */
  buttonDown(button: Button, isSpaceBar = false): void {
    const { machine, typist } = this;
    if (this.held.has(button)) return;
    this.held.add(button);
    if (button === "enter") typist.prepareToEnter();
    typist.schedule(() => {
      const { text, hasPath } = typist.word();
      const isForTypist = button !== "start" && (!hasPath || typist.hasTypedInPause);
      // It would bring the dragged word back, for the next one to be joined to.
      const isOneTooMany =
        button === "enter" && this.hasDragged && !text && Boolean(machine.status().path);
      const mayBeHeld = isOneTooMany || (isForTypist && button === "back");
      this.hasDragged = false;
      this.withheld = mayBeHeld ? { button, holdAtMs: machine.nowMs + HOLD_MS } : null;
      if (isOneTooMany) return;
      if (isSpaceBar && typist.isInWord) return typist.press("enter");
      if (isForTypist) return typist.press(button);
      this.closedAtMs.set(button, machine.nowMs);
      machine.setKey(button, true);
    });
  }

  buttonUp(button: Button): void {
    if (this.held.delete(button)) this.typist.schedule(() => this.open(button));
  }

  /** Where the keys trace, the cube lights at once. Elsewhere it may be the start of a swipe. */
  land(touch: Touch, cell: number): void {
    this.typist.schedule(() => {
      const { screen, path } = this.machine.status();
      if (!path) return;
      touch.tracesOn = screen;
      this.typist.press(cell);
    });
  }

  /** For a finger that lifts where it landed. */
  tap(touch: Touch, cell: number): void {
    this.typist.schedule(() => touch.tracesOn || this.typist.press(cell));
  }

  /** A drag is the whole word, whatever was lit before it. */
  drag(touch: Touch, cells: Path): void {
    this.whileTracing(touch, (path) => this.retrace(path, cells));
  }

  /** Submits the trace, or rubs it out if it is too short to be a word. */
  endDrag(touch: Touch): void {
    this.whileTracing(touch, (path, grid) => {
      this.hasDragged = spell(facesAlong(grid, path)).length >= MIN_WORD_LETTERS;
      if (this.hasDragged) this.typist.press("enter");
      else this.retrace(path, []);
    });
  }

  private whileTracing(touch: Touch, action: (path: Path, grid: string) => void): void {
    this.typist.schedule(() => {
      const { screen, path, grid } = this.machine.status();
      if (path && grid && screen === touch.tracesOn) action(path, grid);
    });
  }

  private retrace(from: Path, to: Path): void {
    for (const key of keysBetween(from, to)) this.typist.press(key);
  }

  /** This runs the device a little ahead of the page's clock, which then catches up. */
  private open(button: Button): void {
    const { machine } = this;
    const closedAtMs = this.closedAtMs.get(button);
    if (closedAtMs === undefined) return;
    this.closedAtMs.delete(button);
    machine.advance(Math.max(0, closedAtMs + SHORTEST_CONTACT_MS - machine.nowMs));
    machine.setKey(button, false);
    machine.advance(SHORTEST_GAP_MS);
  }
}
