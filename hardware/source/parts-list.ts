// Everything to buy. Weights are of what goes into the handheld, and prices leave out postage.
// Both are estimates.

import { type Build, CIRCUIT, type Component, isIn, type Kind } from "./circuit.js";
import { lengthOf } from "./geometry.js";
import { BOARD, CELL, SCREW, WINDOW_SHEET, WINDOW_SHEET_THICKNESS } from "./layout.js";

export interface Line {
  quantity: number;
  item: string;
  /** A maker and part number, or else words to search for. */
  order: string;
  /** For the whole line. */
  grams: number;
  dollars: number;
  references?: string[];
  only?: Build;
}

type Product = [item: string, order: string, grams: number, dollars: number];

const search = (words: string): string => `search: ${words}`;
const resistor = (item: string, code: string): Product => [
  `Resistor, ${item}, 1/4 W`,
  `Yageo MFR-25FBF52-${code}`,
  0.2,
  0.1,
];

/** For one component, by its kind or else its value. */
const PRODUCTS: Partial<Record<Kind, Product>> & Record<string, Product> = {
  devKit: [
    "ESP32-DevKitC: WROOM-32, 4 MB, 38 pins in rows 25.4 mm apart; not WROVER, C3 or S3",
    "Espressif ESP32-DevKitC-32E",
    10,
    10,
  ],
  shifter: ["Level shifter, DIP-14; not HC or AHC", "Texas Instruments SN74AHCT125N", 1, 1],
  powerSwitch: ["Power switch, DIP-8; not the -2", "Microchip MIC2545A-1YN", 0.5, 3],
  sensor: [
    "LIS3DH breakout, STEMMA QT version, with its pins; Adafruit 3886 (MPU-6050) also fits",
    "Adafruit 2809",
    2,
    5,
  ],
  boost: ["TPS61023 boost, with its pins", "Adafruit 4654", 1.5, 4],
  displayHeader: ["Header, XH, 5 pins", "JST B5B-XH-A", 0.5, 0.3],
  supplyHeader: ["Header, XH, 2 pins", "JST B2B-XH-A", 0.3, 0.2],
  cellHeader: ["Header, PH, 2 pins", "JST B2B-PH-K-S", 0.2, 0.2],
  mainSwitch: ["Slide switch, SPDT, break before make, 2 A or more", "C&K 1101M2S3CQE2", 2, 6],
  key: ["Tactile switch, 12 x 12 mm, 4.3 mm high, flat plunger", "Omron B3F-4000", 1, 0.5],
  ceramic: ["Capacitor, 100 nF, 2.5 mm pitch", "Vishay K104K15X7RF5TL2", 0.2, 0.2],
  electrolytic: ["Capacitor, 100 uF, 16 V, 5 x 11 mm", "Panasonic EEU-FR1C101", 0.5, 0.3],
  diode: ["Schottky diode, DO-41", "STMicroelectronics 1N5817", 0.3, 0.3],
  piezo: ["Passive piezo; not an active buzzer", "TDK PS1240P02BT", 1, 0.7],
  "180": resistor("180 ohm", "180R"),
  "220": resistor("220 ohm", "220R"),
  "1k": resistor("1 kohm", "1K"),
  "4k7": resistor("4.7 kohm", "4K7"),
  "10k": resistor("10 kohm", "10K"),
  "100k": resistor("100 kohm", "100K"),
};

function line(quantity: number, [item, order, grams, dollars]: Product, only?: Build): Line {
  return { quantity, item, order, grams: quantity * grams, dollars: quantity * dollars, only };
}

function boardLines(): Line[] {
  const productOf = ({ kind, value }: Component): Product => PRODUCTS[kind] ?? PRODUCTS[value];
  const isLike = (a: Component, b: Component): boolean =>
    productOf(a) === productOf(b) && a.only === b.only;
  return CIRCUIT.filter((one) => CIRCUIT.find((other) => isLike(one, other)) === one).map(
    (first) => {
      const references = CIRCUIT.filter((other) => isLike(first, other)).map(
        ({ reference }) => reference,
      );
      return { ...line(references.length, productOf(first), first.only), references };
    },
  );
}

const size = ({ x, y } = BOARD): string => `${lengthOf(x)} x ${lengthOf(y)} mm`;

