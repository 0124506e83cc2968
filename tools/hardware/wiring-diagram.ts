// The wiring diagram: the two supplies above, and the ESP32's signals below.

import type { Wiring } from "../../hal/led/wiring.js";
import { connections, type Part } from "./connections.js";
import { circle, drawing, line, type Point, rect, text, textLines } from "./svg.js";

const STYLE = `
text { font-size: 13px } .heading { font-size: 17px; font-weight: bold } .note { font-size: 12px; fill: #444 }
.part { fill: #f2f2f2 } .dot { fill: #000 }
.wire { stroke: #1555a8; stroke-width: 1.5 } .supply { stroke: #c2261b; stroke-width: 2.5 }`;

const LINE_PX = 16;
const WIRE_PITCH = 24;
const PART_GAP = 12;
const BATTERY_TOP = 240;
const SIGNALS_TOP = BATTERY_TOP + 470;
const BOARD = { left: 20, right: 170 };
const PARTS = { left: 320, right: 660 };
const CHAIN = { left: 780, width: 170, height: 3 * WIRE_PITCH, gap: 44 };

function block([x, y]: Point, width: number, height: number, [name, ...notes]: string[]): string[] {
  const middle = x + width / 2;
  const top = y + (height - notes.length * LINE_PX) / 2;
  return [
    rect("part", [x, y], width, height),
    text("bold", [middle, top], name),
    ...textLines("note", [middle, top + LINE_PX], LINE_PX, notes),
  ];
}

function devKitFeed(fromX: number, y: number): string[] {
  const [top, bottom] = [y - 10, y + 10];
  return [
    line("supply", [fromX, y], [780, y]),
    line(
      "part",
      [650, top],
      [650, bottom],
      [668, y],
      [668, bottom],
      [668, top],
      [668, y],
      [650, top],
    ),
    text("note", [660, y - 24], "1N5817, band to the ESP32"),
    ...block([780, y - 24], 170, 48, ["ESP32 DevKit", "5V pin"]),
  ];
}

function displayFeed(y: number): string[] {
  return [
    line("supply", [550, y], [780, y]),
    text("note", [700, y - 12], "100 µF to GND"),
    ...block([780, y - 32], 170, 64, ["LED 5V", "VCC of each module", "and of the level shifter"]),
  ];
}

function usbSupply({ pins }: Wiring): string[] {
  return [
    text("heading left", [20, 26], "USB supply"),
    text("left", [135, 26], "Every GND is joined."),
    ...block([20, 50], 160, 64, ["USB-C breakout", "from a 5 V, 2 A supply"]),
    text("note left", [186, 72], "VBUS"),
    ...devKitFeed(180, 82),
    circle("dot", [260, 82], 6),
    line("supply", [260, 82], [260, 170], [380, 170]),
    text("note right", [374, 160], "IN: pins 5, 7"),
    ...block([380, 122], 170, 96, [
      "Display switch",
      "MIC2545A-1",
      `EN, pin 1, to D${pins.displayPower}`,
      "Pin 4: 180 Ω to GND",
      "Pin 3 to GND",
    ]),
    text("note left", [556, 160], "OUT: pins 6, 8"),
    ...displayFeed(170),
  ];
}

function batterySupply({ pins }: Wiring): string[] {
  const boost = (y: number, name: string, enable: string): string[] => [
    line("supply", [320, y], [380, y]),
    circle("dot", [320, y], 6),
    text("note right", [374, y - 10], "IN"),
    ...block([380, y - 32], 170, 64, [name, "TPS61023, 5 V", enable]),
    text("note left", [556, y - 10], "OUT"),
  ];
  return [
    text("heading left", [20, 26], "Or a battery"),
    text("left", [135, 26], "Every GND, the cell's − and the charger's B− are joined."),
    ...block([20, 100], 130, 64, ["Cell", "3.7 V LiPo", "protected"]),
    text("bold", [160, 120], "+"),
    line("supply", [150, 132], [200, 132], [246, 164]),
    ...[132, 88, 176].map((y, nth) => circle("dot", [nth ? 250 : 200, y], 8)),
    text("bold", [215, 204], "Main switch"),
    line("supply", [250, 88], [380, 88]),
    text("note left", [258, 76], "OFF, charge"),
    text("note right", [374, 78], "B+"),
    ...block([380, 56], 170, 64, ["Charger", "TP4056", "its own USB socket"]),
    line("supply", [250, 176], [320, 176], [320, 356], [380, 356]),
    text("note left", [258, 164], "ON"),

    ...boost(176, "Processor boost", "EN open"),
    ...devKitFeed(550, 176),

    ...boost(266, "Display boost", `EN to D${pins.displayPower}`),
    ...displayFeed(266),

    ...block([380, 344], 80, 24, ["100 kΩ"]),
    line("wire", [460, 356], [560, 356]),
    circle("dot", [510, 356], 6),
    ...block([560, 344], 80, 24, ["100 kΩ"]),
    line("wire", [640, 356], [690, 356]),
    text("left", [696, 356], "GND"),
    line("wire", [510, 356], [510, 386]),
    text("note", [510, 398], `Cell divider: middle to D${pins.battery}`),
  ];
}

