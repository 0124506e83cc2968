import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { fittingTable, harnessTable, pinTable } from "../../hardware/source/guide.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { GUIDE_FILE, withSections } from "../../tools/hardware/sections.js";
import { committed, FOOTPRINTS, REMEDY } from "./committed.js";

const guide = committed(GUIDE_FILE);
const parts = parse(committed("hardware/parts.csv"), { columns: true });
const onBoard = FOOTPRINTS.map(({ reference }) => reference).sort();

test("the guide's pins, parts and wires are the circuit's", async () => {
  const sections = { pins: pinTable(), fitting: fittingTable(), harness: harnessTable() };
  expect(guide, REMEDY).toBe(await withSections(guide, sections));
});

test("a pin that moves leaves no trace in the table", () => {
  const moved = pinTable({ ...DEFAULT_WIRING, pins: { ...DEFAULT_WIRING.pins, battery: 39 } });
  expect(moved).toContain("D39");
  expect(moved).not.toContain("D36");
});

test("the pins that the guide leaves unconnected are unused", () => {
  const [, list] = /Leave (.*) unconnected/.exec(guide);
  const used = Object.values(DEFAULT_WIRING.pins).flat();
  expect(list.match(/\d+/g).filter((gpio) => used.includes(+gpio))).toEqual([]);
});

test("the parts list has each part of the board once", () => {
  const listed = parts.filter(({ References }) => References);
  expect(listed.flatMap(({ References }) => References.split(" ")).sort()).toEqual(onBoard);
  for (const { References, Quantity } of listed)
    expect(References.split(" ")).toHaveLength(+Quantity);
});

test("the guide names no part that the board lacks", () => {
  const named = guide.match(/\b(?:U|J|R|C|SW|BZ)\d+\b/g);
  expect(named.filter((reference) => !onBoard.includes(reference))).toEqual([]);
});

test("the parts' weights and prices add up to the guide's rounded totals", () => {
  const stated = [...guide.matchAll(/(\d+) g and US\$(\d+)/g)].map(([, grams, price]) => [
    +grams,
    +price,
  ]);
  const sum = (build, column, step) => {
    const lines = parts.filter(({ Build }) => [build, "both"].includes(Build));
    return step * Math.round(lines.reduce((soFar, line) => soFar + +line[column], 0) / step);
  };
  expect(stated).toEqual(
    ["usb", "battery"].map((build) => [
      sum(build, "Estimated grams", 10),
      sum(build, "Estimated USD", 5),
    ]),
  );
});

test("every file that the guide links to is there", () => {
  const links = [...guide.matchAll(/(?:\]\(|src=")(?!https:|#)([^)#"]+)/g)].map(([, path]) => path);
  expect(links).toContain("../hardware/board/gerbers.zip");
  expect(links.filter((path) => !existsSync(join(PACKAGE_ROOT, "docs", path)))).toEqual([]);
});

test("the README has the guide's size, weight and price", () => {
  for (const figure of [/\d+ × \d+ × \d+ mm/, /\d+ g and US\$\d+/]) {
    expect(committed("README.md")).toContain(figure.exec(guide)[0]);
  }
});
