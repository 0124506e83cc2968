// The natives that reach the pins and the buses.

import { PIN_MODES, type Level, type PinMode } from "../chips/gpio.js";
import { type NorFlash, PAGE_ERASE_MS } from "../chips/nor-flash.js";
import type { Accelerometer } from "../chips/accelerometer.js";
import type { Circuit } from "../circuit.js";
import { flatten } from "./bytes.js";
import type { EventLoop } from "./event-loop.js";
import { gpioOf, gpiosOf } from "./pin.js";
import { spiNatives } from "./spi.js";

/** By name, as the firmware calls them: `digitalRead`, `SPI2.write`. */
export type Natives = Record<string, (...parameters: never[]) => unknown>;

const DAC_PINS = [25, 26];
const FIRST_ADC_PIN = 32;
const DEFAULT_PWM_HZ = 5000;
const I2C_TIMEOUT_MS = 1000;
const HARDWARE_RANDOM_REGISTERS = [0x60035144, 0x3ff75144];

export function peripheralNatives(circuit: Circuit, loop: EventLoop): Natives {
  const { gpio, parts, rtc, noise } = circuit;
  const flashAt = (address: number): NorFlash =>
    [circuit.flash, circuit.trialFlash, circuit.setUpFlash].find(
      (area) => area.address <= address,
    ) ?? circuit.flagFlash;
  const ownerOf = (address: number): Pick<typeof rtc, "peek" | "poke"> =>
    gpio.hasRegister(address) ? gpio : rtc;
  /** Pins that `pinMode` has set. Any other takes the mode of whatever is done to it. */
  const isFixed = gpio.pads.map(() => false);

  function prepare(pin: number, mode: PinMode): void {
    if (!isFixed[pin] && gpio.pads[pin].mode !== mode) gpio.setMode(pin, mode);
  }

  function write(pin: number, level: Level): void {
    prepare(pin, "output");
    gpio.write(pin, level);
  }

  return {
    pinMode(pin: unknown, mode: PinMode): void {
      if (!PIN_MODES.includes(mode)) throw new Error(`Pin mode "${mode}" is not modelled`);
      isFixed[gpioOf(pin)] = true;
      gpio.setMode(gpioOf(pin), mode);
    },
    digitalRead(pins: unknown): number {
      let bits = 0;
      for (const pin of gpiosOf(pins)) {
        prepare(pin, "input");
        bits = (bits << 1) | gpio.read(pin);
      }
      return bits;
    },
    digitalWrite(pins: unknown, value: unknown): void {
      let bits = Array.isArray(pins) && value !== true ? Number(value) : value ? -1 : 0;
      for (const pin of gpiosOf(pins).reverse()) {
        write(pin, (bits & 1) as Level);
        bits >>= 1;
      }
    },
    analogWrite(pin: unknown, duty: number, options?: { freq?: number }): void {
      if (DAC_PINS.includes(gpioOf(pin))) return;
      gpio.startPwm(gpioOf(pin), {
        duty,
        frequencyHz: Math.trunc(options?.freq || DEFAULT_PWM_HZ),
      });
    },
    analogRead(pin: unknown): number {
      if (gpioOf(pin) < FIRST_ADC_PIN) return NaN;
      const cell = gpioOf(pin) === parts.pins.battery && parts.battery;
      return cell ? cell.readAdc() : noise.fraction();
    },
    peek32: (address: number) =>
      HARDWARE_RANDOM_REGISTERS.includes(address) ? noise.uint32() : ownerOf(address).peek(address),
    poke32: (address: number, value: number) => ownerOf(address).poke(address, value),
    peek8: (address: number, count = 1) =>
      count > 1 ? rtc.fastRamAt(address, count).slice() : rtc.fastRamAt(address, 1)[0],
    poke8: (address: number, data: unknown) =>
      rtc.fastRamAt(address, flatten(data).length).set(flatten(data)),
    "Flash.read": (length: number, address: number) =>
      length > 0 ? flashAt(address).read(address, length) : undefined,
    "Flash.write": (data: unknown, address: number) =>
      flashAt(address).write(address, flatten(data)),
    "Flash.erasePage"(address: number): void {
      loop.block(PAGE_ERASE_MS);
      flashAt(address).erasePage(address);
    },
    ...spiNatives(circuit, write),
    ...i2cNatives(circuit, loop),
  };
}

function i2cNatives(circuit: Circuit, loop: EventLoop): Natives {
  const { sensorData, sensorClock } = circuit.parts.pins;
  let isWiredRight: boolean | undefined;

  function addressed(address: number, driver: string): Accelerometer {
    if (isWiredRight === undefined) throw new Error("I2C1 is not set up");
    if (isWiredRight && circuit.isI2cStuck) {
      loop.block(I2C_TIMEOUT_MS);
      throw new Error(`${driver}: timeout, the bus is busy`);
    }
    if (isWiredRight && circuit.sensor?.address === address) return circuit.sensor;
    throw new Error(`${driver}: no ACK from the slave`);
  }

  return {
    "I2C1.setup"({ sda = 21, scl = 22 }: { sda?: unknown; scl?: unknown } = {}): void {
      isWiredRight = gpioOf(sda) === sensorData && gpioOf(scl) === sensorClock;
    },
    "I2C1.writeTo"(address: number, ...parts: unknown[]): void {
      const bytes = flatten(parts);
      if (bytes.length) addressed(address, "jshI2CWrite").write(bytes);
    },
    "I2C1.readFrom": (address: number, length: number) =>
      addressed(address, "jshI2CRead").read(length),
  };
}
