// Twenty MAX7219s in a chain on a switched rail, mounted as the board description says.

import { MODULE_PLACES, type Wiring, type DisplayModule } from "../../hal/led/wiring.js";
import type { Clock } from "../clock.js";
import type { Noise } from "../noise.js";
import type { Gpio, Pad } from "./gpio.js";
import { Max7219 } from "./max7219.js";

/** What a player sees. Each block is eight rows, top first, with bit 7 on the left. */
export interface Panel {
  cells: Uint8Array[];
  strip: Uint8Array[];
  /** The duty, 0 to 31/32, of the sixteen cells and then of the strip's four blocks. */
  brightness: number[];
}

const CHIP_COUNT = 20;
const CELL_BLOCKS = 16;
/** An estimate, for a boost that limits its current while it charges the rail. The chips are deaf meanwhile. */
export const RAIL_RISE_MS = 20;

function asMounted(rows: Uint8Array, { mirrored, rotation }: DisplayModule): Uint8Array {
  if (!mirrored && !rotation) return rows;
  const seen = new Uint8Array(8);
  for (let pixel = 0; pixel < 64; pixel++) {
    let [x, y] = [pixel & 7, pixel >> 3];
    if (!(rows[y] & (0x80 >> x))) continue;
    if (mirrored) x = 7 - x;
    for (let turned = 0; turned < rotation; turned += 90) [x, y] = [7 - y, x];
    seen[y] |= 0x80 >> x;
  }
  return seen;
}

export class DisplayChain {
  /** Set when the picture may have changed; whoever reports frames clears it. */
  hasChanged = false;
  /** The one wired to the ESP32 first. */
  private readonly chips = Array.from({ length: CHIP_COUNT }, () => new Max7219());
  /** The chips' shift registers end to end, oldest byte first: that one is in the farthest chip. */
  private readonly shifted = new Uint8Array(2 * CHIP_COUNT);
  private readonly load: Pad;
  private isPowered = false;
  private railUpAtMs = 0;
  private wasLoadLow = false;

  constructor(
    private readonly wiring: Wiring,
    gpio: Gpio,
    private readonly clock: Clock,
    private readonly noise: Noise,
  ) {
    const rail = gpio.pads[wiring.pins.displayPower];
    rail.weakPull = 0;
    rail.onChange = () => this.switchRail(rail.level === 1);
    this.load = gpio.pads[wiring.pins.displayLoad];
    this.load.onChange = () => this.followLoad();
  }

  /** The chips shift whatever the level of LOAD. */
  shiftIn(bytes: Uint8Array): void {
    const kept = bytes.length > this.shifted.length ? bytes.subarray(-this.shifted.length) : bytes;
    this.shifted.copyWithin(0, kept.length);
    this.shifted.set(kept, this.shifted.length - kept.length);
  }

  panel(): Panel {
    const blocks: Uint8Array[] = this.chips.map(() => new Uint8Array(8));
    const brightness = this.chips.map(() => 0);
    if (this.isPowered) {
      this.chips.forEach((chip, index) => {
        const module = this.wiring.modules[index >> 2];
        const column = module.reversed ? index & 3 : 3 - (index & 3);
        const block = 4 * MODULE_PLACES.indexOf(module.place) + column;
        blocks[block] = asMounted(chip.rows(), module);
        brightness[block] = chip.duty;
      });
    }
    return { cells: blocks.slice(0, CELL_BLOCKS), strip: blocks.slice(CELL_BLOCKS), brightness };
  }

  get currentMa(): number {
    return this.isPowered ? this.chips.reduce((sum, chip) => sum + chip.currentMa, 0) : 0;
  }

  private switchRail(isOn: boolean): void {
    if (isOn === this.isPowered) return;
    this.isPowered = isOn;
    this.hasChanged = true;
    if (!isOn) return;
    this.railUpAtMs = this.clock.nowMs + RAIL_RISE_MS;
    this.shifted.fill(0);
    for (const chip of this.chips) chip.powerUp(this.noise, this.load.driven === undefined);
  }

  private followLoad(): void {
    const level = this.load.driven;
    if (this.wasLoadLow && level === 1 && this.isPowered && this.clock.nowMs >= this.railUpAtMs) {
      for (let chip = 0, at = this.shifted.length - 2; chip < CHIP_COUNT; chip++, at -= 2) {
        if (this.chips[chip].latch(this.shifted[at], this.shifted[at + 1])) this.hasChanged = true;
      }
    }
    this.wasLoadLow = level === 0;
  }
}
