import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { connections } from "../../tools/hardware/connections.js";
import {
  currentTable,
  drawings,
  GUIDE_FILE,
  pinTable,
  withSection,
} from "../../tools/hardware/guide.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { runAutomaticChecks, switchedOn } from "./builder.js";

const REMEDY = "Run: npm run build && node dist/tools/hardware/main.js";

const committed = (name) => readFileSync(join(PACKAGE_ROOT, "docs", name), "utf8");

test("the committed drawings and pin table are those of the board description", async () => {
  for (const [name, svg] of Object.entries(drawings(DEFAULT_WIRING))) {
    expect(committed(name), REMEDY).toBe(svg);
  }
  const guide = committed(GUIDE_FILE);
  expect(guide, REMEDY).toBe(await withSection(guide, "pins", pinTable(DEFAULT_WIRING)));
});

test("every pin of the board description has one wire", () => {
  const wired = connections(DEFAULT_WIRING.pins).flatMap(({ wires }) => wires);
  expect(wired.map(({ gpio }) => gpio).sort()).toEqual(
    Object.values(DEFAULT_WIRING.pins).flat().sort(),
  );
});

test("a pin that moves leaves no trace in the diagram or the table", () => {
  const wiring = { ...DEFAULT_WIRING, pins: { ...DEFAULT_WIRING.pins, battery: 39 } };
  for (const generated of [drawings(wiring)["wiring.svg"], pinTable(wiring)]) {
    expect(generated).toContain("D39");
    expect(generated).not.toContain("D36");
  }
});

test("the pins that the guide leaves unconnected are unused", () => {
  const [, list] = /Leave (.*) unconnected/.exec(committed(GUIDE_FILE));
  const used = Object.values(DEFAULT_WIRING.pins).flat();
  expect(list.match(/\d+/g).filter((gpio) => used.includes(+gpio))).toEqual([]);
});

test("the parts' weights and prices add up to their rounded totals", () => {
  const [section] = /## Parts.*?\n## /s.exec(committed(GUIDE_FILE));
  const rows = [...section.matchAll(/(\d+) *\|(?: about)? (\d+) *\|$/gm)];
  const total = rows.pop();
  for (const column of [1, 2]) {
    const sum = rows.reduce((soFar, row) => soFar + +row[column], 0);
    expect(5 * Math.round(sum / 5)).toBe(+total[column]);
  }
});

test("the self-test's manual shows what the console prints, readings aside", () => {
  const machine = switchedOn();
  const verdict = runAutomaticChecks(machine);
  const printed = machine.output.slice(0, machine.output.indexOf(verdict) + 1).join("\n");
  const withoutReadings = (text) => text.replace(/\d\.\d+/g, "#");
  expect(withoutReadings(committed("self-test.md"))).toContain(withoutReadings(printed));
});

// Not exactly, since the rolls change with any change to the firmware's timing.
test("the guide's currents are within 15% of simulated play", () => {
  const figuresIn = (text) => [...text.matchAll(/([\d.]+) (?:mA|h) *\|/g)].map(([, it]) => +it);
  const [section] = /generated current.*?<!-- end/s.exec(committed(GUIDE_FILE));
  const [stated, simulated] = [section, currentTable()].map(figuresIn);
  expect(stated).toHaveLength(20);
  stated.forEach((figure, nth) => {
    expect(Math.abs(figure - simulated[nth]), REMEDY).toBeLessThanOrEqual(0.15 * simulated[nth]);
  });
});
