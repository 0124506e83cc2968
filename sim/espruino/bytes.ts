// Espruino's strings are bytes, and its natives take data in many forms.

import { bytesOf } from "../../install/storage-file.js";

/** What `E.toArrayBuffer` makes of a long string: a window on bytes that are never copied. */
export class MappedBuffer {
  constructor(readonly bytes: Uint8Array) {}

  get length(): number {
    return this.bytes.length;
  }

  get byteLength(): number {
    return this.bytes.length;
  }
}

/** `instanceof` would miss a buffer from another realm. */
export function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]";
}

/** `SPI.write` sends its data so many times, each a transfer of its own. */
export function isRepeat(value: unknown): value is { data: unknown; count: number } {
  const { data, count } = Object(value) as Record<string, unknown>;
  return data !== undefined && typeof count === "number";
}

export function textOf(bytes: Uint8Array): string {
  const CHUNK = 8192; // Arguments go on the stack.
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += CHUNK) {
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK)) as string);
  }
  return chunks.join("");
}

/** The bytes of a number, a string, a buffer, a typed array, or an array of any of these. */
export function flatten(data: unknown): Uint8Array {
  if (typeof data === "string") return bytesOf(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data as Uint8Array);
  if (data instanceof MappedBuffer) return data.bytes;
  if (!Array.isArray(data)) {
    return isArrayBuffer(data) ? new Uint8Array(data) : Uint8Array.of(Number(data));
  }
  if (data.length === 1) return flatten(data[0]);
  const bytes: number[] = [];
  for (const item of data) {
    if (typeof item === "number") bytes.push(item);
    else for (const byte of flatten(item)) bytes.push(byte);
  }
  return new Uint8Array(bytes);
}
