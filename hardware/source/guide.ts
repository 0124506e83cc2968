// The guide's tables that come from the circuit and the layout. They need no CAD tool.

import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { table } from "../../tools/hardware/sections.js";
import { PLACED, type Side } from "./board/placement.js";
import { type Build, BUILDS, circuit, type Component, PIN_NAMES, signals } from "./circuit.js";
import { lengthOf, middleOf } from "./geometry.js";
import { cutLengthCm, HARNESS } from "./harness.js";
import { CASE, DEPTH, keyCentre, MODULE_AREAS, onBoard } from "./layout.js";
import { type Line, total } from "./parts-list.js";

function destination({ reference, kind, value, nets }: Component, net: string): string {
  const pin = nets.indexOf(net);
  if (nets.length > 2) return `${reference} pin ${pin + 1} (${PIN_NAMES[kind][pin]})`;
  return `${reference} (${value}) to ${nets[1 - pin]}`;
}

export function pinTable(wiring = DEFAULT_WIRING): string {
  const components = circuit(wiring).filter(({ kind }) => kind !== "devKit");
  const rows = signals(wiring.pins).map(({ gpio, role, net }) => {
    const joined = components.filter(({ nets }) => nets.includes(net));
    const names = joined.map((it) =>
      role.startsWith("key") ? it.reference : destination(it, net),
    );
    return [`D${gpio}`, `\`${role}\``, names.join(", ")];
  });
  return table(["Pin", "Name in a wiring file", "Goes to"], rows);
}

export function harnessTable(): string {
  const rows = HARNESS.map((run) => [run.from, run.to, run.wires, `${cutLengthCm(run)} cm`]);
  return table(["From", "To", "Wires", "Cut to"], rows);
}

/** Keys are left out: the guide fits them in a step of their own. */
export function fittingTable(): string {
  const on = (side: Side, only?: Build): string =>
    PLACED.filter((it) => it.side === side && it.only === only && it.kind !== "key")
      .map(({ reference }) => reference)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
      .join(", ");
  const row = (name: string, only?: Build): string[] => [name, on("front", only), on("back", only)];
  return table(
    ["Build", "On the front, with the keys", "On the back"],
    [row("Both"), row("USB only", "usb"), row("Battery only", "battery")],
  );
}

export function figures(lines: Line[]): string {
  const nearest = (step: number, value: number): number => step * Math.round(value / step);
  const [usb, battery] = BUILDS.map(
    (build) =>
      `${nearest(10, total(lines, build, "grams"))} g and US$${nearest(5, total(lines, build, "dollars"))}`,
  );
  const size = [lengthOf(CASE.x), lengthOf(CASE.y), DEPTH.back].map(Math.round).join(" × ");
  const reachCm = (cell: number, row: "row1" | "row4"): number =>
    Math.round((onBoard(keyCentre(cell))[1] - middleOf(MODULE_AREAS[row].y)) / 10);
  return `It measures **${size} mm**, and each key is ${reachCm(12, "row4")} to ${reachCm(0, "row1")} cm below its letter.
The estimates of weight and price are **${usb}** on a USB supply, or **${battery}** with a battery.`;
}
