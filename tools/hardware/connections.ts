// Every wire that leaves the ESP32: the board description's pins, and what each is soldered to.

import type { Pins } from "../../hal/led/wiring.js";

export interface Wire {
  gpio: number;
  /** Its name under `pins` in a wiring file. */
  role: string;
  /** On the part. */
  terminal: string;
  /** A resistor or capacitor that goes with it. */
  extra?: string;
}

export interface Part {
  name: string;
  /** Its other terminals. */
  notes: string[];
  wires: Wire[];
}

type SingleRole = Exclude<keyof Pins, "keyRows" | "keyColumns">;

export function connections(pins: Pins): Part[] {
  const wire = (role: SingleRole, terminal: string, extra?: string): Wire => ({
    gpio: pins[role],
    role,
    terminal,
    extra,
  });
  const keyWires = (role: "keyRows" | "keyColumns", name: string): Wire[] =>
    pins[role].map((gpio, nth) => ({
      gpio,
      role: `${role}[${nth}]`,
      terminal: `${name} ${nth + 1}`,
    }));
  return [
    {
      name: "Level shifter",
      notes: ["74AHCT125. Pin 14 to LED 5V.", "Pins 1, 4, 7, 10, 12, 13 to GND."],
      wires: [
        wire("displayData", "pin 2"),
        wire("displayLoad", "pin 5"),
        wire("displayClock", "pin 9"),
      ],
    },
    {
      name: "Display switch or boost",
      notes: [],
      wires: [wire("displayPower", "EN", "4.7 kΩ to GND")],
    },
    { name: "Cell divider", notes: [], wires: [wire("battery", "middle", "100 nF to GND")] },
    {
      name: "Accelerometer",
      notes: ["LIS3DH or MPU-6050.", "Supply to 3V3, ground to GND."],
      wires: [
        wire("sensorData", "SDA"),
        wire("sensorClock", "SCL"),
        wire("sensorInterrupt", "INT1 or INT", "100 kΩ to GND"),
      ],
    },
    {
      name: "Keypad",
      notes: [
        "Each key joins its row to its column.",
        "Row 1 is the top, column 1 the left,",
        "seen from the front. No diodes.",
      ],
      wires: [...keyWires("keyRows", "row"), ...keyWires("keyColumns", "column")],
    },
    { name: "START", notes: [], wires: [wire("start", "switch to 3V3", "10 kΩ to GND")] },
    { name: "ENTER", notes: [], wires: [wire("enter", "switch to GND", "10 kΩ to 3V3")] },
    { name: "BACK", notes: [], wires: [wire("back", "switch to GND", "10 kΩ to 3V3")] },
    { name: "Piezo", notes: [], wires: [wire("piezo", "+ (− to GND)", "220 Ω in series")] },
  ];
}
