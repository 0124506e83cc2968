// Finds one track's way across a two-layer grid, by A*.

import TinyQueue from "tinyqueue";
import { type Area, grown, lengthOf, type Point } from "../geometry.js";
import { BOARD } from "../layout.js";

const STEP = 0.25;
const COLUMNS = lengthOf(BOARD.x) / STEP + 1;
const ROWS = lengthOf(BOARD.y) / STEP + 1;
/** A cell is a place on the grid. A node is a cell on a layer: front ones first, then back ones. */
export const CELLS = COLUMNS * ROWS;

/** Clockwise from east. */
const MOVES = [1, COLUMNS + 1, COLUMNS, COLUMNS - 1, -1, -COLUMNS - 1, -COLUMNS, -COLUMNS + 1];
/** Tracks run across on the front and down on the back, which leaves room for later ones. */
const MOVE_COSTS = [
  [1, 1.7, 1.6, 1.7],
  [1.6, 1.7, 1, 1.7],
];
const BEND_COST = 5;
const VIA_COST = 50;
const ANY_HEADING = -1;

export const layerOf = (node: number): number => Math.floor(node / CELLS);

export function pointOf(node: number): Point {
  const cell = node % CELLS;
  return [BOARD.x[0] + (cell % COLUMNS) * STEP, BOARD.y[0] + Math.floor(cell / COLUMNS) * STEP];
}

const columnOf = (x: number): number => Math.round((x - BOARD.x[0]) / STEP);
const rowOf = (y: number): number => Math.round((y - BOARD.y[0]) / STEP);
export const cellAt = ([x, y]: Point): number => rowOf(y) * COLUMNS + columnOf(x);

export function cellsIn(area: Area): number[] {
  const { x, y } = grown(area, STEP);
  const cells: number[] = [];
  for (let row = Math.max(0, rowOf(y[0])); row <= Math.min(ROWS - 1, rowOf(y[1])); row++) {
    const last = Math.min(COLUMNS - 1, columnOf(x[1]));
    for (let column = Math.max(0, columnOf(x[0])); column <= last; column++) {
      cells.push(row * COLUMNS + column);
    }
  }
  return cells;
}

export interface Maze {
  /** By node. The board's rim must be among them. */
  noTrack: Uint8Array;
  /** By cell. */
  noVia: Uint8Array;
}

/** The nodes from one of `starts` to the cell `goal`, bending by 45° at most. */
export function findPath(
  { noTrack, noVia }: Maze,
  starts: number[],
  goal: number,
): number[] | null {
  const costs = new Float64Array(2 * CELLS).fill(Infinity);
  const parents = new Int32Array(2 * CELLS).fill(-1);
  const headings = new Int8Array(2 * CELLS);
  const settled = new Uint8Array(2 * CELLS);
  const queue = new TinyQueue<[number, number]>([], (a, b) => a[0] - b[0] || a[1] - b[1]);

  const reach = (node: number, parent: number, heading: number, cost: number): void => {
    if (noTrack[node] || settled[node] || cost >= costs[node]) return;
    [costs[node], parents[node], headings[node]] = [cost, parent, heading];
    const across = Math.abs((node % COLUMNS) - (goal % COLUMNS));
    const down = Math.abs(Math.floor((node % CELLS) / COLUMNS) - Math.floor(goal / COLUMNS));
    queue.push([cost + Math.max(across, down) + 0.7 * Math.min(across, down), node]);
  };
  for (const node of starts) reach(node, -1, ANY_HEADING, 0);

  for (let next = queue.pop(); next; next = queue.pop()) {
    const [, node] = next;
    if (settled[node]) continue;
    settled[node] = 1;
    if (node % CELLS === goal) {
      const path = [node];
      while (parents[path[0]] >= 0) path.unshift(parents[path[0]]);
      return path;
    }
    MOVES.forEach((move, heading) => {
      const turn = headings[node] === ANY_HEADING ? 0 : (heading - headings[node]) & 7;
      if (turn > 1 && turn < 7) return;
      const cost = MOVE_COSTS[layerOf(node)][heading % 4] + (turn ? BEND_COST : 0);
      reach(node + move, node, heading, costs[node] + cost);
    });
    if (!noVia[node % CELLS]) {
      reach((node + CELLS) % (2 * CELLS), node, ANY_HEADING, costs[node] + VIA_COST);
    }
  }
  return null;
}
