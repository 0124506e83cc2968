// What must hold of the case. Each function returns its faults in words.

import { tidy } from "../geometry.js";
import { CLEARANCE } from "../layout.js";
import type { Item } from "./assembly.js";
import { leakyEdges, meshOf } from "./mesh.js";
import { LAYER, type Shape, type Solid, union } from "./solids.js";

/** A 220 mm bed, less room for a skirt. */
const LONGEST_PRINT = 210;
const LONGEST_BRIDGE = 15;
/** For curves drawn as polygons. */
const SLACK = 0.01;
const CRUMB = 1e-3;

/** Whether a patch that has nothing under it is short, and held at its ends. */
function isBridge(patch: Shape, below: Shape): boolean {
  const { min, max } = patch.bounds();
  const span = patch
    .offset(2 * LAYER)
    .intersect(below)
    .hull();
  return (
    Math.max(max[0] - min[0], max[1] - min[1]) <= LONGEST_BRIDGE &&
    patch.subtract(span.offset(LAYER)).area() < CRUMB
  );
}

/** Slices it as a printer would. A layer may overhang the last by 45°, or bridge. */
function overhangs(solid: Solid): string[] {
  const faults: string[] = [];
  let below = solid.slice(LAYER / 2 + SLACK);
  for (let z = 1.5 * LAYER + SLACK; z < solid.boundingBox().max[2]; z += LAYER) {
    const layer = solid.slice(z);
    for (const patch of layer.subtract(below.offset(LAYER + SLACK, "Miter")).decompose()) {
      if (patch.area() < CRUMB || isBridge(patch, below)) continue;
      faults.push(`needs support at ${[...patch.bounds().min, z].map(tidy).join(", ")}`);
    }
    below = layer;
  }
  return faults;
}

/** Of a part as it lies on the bed. */
export function printFaults(solid: Solid): string[] {
  const [width, length] = solid.boundingBox().max;
  const pieces = solid.decompose().length;
  return [
    ...leakyEdges(meshOf(solid)).map((edge) => `leaks along ${edge}`),
    ...(pieces === 1 ? [] : [`is in ${pieces} pieces`]),
    ...(Math.max(width, length) > LONGEST_PRINT ? ["does not fit the bed"] : []),
    ...overhangs(solid),
  ];
}

function areNear(a: Solid, b: Solid): boolean {
  const [one, other] = [a.boundingBox(), b.boundingBox()];
  return [0, 1, 2].every(
    (axis) =>
      one.min[axis] < other.max[axis] + CLEARANCE && other.min[axis] < one.max[axis] + CLEARANCE,
  );
}

function clash(one: Item, other: Item, a: Solid, b: Solid): string | null {
  const overlapsAt = (x: number, y: number): boolean =>
    a.translate(x, y, 0).intersect(b).volume() > CRUMB;
  if (overlapsAt(0, 0)) return "overlaps";
  const groups = [one.group, other.group];
  if (one.group === other.group || groups.includes("screws")) return null;
  const room = CLEARANCE - SLACK;
  if (one.restsOn?.test(other.name) || other.restsOn?.test(one.name)) {
    const isTight = [-room, room].some((shift) => overlapsAt(shift, 0) || overlapsAt(0, shift));
    return isTight ? `has under ${CLEARANCE} mm of play in` : null;
  }
  const gap = a.minGap(b, CLEARANCE);
  return gap < room ? `is ${tidy(gap)} mm from` : null;
}

export function fitFaults(items: Item[]): string[] {
  const solids = items.map(({ sweep, pieces }) => sweep ?? union(pieces.map(({ solid }) => solid)));
  return items.flatMap((one, nth) =>
    items.slice(0, nth).flatMap((other, mth) => {
      const fault =
        areNear(solids[nth], solids[mth]) && clash(one, other, solids[nth], solids[mth]);
      return fault ? `${one.name} ${fault} ${other.name}` : [];
    }),
  );
}
