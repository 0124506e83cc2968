// What Espruino's natives demand of their arguments, from the source of 2v29. The simulator
// refuses what breaks a demand. Only Espruino can tell the float 2 from the integer 2, so a replay
// is told where to look.

import { isArrayBuffer, isRepeat } from "./bytes.js";
import { Pin } from "./pin.js";

/** The keys that lead to a value, from the list of a call's arguments. */
export type ArgumentPath = (number | string)[];

interface Demand {
  /** Throws what the native would. */
  check?(value: unknown): void;
  /** Where, within the argument, Espruino tests `jsvIsInt`. */
  integers?(value: unknown): ArgumentPath[];
}

/** TIMER_MAX_INTERVAL. */
const LONGEST_DELAY_MS = 100 * 365 * 24 * 3600 * 1000;
/** Data that is not in one block is copied to the stack. Under emulation, 13,800 bytes were spare. */
const SPARE_STACK_BYTES = 13_000;

function refusing(message: string, isRefused: (value: unknown) => boolean): Demand {
  return {
    check(value): void {
      if (isRefused(value)) throw new Error(message);
    },
  };
}

const whereNumber = (value: unknown): ArgumentPath[] => (typeof value === "number" ? [[]] : []);

function isData(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isData);
  const isBytes = ArrayBuffer.isView(value) || isArrayBuffer(value) || value instanceof Pin;
  return isBytes || ["number", "string", "boolean"].includes(typeof value);
}

/** Espruino converts it to a number, whatever it is. */
const anything: Demand = {};
const address: Demand = {
  ...refusing("Address should be an integer", (value) => !Number.isInteger(value)),
  integers: whereNumber,
};
/** A float names no pin. Whether a pin exists is checked where it is used. */
const pins: Demand = {
  integers: (value) =>
    Array.isArray(value)
      ? value.flatMap((pin, index) => (typeof pin === "number" ? [[index]] : []))
      : whereNumber(value),
};
const callback = refusing("Function or String not supplied!", (f) => typeof f !== "function");
const delay = refusing("Interval is too long (>100 years)", (ms) => Number(ms) > LONGEST_DELAY_MS);
const data = refusing("Expecting Number or iterable", (value) => !isData(value));
const spiData: Demand = { check: (value) => data.check?.(isRepeat(value) ? value.data : value) };
const stackedData: Demand = {
  check(value): void {
    data.check?.(value);
    const length = typeof value === "string" || Array.isArray(value) ? value.length : 0;
    if (length > SPARE_STACK_BYTES) throw new Error("Not enough stack memory for data");
  },
};

function options(pinNames: string[], otherNames: string[]): Demand {
  const entries = (value: unknown): [string, unknown][] => Object.entries(value ?? {});
  return {
    check(value): void {
      if (value !== undefined && typeof value !== "object") throw new Error("Expecting Object");
      for (const [name] of entries(value)) {
        if (![...pinNames, ...otherNames].includes(name))
          throw new Error(`Unknown option "${name}"`);
      }
      if (Number(Reflect.get(value ?? {}, "baud")) < 100) throw new Error("Invalid SPI baud rate");
    },
    integers: (value) =>
      entries(value).flatMap(([name, pin]) =>
        pinNames.includes(name) && typeof pin === "number" ? [[name]] : [],
      ),
  };
}

function optionAmong(name: string, values: unknown[]): Demand {
  return refusing(`'${name}' should be one of ${values.join(", ")}`, (value) => {
    const given: unknown =
      typeof value === "object" && value ? Reflect.get(value, name) : undefined;
    return given !== undefined && !values.includes(given);
  });
}

const spiOptions = options(["sck", "miso", "mosi"], ["baud", "mode", "order", "bits"]);

/** By native, for each argument. The last demand holds for any further arguments. */
const DEMANDS: Record<string, Demand[]> = {
  pinMode: [pins, anything],
  digitalRead: [pins],
  digitalWrite: [pins, anything],
  analogRead: [pins],
  analogWrite: [pins, anything],
  setWatch: [callback, pins, optionAmong("edge", ["rising", "falling", "both", 1, -1, 0])],
  setTimeout: [callback, delay],
  setInterval: [callback, delay],
  "Flash.erasePage": [address],
  "Flash.write": [stackedData, anything],
  "SPI.setup": [spiOptions],
  "SPI1.setup": [spiOptions],
  "SPI2.setup": [spiOptions],
  "SPI1.write": [spiData],
  "SPI2.write": [spiData],
  "I2C1.setup": [options(["scl", "sda"], ["bitrate"])],
  "I2C1.writeTo": [anything, stackedData],
  "I2C1.readFrom": [
    anything,
    refusing("Not enough stack memory for data", (count) => Number(count) > SPARE_STACK_BYTES),
  ],
  "ESP32.deepSleepExt0": [pins, anything],
  "ESP32.deepSleepExt1": [pins, refusing("Invalid mode", (mode) => mode !== 0 && mode !== 1)],
  "TelnetServer.setOptions": [optionAmong("mode", ["on", "off"])],
};

/** Throws if the native would. */
export function checkArguments(name: string, parameters: unknown[]): void {
  const demands = DEMANDS[name];
  if (!demands) return;
  for (let nth = 0; nth < Math.max(parameters.length, 1); nth++) {
    demands[Math.min(nth, demands.length - 1)].check?.(parameters[nth]);
  }
}

/** The numbers among these arguments that must be integers on Espruino, and not whole floats. */
export function integerArguments(name: string, parameters: unknown[]): ArgumentPath[] {
  return (DEMANDS[name] ?? []).flatMap((demand, nth) =>
    (demand.integers?.(parameters[nth]) ?? []).map((path) => [nth, ...path]),
  );
}
