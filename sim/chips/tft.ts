// An ILI9341, an ILI9342 or an ST7789 on four-wire SPI, behind 240×320 pixels of glass.

import type { Clock } from "../clock.js";
import type { Marks, PlacedCharacter } from "../cyd/lettering.js";
import type { Pad } from "./gpio.js";

export interface TftVariant {
  /** An ILI9341 unless given. Its glass is fitted mirrored, and the ST7789's is not. The ILI9342 has 320 columns. */
  controller?: "ILI9341" | "ILI9342" | "ST7789";
  /** Whether the glass has blue where the controller expects red. It has, unless given. */
  isBlueFirst?: boolean;
  /** Whether the glass shows a negative until told to invert. */
  isNegative?: boolean;
}

export const TFT_WIDTH = 240;
export const TFT_HEIGHT = 320;

/** The datasheets' names. Any other command only tunes voltages or timing, and is ignored. */
const [SWRESET, SLPIN, SLPOUT, INVOFF, INVON, DISPOFF, DISPON] = [1, 16, 17, 32, 33, 40, 41];
const [CASET, RASET, RAMWR, MADCTL, COLMOD, DISCTRL] = [0x2a, 0x2b, 0x2c, 0x36, 0x3a, 0xb6];
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08];
/** Of the ILI9341's DISCTRL: they reverse the order of the gates, and of the sources. */
const [GS, SS] = [0x40, 0x20];
const SIXTEEN_BITS = 5;
const EIGHTEEN_BITS = 6;

/** After SWRESET, SLPIN or SLPOUT: until any command, and until SLPOUT may follow the first two. */
const BUSY_MS = 5;
const UNWAKEABLE_MS = 120;
/** Undriven glass lets the backlight through. */
const WHITE = 0xffff;

function powerOnRegisters(): {
  isAsleep: boolean;
  isShowing: boolean;
  isLit: boolean;
  access: number;
  scan: number;
  format: number;
  columns: number[];
  rows: number[];
} {
  return {
    isAsleep: true,
    isShowing: false,
    isLit: false,
    access: 0,
    scan: 0,
    format: EIGHTEEN_BITS,
    columns: [0, TFT_WIDTH - 1],
    rows: [0, TFT_HEIGHT - 1],
  };
}

export class Tft {
  /** All that has been clocked in while it was selected, to estimate time on the bus. */
  receivedBytes = 0;
  private readonly memory = new Uint16Array(TFT_WIDTH * TFT_HEIGHT);
  private readonly seen = new Uint16Array(this.memory.length);
  /** For each row of the memory, whether `seen` is behind it. */
  private readonly isStale = new Uint8Array(TFT_HEIGHT);
  /** By the column and the row that each was sent to. */
  private readonly marks: Marks = new Array<undefined>(TFT_HEIGHT * TFT_HEIGHT).fill(undefined);
  private registers = powerOnRegisters();
  private command = 0;
  private parameters: number[] = [];
  private column = 0;
  private row = 0;
  private busyUntilMs = 0;
  private wakeableAtMs = 0;

