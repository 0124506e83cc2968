// Solids, with z as the depth from the case's face.

import Module, { type CrossSection, type Manifold } from "manifold-3d";
import { type Area, centred, grown, lengthOf, type Point, type Span } from "../geometry.js";
import { SCREW } from "../layout.js";

const library = await Module();
library.setup();

export type Solid = Manifold;
export type Shape = CrossSection;

export const LAYER = 0.2;
const SEGMENTS = 24;

export const union = (...solids: (Solid | Solid[])[]): Solid =>
  library.Manifold.union(solids.flat());
export const hull = (...solids: Solid[]): Solid => library.Manifold.hull(solids);

export function rectangle(area: Area, radius = 0): Shape {
  const { x, y } = grown(area, -radius);
  const core = library.CrossSection.square([lengthOf(x), lengthOf(y)]).translate(x[0], y[0]);
  return radius ? core.offset(radius, "Round", 2, SEGMENTS) : core;
}

export const circle = (at: Point, diameter: number): Shape =>
  library.CrossSection.circle(diameter / 2, SEGMENTS).translate(at);

/** A line of some width through the points. */
export function line(path: Point[], width: number): Shape {
  const pieces = path
    .slice(1)
    .map((end, nth) => library.CrossSection.hull([circle(path[nth], width), circle(end, width)]));
  return library.CrossSection.union(pieces);
}

export function prism(shape: Shape, z: Span): Solid {
  return shape.extrude(lengthOf(z)).translate(0, 0, z[0]);
}

export const box = (area: Area, z: Span, radius = 0): Solid => prism(rectangle(area, radius), z);
export const post = (at: Point, diameter: number, z: Span): Solid => prism(circle(at, diameter), z);

/** The convex solid through flat outlines at given depths. */
export function loft(...levels: [shape: Shape, z: number][]): Solid {
  return library.Manifold.hull(
    levels.flatMap(([shape, z]) =>
      shape
        .toPolygons()
        .flatMap((ring) => ring.map(([x, y]): [number, number, number] => [x, y, z])),
    ),
  );
}

export const COUNTERBORE = SCREW.head + 0.6;

/**
 * For a screw whose head goes in from the bed at `mouth` and stops at `seat`. The seat prints as two
 * layers of straight bridges, since a printer cannot draw a ring in the air.
 */
export function counterbore(at: Point, mouth: number, seat: number, end: number): Solid {
  const past = (layers: number): number => seat + Math.sign(end - mouth) * layers * LAYER;
  const upTo = (z: number): Span => [Math.min(mouth, z), Math.max(mouth, z)];
  const slot = rectangle(centred(SCREW.hole, COUNTERBORE, at)).intersect(circle(at, COUNTERBORE));
  return union(
    post(at, COUNTERBORE, upTo(seat)),
    prism(slot, upTo(past(1))),
    box(centred(SCREW.hole, SCREW.hole, at), upTo(past(2))),
    post(at, SCREW.hole - 0.02, upTo(end)),
  );
}
