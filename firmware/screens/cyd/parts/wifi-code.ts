// The QR code by which a phone joins the network. tools/tft-art.ts says how `wifi.qr` makes it.

import { fillBox } from "../../../../hal/cyd/paint.js";
import { openWindow } from "../../../../hal/cyd/tft.js";
import { readFile } from "../../../../hal/device/files.js";
import { Colour, WifiCode } from "../../../art/tft/formats.js";
import { attend } from "../../../kernel/events.js";

export const enum Code {
  ModulePixels = 4,
  QuietPixels = 4 * ModulePixels,
  InnerPixels = WifiCode.Modules * ModulePixels,
  Pixels = InnerPixels + 2 * QuietPixels,
}

function columnsFor(digits: string): Int32Array {
  const table = new Int32Array(E.toArrayBuffer(readFile("wifi.qr")));
  const columns = new Int32Array(WifiCode.Modules);
  columns.set(table.subarray(0, WifiCode.Modules));
  for (let bit = 0; bit < WifiCode.Digits * WifiCode.BitsADigit; bit++) {
    if (!((+digits[bit >> 2] >> (bit & 3)) & 1)) continue;
    const first = WifiCode.Modules * (bit + 1);
    for (let x = 0; x < WifiCode.Modules; x++) columns[x] ^= table[first + x];
    attend();
  }
  return columns;
}

/** `digits` are those of the network's name, and then the password. */
export function drawWifiCode(digits: string, left: number, top: number): void {
  const columns = columnsFor(digits);
  const light = String.fromCharCode(255).repeat(2 * Code.ModulePixels);
  const dark = String.fromCharCode(0).repeat(2 * Code.ModulePixels);
  fillBox(Colour.White, left, top, Code.Pixels, Code.Pixels);
  openWindow(left + Code.QuietPixels, top + Code.QuietPixels, Code.InnerPixels);
  for (let x = 0; x < WifiCode.Modules; x++) {
    const modules = columns[x].toString(2).padStart(WifiCode.Modules, "0");
    // In one block, or the bus would take it ten bytes at a time.
    const pixels = E.toString(modules.split("0").join(light).split("1").join(dark));
    SPI1.write(pixels, pixels, pixels, pixels);
    attend();
  }
}
