import type { Point } from "./geometry.js";

/** The lit LEDs of a picture that has a byte a column, with the top one in the high bit. */
export function dotsOf(columns: Iterable<number>): Point[] {
  return [...columns].flatMap((column, across) =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .filter((down) => column & (128 >> down))
      .map((down): Point => [across, down]),
  );
}
