// Twenty MAX7219s in one chain: sixteen cells, and a strip of four blocks.
//
// The frame is a 320×8 bitmap whose rows are the very SPI transfers, a register byte and a data
// byte for each chip. Espruino's native drawImage turns and places a block in it far faster
// than interpreted code could.

import { Glyph, GlyphFile } from "../../firmware/art/formats.js";
import { type Appendix, OwnLetter, Part } from "../../firmware/core/dictionary-format.js";
import type { WiringConfig } from "./wiring-config.js";
import { Strip } from "../terms.js";
import { readFile } from "../esp32/files.js";

const enum Register {
  Decode = 0x09,
  Intensity = 0x0a,
  ScanLimit = 0x0b,
  Run = 0x0c,
  Test = 0x0f,
}

export const enum Display {
  Chips = 20,
  TransferBytes = 2 * Chips,
  Cells = 16,
  /** An upper bound: five rows of text with its gaps, and the sand. */
  StripLitLeds = 168,
  LedCapMilliamps = 700,
  /** A lit LED draws 40 mA for (2 × intensity + 1) / 32 of an eighth of the time. */
  LedCapUnits = (LedCapMilliamps * 32 * 8) / 40,
  /** For the boost to charge the rail's capacitors. Until then the chips may hear any part of a command. */
  RailRiseMs = 30,
}

let loadPin: Pin;
let powerPin: Pin;
let bus: { sck: Pin; mosi: Pin; baud: number };
let isLit = false;
let frame: Bitmap;
let frameRows: Uint8Array[];
let frameChanged = false;
/** For each block, where it goes in the frame and how it is turned. */
let blockX: Uint16Array;
let blockY: Uint16Array;
let blockOrientation: Uint8Array;
let frameOrientation = 0;
let glyphImages: ByteString;
/** By glyph: the pictures of a language's own letters. */
const ownImages: string[] = [];
let ledsOfGlyph: Uint8Array;
const shownGlyphs = new Uint8Array(Display.Cells);
let litLeds: number = Display.StripLitLeds;
let strip: Bitmap;
let stripColumns: Uint8Array;
let wantedIntensity = 0;
let sentIntensity = 0;
/** A transfer that gives each chip its own intensity, and each cube's byte in it. */
const intensities = new Uint8Array(Display.TransferBytes);
let intensityAt: Uint8Array;
const controlWords = new Uint16Array(Display.Chips);
const controlBytes = new Uint8Array(controlWords.buffer);

function writeToEveryChip(register: Register, value: number): void {
  controlWords.fill(register | (value << 8));
  SPI2.write(controlBytes, loadPin);
}

function turnFrame(orientation: number): void {
  frameOrientation = orientation;
  frame.setRotation(orientation & 3, orientation >> 2);
}

/** Duty goes as 2 × intensity + 1, so this has `GlyphFile.LitDuty` times as much. */
function litIntensity(): number {
  return 3 * sentIntensity + 1;
}

export function drawCell(cell: number, glyph: number, image?: string): void {
  const shown = shownGlyphs[cell];
  if (shown === glyph && !image) return;
  litLeds += ledsOfGlyph[glyph] - ledsOfGlyph[shown];
  shownGlyphs[cell] = glyph;
  intensities[intensityAt[cell]] = glyph < Glyph.Lit ? sentIntensity : litIntensity();
  if (blockOrientation[cell] !== frameOrientation) turnFrame(blockOrientation[cell]);
  frame.drawImage(
    image ||
      ownImages[glyph] ||
      glyphImages.substr(GlyphFile.Count + glyph * GlyphFile.ImageBytes, GlyphFile.ImageBytes),
    blockX[cell],
    blockY[cell],
  );
  frameChanged = true;
}

export function learnLetters(appendix: Appendix): void {
  appendix[Part.CellColumns].forEach((columns, nth) => {
    const dotted = columns.substr(0, 7) + String.fromCharCode(columns.charCodeAt(7) ^ 1);
    ownImages[Glyph.OwnLetters + nth] = GlyphFile.ImageHeader + columns;
    ownImages[Glyph.Lit + Glyph.OwnLetters + nth] = GlyphFile.ImageHeader + dotted;
  });
  const widths = readFile("font.widths");
  const unused = "\0".repeat(OwnLetter.FirstCode - GlyphFile.FirstFontCode - widths.length);
  strip.setFontCustom(
    readFile("font") + appendix[Part.StripColumns],
    GlyphFile.FirstFontCode,
    widths + unused + appendix[Part.StripWidths],
    8,
  );
}

export function drawColumns(cell: number, columns: number[]): void {
  drawCell(cell, Glyph.Solid, GlyphFile.ImageHeader + E.toString(columns));
}

export function textWidth(text: string): number {
  return strip.stringWidth(text) - 1;
}

