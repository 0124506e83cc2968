// The circuit: every component, and the net on each of its pins. The GPIOs are the firmware's own,
// from hal/led/wiring.ts. The schematic, the board, the parts list and the guide are made from this.

import { DEFAULT_WIRING, type Pins } from "../../hal/led/wiring.js";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** By kind of component, the names of pins 1, 2, 3... */
export const PIN_NAMES = {
  // Espressif's J2 from the antenna down, then J3 from the USB socket up.
  devKit: words(`
    3V3 EN IO36 IO39 IO34 IO35 IO32 IO33 IO25 IO26 IO27 IO14 IO12 GND IO13 SD2 SD3 CMD 5V
    CLK SD0 SD1 IO15 IO2 IO0 IO4 IO16 IO17 IO5 IO18 IO19 GND IO21 RX TX IO22 IO23 GND`),
  shifter: words("~{1OE} 1A 1Y ~{2OE} 2A 2Y GND 3Y 3A ~{3OE} 4Y 4A ~{4OE} VCC"),
  powerSwitch: words("EN ~{FLG} GND ILIM IN OUT IN OUT"),
  sensor: words("VIN 3Vo GND SCL SDA INT"),
  boost: words("VIN GND 5V EN"),
  displayHeader: words("VCC GND DIN CS CLK"),
  supplyHeader: words("+ -"),
  cellHeader: words("+ -"),
  mainSwitch: words("OFF COM ON"),
  key: words("1 2"),
  resistor: words("1 2"),
  ceramic: words("1 2"),
  electrolytic: words("+ -"),
  diode: words("K A"),
  piezo: words("1 2"),
};

export type Kind = keyof typeof PIN_NAMES;
export type Build = "usb" | "battery";

export const BUILDS: Build[] = ["usb", "battery"];
export const isIn = (build: Build, { only = build }: { only?: Build }): boolean => only === build;

export interface Component {
  reference: string;
  kind: Kind;
  value: string;
  /** On pins 1, 2, 3... Null where a pin is left open. */
  nets: (string | null)[];
  /** The one build that has it, unless both do. */
  only?: Build;
}

/** A GPIO, with its name in a wiring file and its net. */
export interface Signal {
  gpio: number;
  role: string;
  net: string;
}

export function signals(pins: Pins): Signal[] {
  const { keyRows, keyColumns, ...single } = pins;
  const lines = (gpios: number[], role: string, net: string): Signal[] =>
    gpios.map((gpio, nth) => ({ gpio, role: `${role}[${nth}]`, net: `${net}${nth + 1}` }));
  return [
    ...Object.entries(single).map(([role, gpio]) => ({
      gpio,
      role,
      net: role.replace(/[A-Z]/g, "_$&").toUpperCase(),
    })),
    ...lines(keyRows, "keyRows", "ROW"),
    ...lines(keyColumns, "keyColumns", "COLUMN"),
  ];
}

function devKitNets(pins: Pins): (string | null)[] {
  const netOn: Record<string, string> = { "3V3": "3V3", "5V": "DEVKIT_5V", GND: "GND" };
  for (const { gpio, role, net } of signals(pins)) {
    const name = `IO${gpio}`;
    if (!PIN_NAMES.devKit.includes(name) || name in netOn) {
      throw new Error(`The DevKit has no free ${name} for ${role}.`);
    }
    netOn[name] = net;
  }
  return PIN_NAMES.devKit.map((name) => netOn[name] ?? null);
}

/** `nets` has a word for each pin, and a dash for an open one. */
function part(reference: string, kind: Kind, value: string, nets: string, only?: Build): Component {
  return { reference, kind, value, nets: words(nets).map((n) => (n === "-" ? null : n)), only };
}

/** The switch under a cell of the grid, 0 to 15. */
export const keyReference = (cell: number): string => `SW${cell + 1}`;
export const BUTTONS = { start: "SW17", enter: "SW18", back: "SW19" };

