// Espruino's two hardware SPI buses, and the one in software that `new SPI()` makes.

import type { SpiWires } from "../boards/parts.js";
import type { Level } from "../chips/gpio.js";
import type { Circuit } from "../circuit.js";
import { marksOf } from "../cyd/lettering.js";
import { flatten, isRepeat } from "./bytes.js";
import { gpioOf, gpiosOf, Pin } from "./pin.js";

type Natives = Record<string, (...parameters: never[]) => unknown>;
type SpiPins = Record<"sck" | "miso" | "mosi", unknown>;
type WritePin = (pin: number, level: Level) => void;

/** What one DMA descriptor holds. ESP-IDF refuses more. */
const LONGEST_TRANSFER_BYTES = 4092;
const UNWIRED: SpiWires = { clock: -1, data: -1, reply: -1 };

function wiresOf({ sck, mosi, miso }: SpiPins): SpiWires {
  const [clock, data, reply] = gpiosOf([sck, mosi, miso]);
  return { clock, data, reply };
}

/** A last part that is a pin is held low meanwhile. */
function selecting<Result>(parts: unknown[], write: WritePin, transfer: () => Result): Result {
  const select = parts.at(-1) instanceof Pin ? gpioOf(parts.pop()) : null;
  if (select !== null) write(select, 0);
  const result = transfer();
  if (select !== null) write(select, 1);
  return result;
}

function hardwareBus(bus: string, defaults: SpiPins, circuit: Circuit, write: WritePin): Natives {
  const { gpio } = circuit;
  let wires = UNWIRED;
  const isClaimed = (pin: number): boolean => gpio.pads[pin]?.peripheral === "spi";
  function send(part: unknown): void {
    if (isRepeat(part)) {
      for (let left = part.count; left > 0; left--) send(part.data);
      return;
    }
    const bytes = flatten(part);
    if (bytes.length > LONGEST_TRANSFER_BYTES) throw new Error("SPI Send Error 258");
    if (!isClaimed(wires.clock) || !isClaimed(wires.data)) return;
    circuit.parts.transfer(wires, bytes, marksOf(part));
  }
  return {
    [`${bus}.setup`](options?: Partial<SpiPins>): void {
      // A pin left out gets its default, and is claimed all the same.
      wires = wiresOf({ ...defaults, ...options });
      for (const pin of [wires.clock, wires.data, wires.reply]) gpio.handOver(pin, "spi");
    },
    [`${bus}.write`]: (...parts: unknown[]) => selecting(parts, write, () => parts.forEach(send)),
  };
}

function softwareBus(circuit: Circuit, write: WritePin): Natives {
  let wires = UNWIRED;
  return {
    "SPI.setup": (pins: SpiPins) => void (wires = wiresOf(pins)),
    "SPI.send": (...parts: unknown[]) =>
      selecting(parts, write, () => {
        const bytes = flatten(parts);
        return circuit.parts.transfer(wires, bytes) ?? bytes.map(() => circuit.noise.below(256));
      }),
  };
}

export function spiNatives(circuit: Circuit, write: WritePin): Natives {
  return {
    ...hardwareBus("SPI1", { sck: 14, miso: 12, mosi: 13 }, circuit, write),
    ...hardwareBus("SPI2", { sck: 18, miso: 19, mosi: 23 }, circuit, write),
    ...softwareBus(circuit, write),
  };
}
