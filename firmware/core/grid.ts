// The tray, and paths over it.

/**
 * Sixteen lower-case faces, row by row. A letter beyond A to Z is itself on the desktop, and on the
 * board one of the five characters after `z`.
 */
export type Grid = string;

/** Cells, numbered 0 to 15 row by row, in the order traced. */
export type Path = number[];

/** A word as cubes spell it, one character a cube: QUIET is `qiet`. */
export type Faces = string;

export const CELL_COUNT = 16;

/** The one face that spells two letters. No cube has a Q alone. */
export const enum Qu {
  Face = "q",
  Letters = "qu",
}

/** The same face as a dictionary's letter. */
export const enum QuLetter {
  Number = 17,
}

/** Whether two different cells touch by a side or a corner. */
export function areAdjacent(a: number, b: number): boolean {
  const rows = (a >> 2) - (b >> 2);
  const columns = (a & 3) - (b & 3);
  return a !== b && rows * rows + columns * columns < 3;
}

/** Whether `cell` may come next: unused so far, and touching the last cube. */
export function canExtend(path: Path, cell: number): boolean {
  return !path.length || (path.indexOf(cell) < 0 && areAdjacent(path[path.length - 1], cell));
}

export function facesAlong(grid: Grid, path: Path): Faces {
  return path.map((cell) => grid[cell]).join("");
}

/** The word that some faces spell. */
export function spell(faces: Faces): string {
  return faces.split(Qu.Face).join(Qu.Letters);
}

/** The only Q is the Qu face, so the first U after it is optional. */
export function facesOfWord(word: string): Faces {
  return word.split(Qu.Letters).join(Qu.Face);
}

/** False if it has a Q without a U. */
export function canBeSpelt(word: string): boolean {
  return word.indexOf(Qu.Face) < 0 || spell(facesOfWord(word)) === word;
}

/** As it is printed on the cube: A, or Qu. */
export function labelOfFace(face: Faces): string {
  return face.toUpperCase() + spell(face).substr(1);
}

/** A path that spells `faces`, or null. It backtracks in a loop: the board's stack is shallow. */
export function findPath(grid: Grid, faces: Faces): Path | null {
  const path: Path = [];
  let from = 0;
  while (path.length < faces.length) {
    const cell = grid.indexOf(faces[path.length], from);
    if (cell < 0) {
      if (!path.length) return null;
      from = (path.pop() as number) + 1;
    } else if (canExtend(path, cell)) {
      path.push(cell);
      from = 0;
    } else {
      from = cell + 1;
    }
  }
  return path;
}
