// The tray, and paths over it.

/** Sixteen lower-case faces, row by row. `q` is the Qu face. */
export type Grid = string;

/** Cells, numbered 0 to 15 row by row, in the order traced. */
export type Path = number[];

/** A word as cubes spell it, one character a cube: QUIET is `qiet`. */
export type Faces = string;

export const CELL_COUNT = 16;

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
  return faces.split("q").join("qu");
}

/** The only Q is the Qu face, so the first U after it is optional. */
export function facesOfWord(word: string): Faces {
  return word.split("qu").join("q");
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
