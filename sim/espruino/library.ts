// The natives that touch no hardware. In a replay, the real interpreter's own take their place.

import { crc32 } from "../../host/crc32.js";
import { trimBuiltins } from "./builtins.js";
import { flatten, MappedBuffer, textOf } from "./bytes.js";
import { createGraphics } from "./graphics.js";
import { LONG_STRING, type Storage } from "./storage.js";
import { installTypedArrays } from "./typed-arrays.js";

function sum(values: ArrayLike<number> | string): number {
  const numbers = typeof values === "string" ? flatten(values) : values;
  let total = 0;
  for (let index = 0; index < numbers.length; index++) total += numbers[index];
  return total;
}

function storageModule(global: typeof globalThis, storage: Storage): object {
  return {
    read: (name: string, offset?: number, length?: number) => storage.read(name, offset, length),
    readJSON(name: string, noExceptions?: boolean): unknown {
      const text = storage.read(name);
      try {
        return text === undefined ? undefined : global.JSON.parse(text);
      } catch (error) {
        if (noExceptions) return undefined;
        throw error;
      }
    },
    list: (pattern = /^/) =>
      global.Array.prototype.slice.call(
        storage.list().filter((name) => pattern.test(name)),
      ) as string[],
    write(name: string, data: unknown, offset?: number, size?: number): boolean {
      storage.write(name, data, offset, size);
      return true;
    },
    erase: (name: string) => storage.erase(name),
    getFree: () => storage.freeBytes(),
  };
}

/** Returns the modules that `require` finds. */
export function installLibrary(
  global: typeof globalThis,
  storage: Storage,
): Record<string, object> {
  const HostBytes = global.Uint8Array;
  const bytesIn = (data: unknown): Uint8Array =>
    typeof data === "string" ? storage.bytesBehind(data) : flatten(data);
  const modules: Record<string, object> = { Storage: storageModule(global, storage) };

  trimBuiltins(global);
  installTypedArrays(global);
  Object.assign(global, {
    global,
    atob: (text: string) => atob(text),
    btoa: (data: unknown) => btoa(textOf(bytesIn(data))),
    Graphics: createGraphics(global),
    require(name: string): object {
      if (!Object.hasOwn(modules, name)) throw new global.Error(`Module ${name} not found`);
      return modules[name];
    },
    E: {
      CRC32: (data: unknown) => crc32(bytesIn(data)),
      clip: (value: number, min: number, max: number) => Math.min(max, Math.max(min, value)),
      sum,
      toArrayBuffer(text: unknown): object | undefined {
        if (typeof text !== "string") return undefined;
        const bytes = bytesIn(text);
        return text.length >= LONG_STRING ? new MappedBuffer(bytes) : new HostBytes(bytes).buffer;
      },
      toString: (...parts: unknown[]) => textOf(flatten(parts)),
    },
  });
  return modules;
}
