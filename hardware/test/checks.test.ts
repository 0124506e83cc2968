// Each check must catch the fault that it is there for.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ruleFaults } from "../source/board/kicad.js";
import { projectFiles } from "../source/board/project.js";
import { keyCard } from "../source/card/card.js";
import { readMenu } from "../source/card/menu.js";
import { fitFaults, printFaults } from "../source/case/checks.js";
import { leakyEdges, meshOf } from "../source/case/mesh.js";
import { box, union } from "../source/case/solids.js";

const block = (x, z, y = [0, 10]) => box({ x, y }, z);
const item = (name, group, solid, restsOn) => ({ name, group, pieces: [{ solid }], restsOn });

test("KiCad reports a missing track, a short, and a schematic that differs", () => {
  const files = projectFiles({ tracks: [], vias: [] });
  const board = readFileSync(new URL("../board/carrier.kicad_pcb", import.meta.url), "utf8");
  const [, clock] = /\(net (\d+) "\/CLK"\)/.exec(board);
  files["carrier.kicad_pcb"] = board
    .replace(new RegExp(`^\\(segment .*\\(net ${clock}\\)\\)$`, "m"), "")
    .replace(
      "(segment",
      `(segment (start 110 80) (end 200 80) (width 1) (layer "F.Cu") (net 1))\n$&`,
    );
  files["carrier.kicad_sch"] = files["carrier.kicad_sch"].replace(
    '(label "PIEZO"',
    '(label "OTHER"',
  );
  const reports = ruleFaults(files).join();
  for (const fault of [
    /unconnected_items/,
    /shorting_items|tracks_crossing/,
    /net_conflict/,
    /ERC report/,
  ]) {
    assert.match(reports, fault);
  }
});

test("a mesh with a face missing or turned over leaks", () => {
  const { vertices, triangles } = meshOf(block([0, 10], [0, 10]));
  const [first, ...rest] = triangles;
  assert.equal(leakyEdges({ vertices, triangles }).length, 0);
  assert.equal(leakyEdges({ vertices, triangles: rest }).length, 3);
  assert.equal(leakyEdges({ vertices, triangles: [first.toReversed(), ...rest] }).length, 3);
});

test("a short bridge prints; a long one, a ledge, a loose piece and a long part do not", () => {
  const arch = (gap) =>
    union(block([0, 2], [0, 5]), block([gap + 2, gap + 4], [0, 5]), block([0, gap + 4], [5, 6]));
  assert.deepEqual(printFaults(arch(12)), []);
  assert.match(printFaults(arch(20)).join(), /needs support/);
  assert.match(
    printFaults(union(block([0, 2], [0, 5]), block([0, 4], [5, 6]))).join(),
    /needs support/,
  );
  assert.deepEqual(printFaults(union(block([0, 2], [0, 1]), block([3, 4], [0, 1]))), [
    "is in 2 pieces",
  ]);
  assert.deepEqual(printFaults(block([0, 215], [0, 1])), ["does not fit the bed"]);
});

test("a part must clear the case, even beside a floor that it rests on", () => {
  const tray = item("tray", "case", union(block([0, 2], [0, 5]), block([0, 20], [5, 6])));
  const faultsAt = (x, depth, restsOn) =>
    fitFaults([tray, item("cell", "cell", block([x, 10], [0, depth]), restsOn)]);
  assert.deepEqual(faultsAt(2.3, 4.7), []);
  assert.deepEqual(faultsAt(1.9, 4), ["cell overlaps tray"]);
  assert.deepEqual(faultsAt(2.1, 4), ["cell is 0.1 mm from tray"]);
  assert.deepEqual(faultsAt(2.3, 5, /tray/), []);
  assert.deepEqual(faultsAt(2.1, 5, /tray/), ["cell has under 0.3 mm of play in tray"]);
});

test("a key card can still be made from the firmware's menu, and is one page", async () => {
  assert.equal(readMenu("en")[0][0].name, "players");
  assert.match(Buffer.from(await keyCard("en")).toString("latin1"), /\/Count 1\b/);
});