  constructor(
    private readonly variant: TftVariant,
    private readonly wires: { select: Pad; command: Pad },
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {
    this.powerCycle();
  }

  get isAsleep(): boolean {
    return this.registers.isAsleep;
  }

  /** The memory then holds anything. */
  powerCycle(): void {
    for (let at = 0; at < this.memory.length; at++) this.memory[at] = Math.imul(at, at ^ 0x9e37);
    this.registers = powerOnRegisters();
    this.command = 0;
    this.marks.fill(undefined);
    this.isStale.fill(1);
  }

  receive(bytes: Uint8Array, marks?: Marks): void {
    if (this.wires.select.driven !== 0) return;
    this.receivedBytes += bytes.length;
    if (this.wires.command.driven === 0) bytes.forEach((code) => this.begin(code));
    else if (this.command === RAMWR) this.writePixels(bytes, marks);
    else bytes.forEach((byte) => this.takeParameter(byte));
    this.onChange();
  }

  /** What the glass shows, row by row, in RGB565. It is the same array each time. */
  picture(): Uint16Array {
    const { isBlueFirst = true, isNegative = false } = this.variant;
    const { isAsleep, isShowing, isLit, access, scan } = this.registers;
    if (isAsleep || !isShowing) return this.seen.fill(WHITE);
    const { isMirrored } = this;
    const swapsColours = isBlueFirst !== Boolean(access & BGR);
    const negative = isNegative === isLit ? 0 : WHITE;
    for (let row = this.isStale.indexOf(1); row >= 0; row = this.isStale.indexOf(1, row)) {
      this.isStale[row] = 0;
      const seenRow = TFT_WIDTH * (scan & GS ? TFT_HEIGHT - 1 - row : row);
      for (let x = 0; x < TFT_WIDTH; x++) {
        const held = this.memory[TFT_WIDTH * row + x] ^ negative;
        const colour = swapsColours ? (held << 11) | (held & 0x07e0) | (held >> 11) : held;
        this.seen[seenRow + (isMirrored ? TFT_WIDTH - 1 - x : x)] = colour;
      }
    }
    return this.seen;
  }

  /** The firmware swaps the axes, so its x is the controller's row. */
  characters(): PlacedCharacter[] {
    const found: PlacedCharacter[] = [];
    for (let at = 0; at < this.marks.length; at++) {
      const mark = this.marks[at];
      if (mark) found.push({ ...mark, x: Math.floor(at / TFT_HEIGHT), y: at % TFT_HEIGHT });
    }
    return found;
  }

  /** Where on the glass the firmware's point is, however the picture is turned. */
  seenAt({ x, y }: { x: number; y: number }): { x: number; y: number } {
    const at = this.addressOf(y, x);
    const across = at % TFT_WIDTH;
    return { x: this.isMirrored ? TFT_WIDTH - 1 - across : across, y: Math.floor(at / TFT_WIDTH) };
  }

  private get isMirrored(): boolean {
    return (this.variant.controller !== "ST7789") !== Boolean(this.registers.scan & SS);
  }

  /** In the memory, or -1. An ILI9342's lies on its side, and so do its mirrors. */
  private addressOf(column: number, row: number): number {
    const { access } = this.registers;
    const isOnItsSide = this.variant.controller === "ILI9342";
    const swaps = (access & MV) > 0 !== isOnItsSide;
    const x = swaps ? row : column;
    const y = swaps ? column : row;
    if (x >= TFT_WIDTH || y >= TFT_HEIGHT) return -1;
    const across = access & (isOnItsSide ? MY : MX) ? TFT_WIDTH - 1 - x : x;
    return TFT_WIDTH * (access & (isOnItsSide ? MX : MY) ? TFT_HEIGHT - 1 - y : y) + across;
  }

  private begin(code: number): void {
    const { nowMs } = this.clock;
    const isTooSoon = nowMs < (code === SLPOUT ? this.wakeableAtMs : this.busyUntilMs);
    this.command = isTooSoon ? 0 : code;
    this.parameters = [];
    if (isTooSoon || code === CASET || code === RASET) return;
    const { registers } = this;
    if (code === RAMWR)
      return void ([this.column, this.row] = [registers.columns[0], registers.rows[0]]);
    this.isStale.fill(1);
    if (code === SWRESET) this.registers = powerOnRegisters();
    if (code === SLPIN || code === SLPOUT) registers.isAsleep = code === SLPIN;
    if (code === INVON || code === INVOFF) registers.isLit = code === INVON;
    if (code === DISPON || code === DISPOFF) registers.isShowing = code === DISPON;
    if ([SWRESET, SLPIN, SLPOUT].includes(code)) this.busyUntilMs = nowMs + BUSY_MS;
    if (code === SWRESET || code === SLPIN) this.wakeableAtMs = nowMs + UNWAKEABLE_MS;
  }

  private takeParameter(byte: number): void {
    const { command, parameters, registers } = this;
    const count = parameters.push(byte);
    const span = (): number[] => [0, 2].map((at) => (parameters[at] << 8) | parameters[at + 1]);
    if (command === CASET && count === 4) registers.columns = span();
    if (command === RASET && count === 4) registers.rows = span();
    if (command === MADCTL && count === 1) {
      // What was written another way round no longer reads where it was sent.
      if ((registers.access ^ byte) & (MX | MY | MV)) this.marks.fill(undefined);
      registers.access = byte;
    }
    if (command === COLMOD && count === 1) registers.format = byte & 7;
    if (command === DISCTRL && count === 2 && this.variant.controller !== "ST7789") {
      registers.scan = byte;
    }
  }

  /** Whatever falls outside the memory, or follows the window's last pixel, is dropped. */
  private writePixels(bytes: Uint8Array, marks: Marks = []): void {
    const { format, columns, rows } = this.registers;
    if (format !== SIXTEEN_BITS || bytes.length % 2) {
      throw new Error("Only whole pixels of 16 bits are modelled");
    }
    let { column, row } = this;
    for (let at = 0; at < bytes.length && row <= rows[1]; at += 2) {
      const address = this.addressOf(column, row);
      if (address >= 0) {
        this.memory[address] = (bytes[at] << 8) | bytes[at + 1];
        this.marks[TFT_HEIGHT * row + column] = at >> 1 < marks.length ? marks[at >> 1] : undefined;
        this.isStale[(address / TFT_WIDTH) | 0] = 1;
      }
      if (column++ < columns[1]) continue;
      column = columns[0];
      row++;
    }
    this.column = column;
    this.row = row;
  }
}
