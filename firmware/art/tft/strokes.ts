// Draws outlines with a round nib. This runs on the desktop, never on the board.
//
// An outline is strokes with semicolons between them. A stroke is a run of points `x y`, arcs
// `A x y rx ry from to` (degrees, clockwise from the right) and curves `Q x y x y`. One that
// starts with `F` is filled too, and one that starts with `-` rubs out.

type Point = [x: number, y: number];

interface Stroke {
  points: Point[];
  isFilled: boolean;
  rubsOut: boolean;
}

export interface Nib {
  /** Pixels for each unit of the outline. */
  scale: number;
  widthPixels: number;
}

/** Row by row, from 0 for the background to `FULL_SHADE` for the ink. */
export interface Shades {
  width: number;
  height: number;
  values: Uint8Array;
}

export const FULL_SHADE = 3;
const CURVE_STEPS = 20;
const STEPS = Array.from({ length: CURVE_STEPS + 1 }, (_, step) => step / CURVE_STEPS);

function arc([x, y, radiusX, radiusY, from, to]: number[]): Point[] {
  return STEPS.map((share) => {
    const radians = ((from + share * (to - from)) * Math.PI) / 180;
    return [x + radiusX * Math.cos(radians), y + radiusY * Math.sin(radians)];
  });
}

function curve([x0, y0]: Point, [x1, y1, x2, y2]: number[]): Point[] {
  const along = (t: number, a: number, b: number, c: number): number =>
    (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t ** 2 * c;
  return STEPS.map((t) => [along(t, x0, x1, x2), along(t, y0, y1, y2)]);
}

function parse(outline: string): Stroke[] {
  return outline.split(";").map((text) => {
    const tokens: string[] = text.match(/[AQ]|-?[\d.]+/g) ?? [];
    const take = (count: number): number[] => tokens.splice(0, count).map(Number);
    const points: Point[] = [];
    while (tokens.length) {
      if (tokens[0] === "A") points.push(...arc(take(7).slice(1)));
      else if (tokens[0] === "Q")
        points.push(...curve(points[points.length - 1], take(5).slice(1)));
      else points.push(take(2) as Point);
    }
    return { points, isFilled: text.includes("F"), rubsOut: /^\s*- /.test(text) };
  });
}

/** To the nearest part of the stroke, and 0 within one that is filled. */
function distanceTo({ points, isFilled }: Stroke, x: number, y: number): number {
  let leastSquared = Infinity;
  let isInside = false;
  for (let nth = 0; nth < points.length; nth++) {
    const [x0, y0] = points[nth];
    const [x1, y1] = points[nth + 1] ?? points[isFilled ? 0 : nth];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1);
    const along = Math.max(0, Math.min(1, share));
    leastSquared = Math.min(leastSquared, (x0 + along * dx - x) ** 2 + (y0 + along * dy - y) ** 2);
    if (y0 > y !== y1 > y && x < x0 + (dx * (y - y0)) / dy) isInside = !isInside;
  }
  return isFilled && isInside ? 0 : Math.sqrt(leastSquared);
}

export function blankShades(width: number, height: number): Shades {
  return { width, height, values: new Uint8Array(width * height) };
}

function xsOf(strokes: Stroke[]): number[] {
  return strokes.flatMap(({ points }) => points.map(([x]) => x));
}

/** In pixels, with the pen's own width. */
export function inkedWidth(outline: string, nib: Nib): number {
  const xs = xsOf(parse(outline));
  return (Math.max(...xs) - Math.min(...xs)) * nib.scale + nib.widthPixels;
}

/** The ink starts at `left`, and the ink of a stroke along y = 0 at `top`. */
export function drawOutline(
  { width, height, values }: Shades,
  outline: string,
  nib: Nib,
  left: number,
  top: number,
): void {
  const strokes = parse(outline);
  const radius = nib.widthPixels / 2;
  const originX = left + radius - Math.min(...xsOf(strokes)) * nib.scale;
  const end = Math.min(width, left + inkedWidth(outline, nib));
  for (const stroke of strokes) {
    for (let y = 0; y < height; y++) {
      for (let x = Math.max(0, Math.floor(left)); x < end; x++) {
        const units = distanceTo(
          stroke,
          (x + 0.5 - originX) / nib.scale,
          (y + 0.5 - top - radius) / nib.scale,
        );
        const cover = Math.max(0, Math.min(1, radius + 0.5 - units * nib.scale));
        // Off the half, so that no engine's last digit of a sine decides a shade.
        const shade = Math.floor(FULL_SHADE * cover + 0.50137);
        const before = values[y * width + x];
        values[y * width + x] = stroke.rubsOut
          ? Math.min(before, FULL_SHADE - shade)
          : Math.max(before, shade);
      }
    }
  }
}