const OTHER_LINES: Line[] = [
  line(1, [
    `Carrier board, ${size()}; the price is for five`,
    "hardware/board/gerbers.zip",
    24,
    10,
  ]),
  line(5, [
    "FC-16 module: four red 8 x 8 blocks, 128 x 32 mm; all from one seller",
    search("MAX7219 4 in 1 dot matrix module FC-16 red"),
    55,
    5,
  ]),
  line(2, ["Socket for U1, 1 x 19, 8.5 mm high", "Sullins PPTC191LFBN-RC", 1.5, 1.2]),
  line(1, ["Socket for U4, 1 x 6, 8.5 mm high", "Sullins PPTC061LFBN-RC", 0.5, 0.5]),
  line(1, [
    "Lead for J1: XH plug, 5 wires, 22 AWG, 30 cm",
    search("JST XH 2.54 5 pin pigtail 22AWG 30cm"),
    6,
    1.5,
  ]),
  line(1, [
    "Lead for J2 or J4: XH plug, 2 wires, 22 AWG, 20 cm",
    search("JST XH 2.54 2 pin pigtail 22AWG 20cm"),
    2,
    1,
  ]),
  line(1, [
    "Wire, 22 AWG, red and black, 50 cm of each",
    search("22 AWG silicone hook-up wire"),
    2,
    2,
  ]),
  line(1, [
    "Ribbon cable, 28 AWG, 3 wires or more, 1.5 m",
    search("28 AWG rainbow ribbon cable 1.27 mm"),
    6,
    2,
  ]),
  line(1, [
    `Window: clear polycarbonate or PETG, ${WINDOW_SHEET_THICKNESS} mm thick, to cut to ${size(WINDOW_SHEET)}`,
    search("clear polycarbonate sheet 1 mm A4"),
    27,
    4,
  ]),
  line(1, [`Red film, to cut to ${size(WINDOW_SHEET)}`, "LEE Filters 106 Primary Red", 2, 4]),
  line(1, [
    "Soft foam tape, sticky on one side, 2 mm thick, 10 mm wide, 1 m",
    search("soft foam weather strip 10 x 2 mm"),
    2,
    2,
  ]),
  line(1, ["Double-sided tape, thin, 1 m", search("double-sided tissue tape 12 mm"), 0.5, 1]),
  line(1, ["Polyimide tape, to hold wires down", search("polyimide tape 10 mm"), 0.5, 2]),
  line(1, ["USB supply, 5 V, 2 A or more", search("5V 3A USB-A power adapter"), 0, 7]),
  line(1, ["Cable for the supply: USB-A to USB-C", search("USB-A to USB-C cable 3A"), 0, 3]),
  line(1, [
    "Cable for installing: micro-USB, with data wires",
    search("micro USB data cable"),
    0,
    2,
  ]),
  line(1, ["USB-C breakout, with its two 5.1 kohm", "Adafruit 4090", 1.5, 3], "usb"),
  line(
    1,
    [
      "TP4056 charger, 1 A, USB-C, at most 28.5 x 17.5 mm",
      search("TP4056 USB-C 1A charger module with protection"),
      2,
      1,
    ],
    "battery",
  ),
  line(
    1,
    [
      `Protected LiPo cell: 2500 mAh, rated for 2 A, PH plug, at most ${CELL.length} x ${CELL.width} x ${CELL.depth} mm`,
      search("3.7V 2500mAh LiPo 785060 protected JST PH 2.0"),
      50,
      15,
    ],
    "battery",
  ),
];

/** What the case takes, in one build. */
export interface CaseNeeds {
  only: Build;
  screws: number;
  filamentGrams: number;
}

const FILAMENT_DOLLARS_PER_GRAM = 0.025;

export function partsList(needs: CaseNeeds[]): Line[] {
  const caseLines = needs.flatMap(({ only, screws, filamentGrams }) => [
    line(
      screws,
      [
        `Screw for plastic, pan head, 2.5 x ${SCREW.length} mm, head at most ${SCREW.head} mm across`,
        search("M2.5 x 8 pan head self-tapping screw for plastic"),
        0.4,
        0.1,
      ],
      only,
    ),
    line(
      1,
      [
        `PETG filament, ${filamentGrams} g; the price is for that much`,
        search("PETG filament 1.75 mm"),
        filamentGrams,
        filamentGrams * FILAMENT_DOLLARS_PER_GRAM,
      ],
      only,
    ),
  ]);
  const all = [...boardLines(), ...OTHER_LINES, ...caseLines];
  return [undefined, "usb", "battery"].flatMap((build) => all.filter(({ only }) => only === build));
}

export function total(lines: Line[], build: Build, of: "grams" | "dollars"): number {
  return lines.filter((it) => isIn(build, it)).reduce((sum, it) => sum + it[of], 0);
}

export function csvRows(lines: Line[]): (string | number)[][] {
  return [
    [
      "Build",
      "Quantity",
      "References",
      "Item",
      "Part number or search term",
      "Estimated grams",
      "Estimated USD",
    ],
    ...lines.map(({ only = "both", quantity, references = [], item, order, grams, dollars }) => [
      only,
      quantity,
      references.join(" "),
      item,
      order,
      grams.toFixed(1),
      dollars.toFixed(2),
    ]),
  ];
}
