// Espruino's Graphics at sixteen bits a pixel, high byte first, with fonts of two bits.

import { shadePalette } from "../../firmware/art/tft/pictures.js";
import { characterOf, type Marks, marksIn } from "../cyd/lettering.js";

const BITS_PER_SHADE = 2;

function shadeAt(bytes: string, index: number): number {
  return (bytes.charCodeAt(index >> 2) >> (6 - BITS_PER_SHADE * (index & 3))) & 3;
}

const highByteFirst = (colour: number): number => ((colour & 255) << 8) | (colour >> 8);

export class ColourBitmap {
  private readonly pixels: Uint16Array;
  private readonly marks: Marks;
  private colour = 0xffff;
  private background = 0;
  private swapsAxes = false;
  private centresText = false;
  private font = { columns: "", firstCode: 0, widths: [0], starts: [0], height: 0 };

  constructor(
    readonly buffer: ArrayBuffer,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.pixels = new Uint16Array(buffer, 0, width * height);
    this.marks = marksIn(buffer);
  }

  setColor(colour: number): this {
    this.colour = colour;
    return this;
  }

  setBgColor(colour: number): this {
    this.background = colour;
    return this;
  }

  setRotation(quarterTurns: number, reflect: number): this {
    if (quarterTurns !== 3 || !reflect) throw new Error("Only a swap of the axes is modelled");
    this.swapsAxes = true;
    return this;
  }

  setFontAlign(across: number, down: number): this {
    if (across !== 0 || down !== -1) throw new Error("Only centring across is modelled");
    this.centresText = true;
    return this;
  }

  clear(): this {
    this.pixels.fill(highByteFirst(this.background));
    this.marks.length = 0;
    return this;
  }

  setFontCustom(
    columns: string,
    firstCode: number,
    widthBytes: string,
    heightAndDepth: number,
  ): this {
    if (heightAndDepth >> 8 !== BITS_PER_SHADE << 8 || heightAndDepth % 4) {
      throw new Error("Only unscaled two-bit fonts whose columns are whole bytes are modelled");
    }
    const widths = Array.from(widthBytes, (byte) => byte.charCodeAt(0));
    const starts = [0];
    for (const width of widths) starts.push(starts[starts.length - 1] + width);
    this.font = { columns, firstCode, widths, starts, height: heightAndDepth & 255 };
    return this;
  }

  stringWidth(text: string): number {
    return this.measure(text);
  }

  /** A native calls no method that a program may have replaced. */
  private measure(text: string): number {
    return [...text].reduce((sum, character) => sum + this.widthOf(character.charCodeAt(0)), 0);
  }

  drawString(text: string, left: number, top: number): this {
    const { columns, firstCode, starts, height } = this.font;
    const palette = shadePalette(this.colour, this.background).map(highByteFirst);
    const lastColumn = (this.swapsAxes ? this.height : this.width) - 1;
    let x = this.centresText ? left - (this.measure(text) >> 1) : left;
    // Espruino's clipping is off by one: it skips a character that starts on the last column.
    for (let nth = 0; nth < text.length && x < lastColumn; nth++) {
      const code = text.charCodeAt(nth);
      const width = this.widthOf(code);
      let index = height * starts[code - firstCode];
      for (const end = x + width; x < end; x++, index += height) {
        for (let y = 0; x >= 0 && x <= lastColumn && y < height; y++) {
          const shade = shadeAt(columns, index + y);
          if (shade) this.pixels[this.placeOf(x, top + y)] = palette[shade];
        }
      }
      if (x < 1 || x > lastColumn + 1) continue;
      const ends = { isFirst: !nth, isLast: nth === text.length - 1 };
      const character = characterOf(code, height, () =>
        columns.slice((index - width * height) / 4, index / 4),
      );
      const mark = { character, width, height, ground: this.background, ...ends };
      this.marks[this.placeOf(x - 1, top + height / 2)] = mark;
    }
    return this;
  }

  private widthOf(code: number): number {
    const width = this.font.widths[code - this.font.firstCode];
    if (!width) throw new Error(`Character ${code} is not in the font`);
    return width;
  }

  private placeOf(x: number, y: number): number {
    return this.swapsAxes ? y + x * this.width : x + y * this.width;
  }
}