export function drawStrip(text: string, rightText?: string, barPixels?: number): void {
  const spare = Strip.WidthPixels - textWidth(text);
  stripColumns.fill(0);
  if (barPixels) stripColumns.fill(1, 0, barPixels);
  strip.drawString(text, spare < 0 ? spare : rightText === undefined ? spare >> 1 : 0, 0);
  if (rightText) strip.drawString(rightText, Strip.WidthPixels - textWidth(rightText), 0);
  if (blockOrientation[Display.Cells] !== frameOrientation)
    turnFrame(blockOrientation[Display.Cells]);
  const columns = E.toString(stripColumns);
  for (let block = Display.Cells, x = 0; x < Strip.WidthPixels; x += 8) {
    frame.drawImage(GlyphFile.ImageHeader + columns.substr(x, 8), blockX[block], blockY[block++]);
  }
  frameChanged = true;
}

function sendAtIntensity(intensity: number): void {
  // Down before more LEDs light, and up only after fewer do.
  if (intensity < sentIntensity) writeToEveryChip(Register.Intensity, intensity);
  sentIntensity = intensity;
  for (const row of frameRows) SPI2.write(row, loadPin);
  new Uint16Array(intensities.buffer).fill(Register.Intensity | (intensity << 8));
  shownGlyphs.forEach((glyph, cell) => {
    if (glyph >= Glyph.Lit) intensities[intensityAt[cell]] = litIntensity();
  });
}

/** At the intensity wanted, or the highest that the current cap allows. */
function sendFrame(): void {
  const allowed = (Display.LedCapUnits / litLeds - 1) >> 1;
  const intensity = allowed < wantedIntensity ? allowed : wantedIntensity;
  if (intensity === sentIntensity) for (const row of frameRows) SPI2.write(row, loadPin);
  else sendAtIntensity(intensity);
  SPI2.write(intensities, loadPin);
  frameChanged = false;
}

export function flushDisplay(): void {
  if (frameChanged && isLit) sendFrame();
}

export function setIntensity(intensity: number): void {
  frameChanged = frameChanged || intensity !== wantedIntensity;
  wantedIntensity = intensity;
}

/** The chips cannot be read back, and noise can upset them. */
export function refreshDisplayControl(): void {
  if (!isLit) return;
  writeToEveryChip(Register.Test, 0);
  writeToEveryChip(Register.Decode, 0);
  writeToEveryChip(Register.ScanLimit, 7);
  writeToEveryChip(Register.Intensity, sentIntensity);
  // Rows hold garbage at power-up, so they go before the chips are told to run.
  sendFrame();
  writeToEveryChip(Register.Run, 1);
  // A chip that woke only in time for Run would give one row the duty of all eight.
  writeToEveryChip(Register.ScanLimit, 7);
}

/** Prepares for drawing, with the LEDs still unpowered. */
export function setUpDisplay(config: WiringConfig): void {
  loadPin = Pin(config.pins.displayLoad);
  powerPin = Pin(config.pins.displayPower);
  bus = { sck: Pin(config.pins.displayClock), mosi: Pin(config.pins.displayData), baud: 1e6 };
  blockX = new Uint16Array(config.blockX);
  blockY = new Uint16Array(config.blockY);
  blockOrientation = new Uint8Array(config.blockOrientation);
  // A block lies along the frame's x or y, counted from either end. Its data byte is an odd one.
  intensityAt = new Uint8Array(
    blockX.map((x, block) => {
      const byte = (x + blockY[block]) >> 3;
      return byte & 1 ? byte : Display.TransferBytes - 1 - byte;
    }),
  );
  new Uint16Array(intensities.buffer).fill(Register.Intensity | (sentIntensity << 8));
  glyphImages = readFile("glyphs");
  ledsOfGlyph = new Uint8Array(E.toArrayBuffer(glyphImages));
  frame = Graphics.createArrayBuffer(Display.TransferBytes * 8, 8, 1, { msb: true });
  frameRows = [];
  for (let row = 0; row < 8; row++) {
    const offset = row * Display.TransferBytes;
    new Uint16Array(frame.buffer, offset, Display.Chips).fill(row + 1);
    frameRows.push(new Uint8Array(frame.buffer, offset, Display.TransferBytes));
  }
  strip = Graphics.createArrayBuffer(Strip.WidthPixels, 8, 1, { msb: true, vertical_byte: true });
  strip.setFontCustom(readFile("font"), GlyphFile.FirstFontCode, readFile("font.widths"), 8);
  stripColumns = new Uint8Array(strip.buffer);
}

export function powerUpDisplay(onLit: () => void): void {
  digitalWrite(loadPin, 1);
  digitalWrite(powerPin, 1);
  SPI2.setup(bus);
  setTimeout(() => {
    isLit = true;
    refreshDisplayControl();
    onLit();
  }, Display.RailRiseMs);
}

/** Even shut down, the chips would draw 3 mA. */
export function powerDownDisplay(): void {
  digitalWrite(powerPin, 0);
}
