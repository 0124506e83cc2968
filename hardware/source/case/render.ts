// Draws solids into a PNG with a depth buffer. A graphics card would not give the same bytes twice.

import { encode } from "fast-png";
import { type Area, areaOf, grown, lengthOf, type Point, spanOf } from "../geometry.js";
import type { Piece } from "./assembly.js";
import { meshOf } from "./mesh.js";
import { hull } from "./solids.js";

export type Vector = number[];

export interface View {
  /** In degrees: about the handheld's z axis, then about the picture's level axis. */
  spin: number;
  tilt: number;
  pixelsPerMm: number;
}

export interface Picture {
  png: Uint8Array;
  width: number;
  height: number;
  pixelOf: (point: Vector) => Point;
}

const OVERSAMPLING = 2;
const LIGHT = [-0.3, -0.5, -0.81];
const EDGE_SHADE = 0.45;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function seen([x, y, z]: Vector, { spin, tilt, pixelsPerMm }: View): Vector {
  const [a, b] = [spin, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const [across, along] = [x * Math.cos(a) - y * Math.sin(a), x * Math.sin(a) + y * Math.cos(a)];
  return [across, along * Math.cos(b) + z * Math.sin(b), z * Math.cos(b) - along * Math.sin(b)].map(
    (length) => length * pixelsPerMm * OVERSAMPLING,
  );
}

interface Face {
  corners: Vector[];
  normal: Vector;
  rgb: number[];
  piece: number;
}

function facesOf({ solid, colour }: Piece, piece: number, view: View): Face[] {
  const { vertices, triangles } = meshOf(solid);
  const base = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  return triangles.flatMap((triangle) => {
    const corners = triangle.map((vertex) => seen(vertices[vertex], view));
    const [u, v] = [1, 2].map((nth) => corners[nth].map((it, axis) => it - corners[0][axis]));
    const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    if (cross[2] > -1e-6) return [];
    const normal = cross.map((it) => it / Math.hypot(...cross));
    const light = 0.58 + 0.42 * Math.max(0, dot(normal, LIGHT));
    return { corners, normal, rgb: base.map((it) => it * light), piece };
  });
}

/** Where a level line crosses a triangle's sides. */
function crossings(corners: Vector[], y: number): number[] {
  return corners.flatMap(([x0, y0], nth) => {
    const [x1, y1] = corners[(nth + 1) % 3];
    return y0 <= y === y1 <= y ? [] : x0 + ((y - y0) * (x1 - x0)) / (y1 - y0);
  });
}

/** For each sample, the nearest face and its depth. */
function rasterise(
  faces: Face[],
  frame: Area,
): { nearest: (Face | undefined)[]; depths: Float64Array } {
  const width = lengthOf(frame.x);
  const depths = new Float64Array(width * lengthOf(frame.y)).fill(Infinity);
  const nearest = new Array<Face | undefined>(depths.length).fill(undefined);
  for (const face of faces) {
    const { corners, normal } = face;
    const [a] = corners;
    const [top, bottom] = spanOf(corners.map(([, y]) => y));
    for (let y = Math.ceil(top); y <= bottom; y++) {
      const [left, right] = spanOf(crossings(corners, y));
      for (let x = Math.ceil(left); x <= right; x++) {
        const depth = a[2] - (normal[0] * (x - a[0]) + normal[1] * (y - a[1])) / normal[2];
        const sample = (y - frame.y[0]) * width + x - frame.x[0];
        if (depth > depths[sample] - 0.01) continue;
        depths[sample] = depth;
        nearest[sample] = face;
      }
    }
  }
  return { nearest, depths };
}

export function render(pieces: Piece[], view: View): Picture {
  const faces = pieces.flatMap((piece, nth) => facesOf(piece, nth, view));
  const extents = meshOf(hull(...pieces.map(({ solid }) => solid))).vertices;
  const bounds = grown(areaOf(extents.map((it) => seen(it, view).slice(0, 2) as Point)), 8);
  const [width, height] = [bounds.x, bounds.y].map((span) =>
    Math.ceil(lengthOf(span) / OVERSAMPLING),
  );
  const [left, top] = [bounds.x[0], bounds.y[0]].map(Math.floor);
  const stride = width * OVERSAMPLING;
  const frame: Area = { x: [left, left + stride], y: [top, top + height * OVERSAMPLING] };
  const { nearest, depths } = rasterise(faces, frame);

  const isEdge = (sample: number, next: number): boolean => {
    const one = nearest[sample];
    const other = nearest[next];
    if (one === other) return false;
    if (!one || !other) return true;
    const isStep =
      Math.abs(depths[sample] - depths[next]) > 2 / -Math.max(one.normal[2], other.normal[2]);
    return one.piece !== other.piece || isStep || dot(one.normal, other.normal) < 0.8;
  };
  const sums = new Float64Array(width * height * 3);
  nearest.forEach((face, sample) => {
    const shade = isEdge(sample, sample + 1) || isEdge(sample, sample + stride) ? EDGE_SHADE : 1;
    const x = Math.floor((sample % stride) / OVERSAMPLING);
    const y = Math.floor(sample / stride / OVERSAMPLING);
    for (let channel = 0; channel < 3; channel++) {
      sums[3 * (y * width + x) + channel] += (face?.rgb[channel] ?? 255) * shade;
    }
  });
  const data = Uint8Array.from(sums, (sum) => Math.round(sum / OVERSAMPLING ** 2));
  return {
    png: encode({ width, height, data, channels: 3 }, { zlib: { level: 9 } }),
    width,
    height,
    pixelOf: (point) => {
      const [x, y] = seen(point, view);
      return [Math.round((x - left) / OVERSAMPLING), Math.round((y - top) / OVERSAMPLING)];
    },
  };
}
