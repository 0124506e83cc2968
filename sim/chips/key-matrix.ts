// A 4×4 matrix without diodes. Closed switches join rows and columns into nets, so three corners
// of a rectangle connect the fourth as well.

import type { Wiring } from "../../hal/led/wiring.js";
import type { Clock } from "../clock.js";
import type { Noise } from "../noise.js";
import { Contact } from "./contact.js";
import type { Gpio, Level, Pad } from "./gpio.js";

export class KeyMatrix {
  /** Four rows, then four columns. */
  private readonly lines: Pad[];
  private readonly switches: Contact[];
  /** For each line, all the lines joined to it, itself included. */
  private nets: Pad[][] = [];
  private deadRow: number | null = null;

  constructor(
    private readonly wiring: Wiring,
    private readonly gpio: Gpio,
    clock: Clock,
    noise: Noise,
  ) {
    this.lines = [...wiring.pins.keyRows, ...wiring.pins.keyColumns].map((pin) => gpio.pads[pin]);
    this.switches = wiring.keyOrder.map(() => new Contact(clock, noise, () => this.joinNets()));
    this.lines.forEach((pad, line) => (pad.outside = () => this.levelOf(line)));
    this.joinNets();
  }

  press(cell: number, isPressed: boolean): void {
    this.switches[this.wiring.keyOrder.indexOf(cell)].press(isPressed);
  }

  /** Breaks the wire to `keyRows[row]`; null mends it. */
  breakRow(row: number | null): void {
    this.deadRow = row;
    this.joinNets();
  }

  private joinNets(): void {
    let nets = this.lines.map((pad) => [pad]);
    this.switches.forEach(({ isClosed }, index) => {
      if (!isClosed || index >> 2 === this.deadRow) return;
      const [row, column] = [nets[index >> 2], nets[4 + (index & 3)]];
      if (row === column) return;
      const joined = [...row, ...column];
      nets = nets.map((net) => (net === row || net === column ? joined : net));
    });
    this.nets = nets;
    this.gpio.onLevels();
  }

  private levelOf(line: number): Level | undefined {
    let driven: Level | undefined;
    let pulled: Level | undefined;
    for (const pad of this.nets[line]) {
      // Two push-pull rows that fight leave no valid low, so the key is missed.
      if (driven !== 1) driven = pad.driven ?? driven;
      pulled ??= pad.pull;
    }
    return driven ?? pulled;
  }
}
