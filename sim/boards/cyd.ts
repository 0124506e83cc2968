// The touch board's own parts. Its pins are written out from the board's pin list, not taken from
// the drivers, so that a wrong one there reaches nothing here.

import { Layout, Tray } from "../../firmware/art/tft/formats.js";
import type { Pad } from "../chips/gpio.js";
import { Tft, type TftVariant } from "../chips/tft.js";
import { type Point, type TouchVariant, Xpt2046 } from "../chips/xpt2046.js";
import { type GlassText, type Marks, readTexts } from "../cyd/lettering.js";
import type { Bench, Display, Key, Parts, SpiWires } from "./parts.js";

export type CydVariant = TftVariant & TouchVariant;

/** An estimate. */
const BACKLIGHT_MA = 60;

const BUTTON_COLUMNS = { back: 0, start: 1, enter: 2 };

/** Where a player aims, on a picture that is the right way round. */
export function middleOf(key: Key): Point {
  if (typeof key !== "number") {
    const y = Layout.RowPitch * (Layout.BarRow + 0.5);
    return { x: Layout.BarPitch * (BUTTON_COLUMNS[key] + 0.5), y };
  }
  return {
    x: Tray.Left + Tray.Pitch * ((key & 3) + 0.5),
    y: Tray.Top + Tray.Pitch * ((key >> 2) + 0.5),
  };
}

export class Screen implements Display {
  hasChanged = false;
  /** From 0 to 1. */
  backlight = 0;
  readonly tft: Tft;
  private readonly lampPads: Pad[];

  constructor(variant: TftVariant, { gpio, clock }: Bench) {
    const [select, command, light] = [15, 2, 21].map((pin) => gpio.pads[pin]);
    this.tft = new Tft(variant, { select, command }, clock, () => (this.hasChanged = true));
    this.lampPads = [4, 16, 17].map((pin) => gpio.pads[pin]);
    light.onChange = () => this.followLight(light);
  }

  /** Row by row, in RGB565, whatever the backlight. Valid until the device next runs. */
  get pixels(): Uint16Array {
    return this.tft.picture();
  }

  get currentMa(): number {
    return BACKLIGHT_MA * this.backlight;
  }

  /** None while it is dark. */
  get texts(): GlassText[] {
    const texts = this.backlight ? readTexts(this.tft.characters()) : [];
    return texts.map((text) => ({ ...text, ...this.tft.seenAt(text) }));
  }

  /** The lamp on the board's back. Any colour that is not driven high may glow. */
  get isLampOff(): boolean {
    return this.lampPads.every(({ driven }) => driven === 1);
  }

  private followLight({ pwm, level }: Pad): void {
    const backlight = pwm?.duty ?? level ?? 0;
    this.hasChanged ||= backlight !== this.backlight;
    this.backlight = backlight;
  }
}

export class CydParts implements Parts {
  readonly display: Screen;
  readonly touch: Xpt2046;
  readonly battery = null;
  readonly pins = { sensorData: 22, sensorClock: 27, piezo: 26 };
  isBootDown = false;
  private readonly downKeys = new Set<Key>();

  constructor(variant: CydVariant, bench: Bench) {
    const { gpio, noise } = bench;
    const wires = { select: gpio.pads[33], interrupt: gpio.pads[36] };
    gpio.pads[0].outside = () => (this.isBootDown ? 0 : 1);
    this.display = new Screen(variant, bench);
    this.touch = new Xpt2046(variant, wires, noise, () => gpio.onLevels());
  }

  /** A resistive panel takes two fingers for one, half way between them. */
  setKey(key: Key, isDown: boolean): void {
    if (isDown) this.downKeys.add(key);
    else this.downKeys.delete(key);
    const points = [...this.downKeys].map(middleOf);
    const mean = (axis: keyof Point): number =>
      points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    this.touch.press(points.length ? { x: mean("x"), y: mean("y") } : null);
  }

  transfer(
    { clock, data, reply }: SpiWires,
    bytes: Uint8Array,
    marks?: Marks,
  ): Uint8Array | undefined {
    if (clock === 14 && data === 13) this.display.tft.receive(bytes, marks);
    const answer = clock === 25 && data === 32 ? this.touch.transfer(bytes) : undefined;
    return reply === 39 ? answer : undefined;
  }

  powerOff(): void {
    this.display.tft.powerCycle();
    this.touch.powerCycle();
  }
}
