// Every native of Espruino 2v29 that the firmware may use and that @types/espruino lacks or
// describes too narrowly. The simulator models each of them.

/** A string of bytes. One that comes from Storage points into flash and takes no RAM. */
type ByteString = string;

interface StorageModule {
  read(name: string, offset?: number, length?: number): ByteString | undefined;
  readJSON(name: string, noExceptions: true): unknown;
  list(pattern?: RegExp): string[];
}

interface FlashModule {
  read(length: number, address: number): Uint8Array;
  write(data: ByteString | Uint8Array, address: number): void;
  erasePage(address: number): void;
}

type NetSocket = import("./terms.js").Connection & {
  /** Throws once the socket has closed. */
  write(data: ByteString): void;
  /** Espruino's own flag: close at the next turn of the idle loop. */
  clsNow?: boolean;
};

interface DatagramSocket {
  bind(port: number): void;
  on(
    event: "message",
    listener: (data: ByteString, from: { address: string; port: number }) => void,
  ): void;
  send(data: ByteString, port: number, address: string): void;
  close(): void;
}

declare function require(name: "TelnetServer"): { setOptions(options: { mode: "off" }): void };
declare function require(name: "Wifi"): {
  startAP(name: string, options: { authMode: "wpa2"; password: string }): void;
  stopAP(): void;
  setAPIP(settings: { ip: string; gw: string; netmask: string }, callback: () => void): void;
  on(event: string, listener: (details: { mac?: string }) => void): void;
};
declare function require(name: "net"): {
  createServer(onConnection: (socket: NetSocket) => void): {
    listen(port: number): void;
    close(): void;
  };
};
declare function require(name: "dgram"): { createSocket(type: "udp4"): DatagramSocket };
declare function require(name: "Storage"): StorageModule;
declare function require(name: "Flash"): FlashModule;

declare function Pin(gpio: number): Pin;
declare function pinMode(
  pin: Pin,
  mode: "input" | "input_pullup" | "input_pulldown" | "output" | "opendrain",
): void;
/** The last pin of an array is bit 0. */
declare function digitalRead(pins: Pin[]): number;
declare function digitalWrite(pins: Pin[], bits: number): void;
declare function peek32(address: number): number;
declare function peek8(address: number, count: number): Uint8Array;
declare function poke8(address: number, bytes: ByteString): void;

type TimerId = number;
declare function setTimeout(callback: () => void, delayMs: number): TimerId;
declare function setInterval(callback: () => void, periodMs: number): TimerId;

interface SPI {
  /** A last argument that is a pin is held low meanwhile. */
  write(
    ...parts: (Uint8Array | ByteString | number | Pin | { data: Uint8Array; count: number })[]
  ): void;
}

declare const SPI: new () => SoftwareSpi;

/** What `new SPI()` makes. It drives any pins. */
interface SoftwareSpi {
  setup(pins: { sck: Pin; mosi: Pin; miso: Pin }): void;
  send(data: Uint8Array, chipSelect: Pin): Uint8Array;
}

declare namespace E {
  function CRC32(data: ByteString | Uint8Array | ArrayBufferLike): number;
  function toString(
    ...parts: (ByteString | number | ArrayLike<number> | ArrayBuffer)[]
  ): ByteString;
  /** Of the data, which stays where it is until Espruino next runs. 0 unless it is in one block. */
  function getAddressOf(array: Uint8Array | Int32Array, isOfData: true): number;
  function nativeCall(address: number, signature: string): unknown;
  function enableWatchdog(timeoutSeconds: number): void;
  function kickWatchdog(): void;
  function reboot(): void;
  function on(event: "kill", listener: () => void): void;
  function on(event: "errorFlag", listener: (flags: string[]) => void): void;
}

declare namespace ESP32 {
  /** Mode 0 wakes when all the pins are low, 1 when any is high. Never returns: waking is a reboot. */
  function deepSleepExt1(pins: Pin[], mode: 0 | 1): void;
  /** The same, until one pin is at `level`. */
  function deepSleepExt0(pin: Pin, level: 0 | 1): void;
  /** 0 after a power-on or a reset, 2 after `deepSleepExt0`, 3 after `deepSleepExt1`. */
  function getWakeupCause(): number;
  /** The radios' flags in NVS. */
  function getState(): { BLE: boolean; Wifi: boolean };
  /** Each sets its flag, erases `.bootcde` and reboots. */
  function enableBLE(isEnabled: boolean): void;
  function enableWifi(isEnabled: boolean): void;
  /** Unlike `E.reboot`, it runs no listener of "kill". */
  function reboot(): void;
}

declare const process: {
  on(event: "uncaughtException", listener: (error: unknown) => void): void;
  memory(): { usage: number; total: number };
};

/** A one-bit-a-pixel Graphics over a buffer. */
interface Bitmap {
  readonly buffer: ArrayBuffer;
  setRotation(quarterTurns: number, reflect: number): Bitmap;
  /** `image` is width, height and bits a pixel, a byte each, then the pixels, high bit first. */
  drawImage(image: ByteString, x: number, y: number): Bitmap;
  /** `columns` holds a byte a column, top pixel in the high bit; `widths` a byte a character. */
  setFontCustom(columns: ByteString, firstCode: number, widths: ByteString, height: 8): Bitmap;
  stringWidth(text: string): number;
  drawString(text: string, x: number, y: number): Bitmap;
}

/** Sixteen bits a pixel. A font of two bits shades from the background to the colour. */
interface ColourBitmap {
  setColor(colour: number): ColourBitmap;
  setBgColor(colour: number): ColourBitmap;
  clear(): ColourBitmap;
  /** Three quarter turns and a reflection swap the axes. */
  setRotation(quarterTurns: 3, reflect: 1): ColourBitmap;
  /** Centres each text on its x. */
  setFontAlign(across: 0, down: -1): ColourBitmap;
  /** `height` has the bits a pixel in its third byte. */
  setFontCustom(
    columns: ByteString,
    firstCode: number,
    widths: ByteString,
    height: number,
  ): ColourBitmap;
  stringWidth(text: string): number;
  drawString(text: string, x: number, y: number): ColourBitmap;
}

declare namespace Graphics {
  function createArrayBuffer(
    width: number,
    height: number,
    bitsPerPixel: 16,
    options: { msb: true; buffer: ArrayBufferLike },
  ): ColourBitmap;
  function createArrayBuffer(
    width: number,
    height: number,
    bitsPerPixel: 1,
    options: { msb: true; vertical_byte?: true },
  ): Bitmap;
}

declare const console: { log(text: string): void };

/** With no argument, these clear every timer and every watch. */
declare function clearInterval(): void;
declare function clearWatch(): void;
