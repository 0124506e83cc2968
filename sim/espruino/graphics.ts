// The part of Espruino's Graphics that the firmware uses: one bit a pixel, high bit first.

import { ColourBitmap } from "./colour-graphics.js";

const IMAGE_HEADER_BYTES = 3;

interface Font {
  columns: string;
  firstCode: number;
  widths: string | number;
  height: number;
}

/** Past the end of a string, Espruino reads zeros. */
function bitAt(bytes: string, index: number): number {
  return (bytes.charCodeAt(index >> 3) >> (7 - (index & 7))) & 1;
}

export class Bitmap {
  private readonly bytes: Uint8Array;
  private swapsAxes = false;
  private invertsX = false;
  private invertsY = false;
  private customFont: Font | null = null;

  constructor(
    readonly buffer: ArrayBuffer,
    private readonly width: number,
    private readonly height: number,
    private readonly hasVerticalBytes: boolean,
  ) {
    this.bytes = new Uint8Array(buffer);
  }

  setRotation(quarterTurns: number, reflect?: unknown): this {
    const turns = quarterTurns | 0;
    this.swapsAxes = turns === 1 || turns === 3;
    this.invertsX = turns === 1 || turns === 2;
    this.invertsY = turns === 2 || turns === 3;
    if (reflect && this.swapsAxes) this.invertsY = !this.invertsY;
    else if (reflect) this.invertsX = !this.invertsX;
    return this;
  }

  drawImage(image: unknown, left = 0, top = 0): this {
    if (typeof image !== "string") throw new Error("Only string images are modelled");
    const [width, height] = [image.charCodeAt(0), image.charCodeAt(1)];
    if (!width || !height) throw new Error("Expecting valid Image");
    if (image.charCodeAt(2) !== 1) throw new Error("Only opaque one-bit images are modelled");
    if (image.length === IMAGE_HEADER_BYTES) return this;
    for (let y = 0, bit = 8 * IMAGE_HEADER_BYTES; y < height; y++) {
      for (let x = 0; x < width; x++) this.plot((left | 0) + x, (top | 0) + y, bitAt(image, bit++));
    }
    return this;
  }

  setFontCustom(columns: string, firstCode: number, widths: string | number, height: number): this {
    if (typeof columns !== "string") throw new Error("Font bitmap must be a String");
    if (height > 255) throw new Error("Scaled and grey fonts are not modelled");
    this.customFont = { columns, firstCode, widths, height };
    return this;
  }

  stringWidth(text: unknown): number {
    const { widths, firstCode } = this.font;
    // A character past the end of the font is drawn as nothing, but measured as 255 pixels.
    const endCode = typeof widths === "string" ? firstCode + widths.length : Infinity;
    const add = (sum: number, code: number): number =>
      sum + (code < endCode ? this.widthOf(code) : 255);
    return Math.max(...linesOf(text).map((codes) => codes.reduce(add, 0)));
  }

  drawString(text: unknown, left = 0, top = 0): this {
    linesOf(text).forEach((codes, line) => {
      let x = left | 0;
      for (const code of codes) {
        this.drawCharacter(code, x, (top | 0) + line * this.font.height);
        x += this.widthOf(code);
      }
    });
    return this;
  }

  private get font(): Font {
    if (!this.customFont) throw new Error("The built-in fonts are not modelled");
    return this.customFont;
  }

  private widthOf(code: number): number {
    const { widths, firstCode } = this.font;
    return typeof widths === "number" ? widths : widths.charCodeAt(code - firstCode) || 0;
  }

  private drawCharacter(code: number, left: number, top: number): void {
    const { columns, firstCode, height } = this.font;
    // Espruino's clipping is off by one: it skips a character that starts on the last column.
    if (code < firstCode || left >= (this.swapsAxes ? this.height : this.width) - 1) return;
    let bit = 0;
    for (let earlier = firstCode; earlier < code; earlier++) bit += height * this.widthOf(earlier);
    for (let x = 0, width = this.widthOf(code); x < width; x++) {
      for (let y = 0; y < height; y++) if (bitAt(columns, bit++)) this.plot(left + x, top + y, 1);
    }
  }

  private plot(userX: number, userY: number, colour: number): void {
    let x = this.swapsAxes ? userY : userX;
    let y = this.swapsAxes ? userX : userY;
    if (this.invertsX) x = this.width - 1 - x;
    if (this.invertsY) y = this.height - 1 - y;
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const bit = this.hasVerticalBytes
      ? 8 * (x + (y >> 3) * this.width) + (y & 7)
      : x + y * this.width;
    if (colour) this.bytes[bit >> 3] |= 0x80 >> (bit & 7);
    else this.bytes[bit >> 3] &= ~(0x80 >> (bit & 7));
  }
}

function linesOf(text: unknown): number[][] {
  const lines = String(text).split("\n");
  if (lines.some((line) => line.includes("\0"))) throw new Error("Images in text are not modelled");
  return lines.map((line) => Array.from(line, (character) => character.charCodeAt(0)));
}

export function createGraphics(global: typeof globalThis): object {
  return {
    createArrayBuffer(
      width: number,
      height: number,
      bitsPerPixel: number,
      options: { msb?: boolean; vertical_byte?: boolean; buffer?: ArrayBuffer } = {},
    ): Bitmap | ColourBitmap {
      if (bitsPerPixel === 16 && options.msb && options.buffer) {
        return new ColourBitmap(options.buffer, width, height);
      }
      if (bitsPerPixel !== 1 || options.msb === false) {
        throw new Error("Only one or sixteen bits a pixel, high bit first, are modelled");
      }
      const buffer = new global.ArrayBuffer(Math.ceil((width * height) / 8));
      return new Bitmap(buffer, width, height, Boolean(options.vertical_byte));
    },
  };
}
