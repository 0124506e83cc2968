// What each GPIO of an ESP32-WROOM-32 can do under Espruino 2v29.

import type { Pins } from "../hal/led/wiring.js";

type Role = keyof Pins;

interface Rule {
  /** The rule binds every role unless it names some. */
  roles?: Role[];
  forbids(gpio: number): boolean;
  reason: string;
}

const oneOf =
  (...gpios: number[]) =>
  (gpio: number): boolean =>
    gpios.includes(gpio);
const noneOf =
  (...gpios: number[]) =>
  (gpio: number): boolean =>
    !gpios.includes(gpio);
const isInputOnly = (gpio: number): boolean => gpio >= 34;

const DISPLAY: Role[] = ["displayClock", "displayData", "displayLoad", "displayPower"];
const I2C: Role[] = ["sensorData", "sensorClock"];
const WAKE: Role[] = ["start", "sensorInterrupt"];
const PULLED_UP_BUTTONS: Role[] = ["enter", "back"];
const WAKE_REMEDY = "Use 4, 13 to 15 or 25 to 27";

/** The first rule that a pin breaks gives the reason. */
const RULES: Rule[] = [
  {
    forbids: (gpio) => gpio < 0 || gpio > 39 || oneOf(20, 24, 28, 29, 30, 31, 37, 38)(gpio),
    reason: "does not exist on an ESP32-WROOM-32",
  },
  { forbids: oneOf(6, 7, 8, 9, 10, 11), reason: "is wired to the module's flash chip" },
  { forbids: oneOf(1, 3), reason: "carries the serial console" },
  {
    forbids: oneOf(0),
    reason: "is a strapping pin: low at reset, it starts the bootloader. Espruino also inverts it",
  },
  { forbids: oneOf(19), reason: "is claimed by the display's bus, SPI2, as its MISO" },
  {
    roles: ["battery"],
    forbids: (gpio) => gpio < 32,
    reason: "is not on ADC1, the only converter that Espruino reads. Use 32 to 36 or 39",
  },
  {
    roles: [...DISPLAY, ...I2C, "keyRows", "piezo"],
    forbids: isInputOnly,
    reason: "is input-only, and this line must be driven. Use a pin below 34",
  },
  {
    roles: ["keyColumns"],
    forbids: isInputOnly,
    reason: "has no internal pull-up, which a key column needs. Use a pin below 34",
  },
  {
    roles: ["piezo"],
    forbids: oneOf(25, 26),
    reason: "is driven through its DAC by Espruino, and so cannot play a tone",
  },
  {
    roles: WAKE,
    forbids: (gpio) => gpio >= 32,
    reason: `cannot be armed by Espruino 2v29 for a wake from several pins (ext1). ${WAKE_REMEDY}`,
  },
  {
    roles: WAKE,
    forbids: noneOf(2, 4, 12, 13, 14, 15, 25, 26, 27),
    reason: `is not an RTC pin, and so cannot wake the device. ${WAKE_REMEDY}`,
  },
  {
    roles: ["keyColumns", ...PULLED_UP_BUTTONS, ...WAKE],
    forbids: oneOf(12),
    reason: "cannot be watched by Espruino, and stops the board from booting if high at reset",
  },
  {
    roles: I2C,
    forbids: oneOf(12),
    reason: "is a strapping pin: this line's pull-up would stop the board from booting",
  },
  {
    roles: [...I2C, ...PULLED_UP_BUTTONS, "sensorInterrupt"],
    forbids: oneOf(2),
    reason: "is a strapping pin: this line can be high at reset, which would lock out esptool",
  },
];

/** One sentence for each pin that cannot do its job, starting with its key in a wiring file. */
export function pinProblems(pins: Pins): string[] {
  const problems: string[] = [];
  const keyByGpio = new Map<number, string>();
  for (const [role, value] of Object.entries(pins) as [Role, Pins[Role]][]) {
    [value].flat().forEach((gpio, index) => {
      const key = Array.isArray(value) ? `pins.${role}[${index}]` : `pins.${role}`;
      const broken = RULES.find(
        (rule) => (rule.roles?.includes(role) ?? true) && rule.forbids(gpio),
      );
      const rival = keyByGpio.get(gpio);
      if (broken) problems.push(`${key}: GPIO ${gpio} ${broken.reason}.`);
      else if (rival) problems.push(`${key}: GPIO ${gpio} is also ${rival}. Move one of them.`);
      else keyByGpio.set(gpio, key);
    });
  }
  return problems;
}
