// Lays a DAWG out in bytes. Nodes are written from the end of the file, each just before the nodes
// that it is the first to use, so most links are short. The table holds the links used most.

import { Format, Header, Label, Link } from "../firmware/core/dictionary-format.js";
import type { Dawg } from "./dawg.js";
import { writeField } from "./fields.js";
import type { GraphEdge } from "./graph.js";

export const MAX_FILE_BYTES = (Link.Relative >> Link.NodeShift) - 1;

const ONE_BYTE_NUMBERS = 256;
const TWO_BYTE_NUMBERS = 65_536;
/** An entry takes three bytes, and saves one at each use. */
const USES_THAT_PAY = 4;
/** Sizes move offsets, and so the table. It has settled by then. */
const PASSES = 4;

/**
 * A link, while offsets are unknown: the distance from its edge, as the file has it, or else its
 * node's index in place of an offset.
 */
type LinkKey = number;

const nodeKey = ({ target, grade }: GraphEdge): LinkKey => (target << Link.NodeShift) | grade;

/** Children first. A node whose last edge leads to the node just after it needs no link at all. */
function writingOrder({ nodes, root }: Dawg): { node: number; edges: GraphEdge[] }[] {
  const order: { node: number; edges: GraphEdge[] }[] = [];
  const isPlaced = new Uint8Array(nodes.length).fill(1, 0, 1);
  function place(node: number): void {
    if (isPlaced[node]) return;
    isPlaced[node] = 1;
    for (const { target } of nodes[node]) place(target);
    const next = order.at(-1)?.node;
    const edges = nodes[node].toSorted((a, b) => +(a.target === next) - +(b.target === next));
    order.push({ node, edges });
  }
  place(root);
  return order;
}

interface Layout {
  /** Last first. */
  edges: { label: number; key: LinkKey }[];
  /** By node: the bytes from its start to the end of the file. */
  fromEnd: Int32Array;
  bodyBytes: number;
  /** How often each link could have served, in the form that suits it. */
  uses: Map<LinkKey, number>;
}

function layOut(
  dawg: Dawg,
  order: ReturnType<typeof writingOrder>,
  nodeUses: Map<LinkKey, number>,
  table: LinkKey[],
): Layout {
  const numbers = new Map(table.map((key, number) => [key, number]));
  const sizeOf = (key: LinkKey): number => {
    const number = numbers.get(key);
    if (number === undefined) return Format.FieldBytes;
    return number === 0 ? 0 : number < ONE_BYTE_NUMBERS ? 1 : 2;
  };
  const layout: Layout = {
    edges: [],
    fromEnd: new Int32Array(dawg.nodes.length),
    bodyBytes: 0,
    uses: new Map(),
  };
  for (const { node, edges } of order) {
    edges.toReversed().forEach((edge, nthFromLast) => {
      const distance = layout.bodyBytes - layout.fromEnd[edge.target];
      const byNode = nodeKey(edge);
      const byDistance = edge.target
        ? Link.Relative | (distance << Link.NodeShift) | edge.grade
        : byNode;
      const isPopular = (nodeUses.get(byNode) ?? 0) >= USES_THAT_PAY;
      const gain = sizeOf(byNode) - sizeOf(byDistance);
      const key = gain > 0 || (gain === 0 && !isPopular) ? byDistance : byNode;
      const size = sizeOf(key);
      layout.uses.set(key, (layout.uses.get(key) ?? 0) + 1);
      layout.edges.push({
        label: edge.letter | (nthFromLast && Label.More) | (size << Label.SizeShift),
        key,
      });
      layout.bodyBytes += 1 + size;
    });
    layout.fromEnd[node] = layout.bodyBytes;
  }
  return layout;
}

function tableOf(uses: Map<LinkKey, number>): LinkKey[] {
  return [...uses]
    .filter(([, count]) => count >= USES_THAT_PAY)
    .sort(([keyA, countA], [keyB, countB]) => countB - countA || keyA - keyB)
    .slice(0, TWO_BYTE_NUMBERS)
    .map(([key]) => key);
}

/** The file up to its appendix, with only the root of its header filled in. Null if it would be too large. */
export function encodeDawg(dawg: Dawg): Uint8Array | null {
  const order = writingOrder(dawg);
  const nodeUses = new Map<LinkKey, number>();
  for (const key of dawg.nodes.flat().map(nodeKey)) nodeUses.set(key, (nodeUses.get(key) ?? 0) + 1);
  let table: LinkKey[] = [];
  let layout = layOut(dawg, order, nodeUses, table);
  for (let pass = 1; pass < PASSES; pass++) {
    table = tableOf(layout.uses);
    layout = layOut(dawg, order, nodeUses, table);
  }

  const length = Header.Table + Format.FieldBytes * table.length + layout.bodyBytes;
  if (length > MAX_FILE_BYTES) return null;
  const { fromEnd } = layout;
  const linkFor = (key: LinkKey): number => {
    const node = key >> Link.NodeShift;
    return key >= Link.Relative || !node
      ? key
      : ((length - fromEnd[node]) << Link.NodeShift) | (key & Link.Grade);
  };
  const file = new Uint8Array(length);
  const numbers = new Map(table.map((key, number) => [key, number]));
  let at = length;
  for (const { label, key } of layout.edges) {
    const size = label >> Label.SizeShift;
    const value = numbers.get(key) ?? linkFor(key);
    at -= 1 + size;
    file[at] = label;
    for (let byte = 0; byte < size; byte++) file[at + 1 + byte] = value >> (8 * byte);
  }
  table.forEach((key, number) =>
    writeField(file, Header.Table + Format.FieldBytes * number, linkFor(key)),
  );
  writeField(file, Header.Root, linkFor(dawg.root << Link.NodeShift));
  return file;
}