export function circuit({ pins, keyOrder } = DEFAULT_WIRING): Component[] {
  const keypad = keyOrder.map((cell, nth) =>
    part(
      keyReference(cell),
      "key",
      `KEY ${cell + 1}`,
      `ROW${(nth >> 2) + 1} COLUMN${(nth & 3) + 1}`,
    ),
  );
  return [
    { reference: "U1", kind: "devKit", value: "ESP32-DevKitC", nets: devKitNets(pins) },

    // The shifter runs on the display's rail, so that it cannot feed a display that is off.
    part(
      "U2",
      "shifter",
      "74AHCT125",
      "GND DISPLAY_DATA DIN GND DISPLAY_LOAD CS GND CLK DISPLAY_CLOCK GND - GND GND LED_5V",
    ),
    part("C2", "ceramic", "100n", "LED_5V GND"),
    part("C1", "electrolytic", "100u", "LED_5V GND"),
    part("J1", "displayHeader", "DISPLAY", "LED_5V GND DIN CS CLK"),
    // R2 is on the GPIO's side of R1, so that the two do not divide the high level.
    part("R1", "resistor", "1k", "DISPLAY_POWER DISPLAY_EN"),
    part("R2", "resistor", "4k7", "DISPLAY_POWER GND"),
    part("D1", "diode", "1N5817", "DEVKIT_5V SUPPLY_5V"),

    part("J2", "supplyHeader", "USB", "SUPPLY_5V GND", "usb"),
    part(
      "U3",
      "powerSwitch",
      "MIC2545A-1",
      "DISPLAY_EN - GND LIMIT SUPPLY_5V LED_5V SUPPLY_5V LED_5V",
      "usb",
    ),
    part("R3", "resistor", "180", "LIMIT GND", "usb"),
    part("C4", "ceramic", "100n", "SUPPLY_5V GND", "usb"),

    part("J3", "cellHeader", "CELL", "CELL GND", "battery"),
    part("J4", "supplyHeader", "CHARGER", "CHARGE GND", "battery"),
    part("SW20", "mainSwitch", "MAIN", "CHARGE CELL CELL_ON", "battery"),
    part("U5", "boost", "TPS61023", "CELL_ON GND SUPPLY_5V -", "battery"),
    part("U6", "boost", "TPS61023", "CELL_ON GND LED_5V DISPLAY_EN", "battery"),
    part("R8", "resistor", "100k", "CELL_ON BATTERY", "battery"),
    part("R9", "resistor", "100k", "BATTERY GND"),
    part("C3", "ceramic", "100n", "BATTERY GND"),

    part("U4", "sensor", "LIS3DH", "3V3 - GND SENSOR_CLOCK SENSOR_DATA SENSOR_INTERRUPT"),
    part("R7", "resistor", "100k", "SENSOR_INTERRUPT GND"),

    ...keypad,
    part(BUTTONS.start, "key", "START", "3V3 START"),
    part("R4", "resistor", "10k", "START GND"),
    part(BUTTONS.enter, "key", "ENTER", "ENTER GND"),
    part("R5", "resistor", "10k", "3V3 ENTER"),
    part(BUTTONS.back, "key", "BACK", "BACK GND"),
    part("R6", "resistor", "10k", "3V3 BACK"),

    part("R10", "resistor", "220", "PIEZO SOUNDER"),
    part("BZ1", "piezo", "PIEZO", "SOUNDER GND"),
  ];
}

export const CIRCUIT = circuit();

export function componentOf(reference: string): Component {
  const component = CIRCUIT.find((candidate) => candidate.reference === reference);
  if (!component) throw new Error(`The circuit has no ${reference}.`);
  return component;
}

/** The cell's rating, and more than the display's switch lets through. */
export const SUPPLY_AMPS = 2;

/** By net, the components between which the supply's current flows. */
export const SUPPLY_PATHS: Record<string, string[]> = {
  CELL: ["J3", "SW20"],
  CHARGE: ["J4", "SW20"],
  CELL_ON: ["SW20", "U6", "U5"],
  LED_5V: ["U3", "C1", "J1", "U6"],
  SUPPLY_5V: ["J2", "U3", "U5", "D1"],
  DEVKIT_5V: ["D1", "U1"],
  GND: ["J3", "J4", "J2", "C1", "J1", "U6", "U5"],
};
