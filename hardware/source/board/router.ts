// Lays the tracks: the supply's first, then the signals. Ground is routed like any net, so that
// no connection depends on the pours. KiCad judges the result.

import { SUPPLY_PATHS } from "../circuit.js";
import { type Area, areaOf, centred, distanceToSegment, grown, type Point } from "../geometry.js";
import { BOARD, BOARD_SCREWS } from "../layout.js";
import { cellAt, CELLS, cellsIn, findPath, layerOf, type Maze, pointOf } from "./maze.js";
import { ANTENNA, HOLES, PADS, type PlacedPad, type Side } from "./placement.js";
import { BRANCH, GAP, type Gauge, SCREW_KEEP_OUT, SIGNAL, SUPPLY } from "./rules.js";

export interface Copper {
  tracks: { net: string; side: Side; from: Point; to: Point; width: number }[];
  vias: { net: string; at: Point; gauge: Gauge }[];
}

interface Job {
  net: string;
  gauge: Gauge;
  pads: PlacedPad[];
}

interface Obstacle {
  net: string | null;
  area: Area;
  distance: (point: Point) => number;
  /** A track is on one layer. Anything else is drilled, and takes no via even of its own net. */
  side?: Side;
}

const SIDES: Side[] = ["front", "back"];
/** A diagonal step passes a little nearer to an obstacle than its two ends do. */
const SLACK = 0.03;
const ATTEMPTS = 20;
/** The earlier a net is laid, the straighter it runs. */
const SIGNAL_ORDER = [/^(CLK|CS|DIN)$/, /^(ROW|COLUMN)/, /^(?!GND)/, /GND/];

function stroke(net: string | null, from: Point, to: Point, width: number, side?: Side): Obstacle {
  const distance = (point: Point): number => distanceToSegment(point, from, to) - width / 2;
  return { net, side, area: grown(areaOf([from, to]), width / 2), distance };
}

function block(net: string | null, area: Area): Obstacle {
  const beyond = (at: number, [from, to]: number[]): number => Math.max(from - at, at - to, 0);
  return { net, area, distance: ([x, y]) => Math.hypot(beyond(x, area.x), beyond(y, area.y)) };
}

function fixedObstacles(): Obstacle[] {
  const { x, y } = BOARD;
  const rim = GAP.edge - GAP.copper;
  return [
    ...PADS.map(({ net, at, diameter, square }) =>
      square ? block(net, centred(diameter, diameter, at)) : stroke(net, at, at, diameter),
    ),
    ...HOLES.map(({ at, drill }) => stroke(null, at, at, drill + 2 * (GAP.hole - GAP.copper))),
    ...BOARD_SCREWS.map((at) => stroke(null, at, at, SCREW_KEEP_OUT)),
    ...x.map((edge) => block(null, { x: [edge - rim, edge + rim], y })),
    ...y.map((edge) => block(null, { x, y: [edge - rim, edge + rim] })),
    block(null, ANTENNA),
  ];
}

function mazeFor({ net, gauge }: Job, { tracks, vias }: Copper): Maze {
  const maze = { noTrack: new Uint8Array(2 * CELLS), noVia: new Uint8Array(CELLS) };
  const [trackReach, viaReach] = [gauge.width, gauge.via].map((it) => it / 2 + GAP.copper + SLACK);
  for (const obstacle of [
    ...fixedObstacles(),
    ...tracks.map((track) => stroke(track.net, track.from, track.to, track.width, track.side)),
    ...vias.map((via) => stroke(via.net, via.at, via.at, via.gauge.via)),
  ]) {
    const isOwn = obstacle.net === net;
    if (isOwn && obstacle.side) continue;
    for (const cell of cellsIn(grown(obstacle.area, viaReach))) {
      const distance = obstacle.distance(pointOf(cell));
      if (distance < viaReach) maze.noVia[cell] = 1;
      if (isOwn || distance >= trackReach) continue;
      if (obstacle.side !== "back") maze.noTrack[cell] = 1;
      if (obstacle.side !== "front") maze.noTrack[cell + CELLS] = 1;
    }
  }
  return maze;
}

function lay(path: number[], { net, gauge }: Job, copper: Copper): void {
  let start = path[0];
  for (let nth = 1; nth < path.length; nth++) {
    const [before, node, after] = [path[nth - 1], path[nth], path[nth + 1]];
    if (after - node === node - before) continue;
    const [from, to] = [pointOf(start), pointOf(node)];
    if (layerOf(start) !== layerOf(node)) copper.vias.push({ net, at: to, gauge });
    else copper.tracks.push({ net, side: SIDES[layerOf(node)], from, to, width: gauge.width });
    start = node;
  }
}

/** Joins the job's pads to `tree`, the nodes that its net has so far, nearest first. */
function route(job: Job, tree: number[], copper: Copper): boolean {
  const waiting = job.pads.map(({ at }) => cellAt(at)).filter((cell) => !tree.includes(cell));
  const remoteness = (cell: number): number =>
    Math.min(...tree.map((node) => distanceToSegment(pointOf(cell), pointOf(node), pointOf(node))));
  while (waiting.length > 0) {
    const distances = waiting.map(remoteness);
    const [goal] = waiting.splice(distances.indexOf(Math.min(...distances)), 1);
    if (tree.length > 0) {
      const path = findPath(mazeFor(job, copper), tree, goal);
      if (!path) return false;
      lay(path, job, copper);
      tree.push(...path);
    }
    tree.push(goal, goal + CELLS);
  }
  return true;
}

function jobs(): { supply: Job[]; others: Job[] } {
  const padsOf = (net: string): PlacedPad[] => PADS.filter((pad) => pad.net === net);
  const supply = Object.entries(SUPPLY_PATHS).map(([net, references]) => ({
    net,
    gauge: SUPPLY,
    pads: padsOf(net).filter(({ owner }) => references.includes(owner.reference)),
  }));
  const nets = new Set(PADS.flatMap(({ net }) => net ?? []));
  const others = [...nets].map((net) => ({
    net,
    gauge: net in SUPPLY_PATHS || net === "3V3" ? BRANCH : SIGNAL,
    pads: padsOf(net),
  }));
  const rank = ({ net }: Job): number => SIGNAL_ORDER.findIndex((pattern) => pattern.test(net));
  return { supply, others: others.sort((a, b) => rank(a) - rank(b)) };
}

/** A net that finds no way goes first of its kind in the next attempt. */
export function routeBoard(): Copper {
  const { supply, others } = jobs();
  const stuckNets: string[] = [];
  while (stuckNets.length < ATTEMPTS) {
    const copper: Copper = { tracks: [], vias: [] };
    const trees: Record<string, number[]> = {};
    const stuck = [...supply, ...others].find(
      (job) => !route(job, (trees[job.net] ??= []), copper),
    );
    if (!stuck) return copper;
    stuckNets.push(stuck.net);
    const queue = supply.includes(stuck) ? supply : others;
    queue.unshift(...queue.splice(queue.indexOf(stuck), 1));
  }
  throw new Error(`No way was found for ${[...new Set(stuckNets)].join(", ")}. Move some parts.`);
}
