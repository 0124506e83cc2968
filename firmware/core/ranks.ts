// A solo round's rank, by the share of the grid's everyday words that were found.

export const enum Rank {
  Rookie,
  Good,
  Great,
  Expert,
  Master,
  Genius,
  Perfect,
}

export interface PastRound {
  /** Everyday words found, of so many on the grid. */
  found: number;
  everydayWords: number;
}

export function percentFound(found: number, everydayWords: number): number {
  return everydayWords ? Math.floor((100 * found) / everydayWords) : 0;
}

export function rankFor(found: number, everydayWords: number): Rank {
  const percent = percentFound(found, everydayWords);
  return [10, 20, 35, 55, 75, 100, Infinity].findIndex((least) => percent < least);
}
