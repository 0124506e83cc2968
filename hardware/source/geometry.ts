// Every length is in millimetres. Seen from the front, x runs right and y down.

export type Point = [x: number, y: number];
export type Span = [from: number, to: number];

export interface Area {
  x: Span;
  y: Span;
}

export const around = (middle: number, length: number): Span => [
  middle - length / 2,
  middle + length / 2,
];
export const lengthOf = ([from, to]: Span): number => to - from;
export const middleOf = ([from, to]: Span): number => (from + to) / 2;
export const centreOf = ({ x, y }: Area): Point => [middleOf(x), middleOf(y)];
export const spanOf = (values: number[]): Span => [Math.min(...values), Math.max(...values)];

export function centred(width: number, height: number, [x, y]: Point = [0, 0]): Area {
  return { x: around(x, width), y: around(y, height) };
}

export function grown({ x, y }: Area, by: number): Area {
  return { x: [x[0] - by, x[1] + by], y: [y[0] - by, y[1] + by] };
}

export function cornersOf({ x, y }: Area): Point[] {
  return [
    [x[0], y[0]],
    [x[1], y[0]],
    [x[1], y[1]],
    [x[0], y[1]],
  ];
}

export function areaOf(points: Point[]): Area {
  return { x: spanOf(points.map(([x]) => x)), y: spanOf(points.map(([, y]) => y)) };
}

/** Anticlockwise as seen, like KiCad. */
export function turned([x, y]: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.round(Math.cos(radians)), Math.round(Math.sin(radians))];
  return [x * cos + y * sin, y * cos - x * sin];
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

export function distanceToSegment([x, y]: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(x - from[0] - share * dx, y - from[1] - share * dy);
}

/** To a micrometre, without the noise of binary fractions. */
export const tidy = (length: number): number => Math.round(length * 1000) / 1000 + 0;
