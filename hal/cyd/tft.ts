// The display controller, an ILI9341 or an ST7789, through the commands that both have.
//
// Its axes are swapped, so that pixels run down each column: then a line of text or a button of any
// width is one window, which paint.ts fills from left to right.

import { Layout } from "../../firmware/art/tft/formats.js";
import { Access, Gpio, type SetUp } from "./board.js";

const enum Command {
  Reset = 0x01,
  Sleep = 0x10,
  Wake = 0x11,
  /** The next code inverts. */
  NoInversion = 0x20,
  Show = 0x29,
  Columns = 0x2a,
  Rows = 0x2b,
  Pixels = 0x2c,
  Orient = 0x36,
  PixelFormat = 0x3a,
}

const enum Bus {
  SixteenBitPixels = 0x55,
  /** Espruino's own build for this board asks for 55 MHz. */
  Hz = 40e6,
}

const enum Wait {
  /** The datasheets ask for 5 after a reset or a wake, before any command. */
  BusyMs = 6,
  /** And for 120 between the two. The memory can be written meanwhile. */
  UnwakeableMs = 121,
}

let tftSelect: Pin;
let commandPin: Pin;

/** The controller has the bus to itself, so it stays selected. This puts it back in step after a glitch. */
export function refreshDisplayControl(): void {
  digitalWrite(tftSelect, 1);
  digitalWrite(tftSelect, 0);
}

/** `write` holds the pin that it is given low while it sends, which is what marks a command. */
function sendCommand(command: Command, parameter?: number): void {
  refreshDisplayControl();
  SPI1.write(command, commandPin);
  if (parameter !== undefined) SPI1.write(parameter);
}

/** What is written next fills it. It runs on to the screen's right edge. */
export function openWindow(x: number, y: number, height: number): void {
  const foot = y + height - 1;
  SPI1.write(Command.Columns, commandPin);
  SPI1.write(y >> 8, y, foot >> 8, foot);
  SPI1.write(Command.Rows, commandPin);
  SPI1.write(0, x, 0, Layout.Width - 1);
  SPI1.write(Command.Pixels, commandPin);
}

/** What is on the screen must be drawn again after a change of mirroring. */
export function orientTft(setUp: SetUp): void {
  sendCommand(Command.Orient, setUp[0] ^ Access.SwapAxes);
  sendCommand(Command.NoInversion + setUp[1]);
}

/** `isAsleep`: as `stopTft` left it. Otherwise another program may have, and it is reset. */
export function startTft(isAsleep: boolean, paint: () => void, onAwake: () => void): void {
  tftSelect = Pin(Gpio.TftSelect);
  commandPin = Pin(Gpio.TftCommand);
  digitalWrite(tftSelect, 1);
  SPI1.setup({
    sck: Pin(Gpio.TftClock),
    mosi: Pin(Gpio.TftData),
    miso: Pin(Gpio.TftReply),
    baud: Bus.Hz,
  });
  if (!isAsleep) sendCommand(Command.Reset);
  setTimeout(() => {
    sendCommand(Command.PixelFormat, Bus.SixteenBitPixels);
    paint();
    sendCommand(Command.Show);
  }, Wait.BusyMs);
  setTimeout(
    () => {
      sendCommand(Command.Wake);
      setTimeout(onAwake, Wait.BusyMs);
    },
    isAsleep ? Wait.BusyMs + 1 : Wait.UnwakeableMs,
  );
}

export function stopTft(): void {
  sendCommand(Command.Sleep);
  digitalWrite(tftSelect, 1);
}