function heightOf({ wires }: Part): number {
  return wires.length * WIRE_PITCH;
}

function wiredPart(part: Part, top: number): string[] {
  const textTop = top + (heightOf(part) - part.notes.length * LINE_PX) / 2;
  const textLeft = PARTS.left + 104;
  return [
    rect("part", [PARTS.left, top], PARTS.right - PARTS.left, heightOf(part)),
    text("bold left", [textLeft, textTop], part.name),
    ...textLines("note left", [textLeft, textTop + LINE_PX], LINE_PX, part.notes),
    ...part.wires.flatMap(({ gpio, terminal, extra }, nth) => {
      const y = top + (nth + 0.5) * WIRE_PITCH;
      return [
        text("bold right", [BOARD.right - 6, y], `D${gpio}`),
        line("wire", [BOARD.right, y], [PARTS.left, y]),
        ...(extra ? [text("note", [(BOARD.right + PARTS.left) / 2, y - 9], extra)] : []),
        text("left", [PARTS.left + 6, y], terminal),
      ];
    }),
  ];
}

/** From the level shifter's outputs, which face its inputs. */
function displayChain({ modules }: Wiring, top: number): string[] {
  const middle = CHAIN.left + CHAIN.width / 2;
  const outputs = ["pin 3 to DIN", "pin 6 to CS", "pin 8 to CLK"].flatMap((label, nth) => {
    const y = top + (nth + 0.5) * WIRE_PITCH;
    return [
      line("wire", [PARTS.right, y], [CHAIN.left, y]),
      text("note", [(PARTS.right + CHAIN.left) / 2, y - 9], label),
    ];
  });
  const chain = modules.flatMap(({ place }, nth) => {
    const y = top + nth * (CHAIN.height + CHAIN.gap);
    const name = `Module ${nth + 1}: ${place.replace("row", "row ")}`;
    const link = [
      line("wire", [middle - 70, y - CHAIN.gap], [middle - 70, y]),
      ...textLines("note left", [middle - 62, y - 30], LINE_PX, [
        "DOUT to DIN,",
        "CS to CS, CLK to CLK",
      ]),
    ];
    const notes = ["FC-16, input on the right", "LED 5V and GND"];
    return [
      ...block([CHAIN.left, y], CHAIN.width, CHAIN.height, [name, ...notes]),
      ...(nth ? link : []),
    ];
  });
  return [...outputs, ...chain];
}

export function wiringDiagram(wiring: Wiring): string {
  let bottom = SIGNALS_TOP;
  const parts = connections(wiring.pins).flatMap((part) => {
    const drawn = wiredPart(part, bottom);
    bottom += heightOf(part) + PART_GAP;
    return drawn;
  });
  const boardHeight = bottom - PART_GAP - SIGNALS_TOP;
  const title = "Wiring of the Boggle handheld";
  return drawing({ title, width: 970, height: bottom + 10, unit: "px", style: STYLE }, [
    ...usbSupply(wiring),
    `<g transform="translate(0,${BATTERY_TOP})">`,
    ...batterySupply(wiring),
    "</g>",
    text("heading left", [20, SIGNALS_TOP - 28], "Signals"),
    text("left", [95, SIGNALS_TOP - 28], "Pins are grouped by use, not as they lie on the board."),
    rect("part", [BOARD.left, SIGNALS_TOP], BOARD.right - BOARD.left, boardHeight),
    ...textLines("bold", [70, SIGNALS_TOP + boardHeight / 2], LINE_PX, ["ESP32", "DevKit"]),
    ...parts,
    ...displayChain(wiring, SIGNALS_TOP),
  ]);
}
