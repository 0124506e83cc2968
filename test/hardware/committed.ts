// Reads the committed files for itself, so that a slip in their generator is not repeated here.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../host/paths.js";

export const REMEDY = "Run: npm run hardware";

export const committed = (path) => readFileSync(join(PACKAGE_ROOT, path), "utf8");

function parse(text) {
  const stack = [[]];
  for (const [token] of text.matchAll(/"[^"]*"|[()]|[^\s()]+/g)) {
    if (token === "(") stack.push([]);
    else if (token === ")") stack.at(-2).push(stack.pop());
    else stack.at(-1).push(token.replaceAll('"', ""));
  }
  return stack[0][0];
}

const all = (node, name) => node.filter((child) => child[0] === name);
const one = (node, name) => all(node, name)[0]?.slice(1) ?? [];
const numbers = (node, name) => one(node, name).map(Number);

const board = parse(committed("hardware/board/carrier.kicad_pcb"));
const netNames = all(board, "net").map(([, , name]) =>
  name.startsWith("unconnected") ? null : name.replace("/", ""),
);
const netOf = (node) => netNames[numbers(node, "net")[0]];

export const FOOTPRINTS = all(board, "footprint")
  .map((node) => {
    const [x, y, degrees] = numbers(node, "at");
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
    const [[, , reference], [, , value]] = all(node, "property");
    const pads = all(node, "pad")
      .filter(([, number]) => number)
      .map((pad) => {
        const [across, down] = numbers(pad, "at");
        const at = [x + across * cos + down * sin, y + down * cos - across * sin];
        return { reference, pin: +pad[1], type: pad[2], net: netOf(pad), at };
      });
    return { reference, value, x, y, isOnBack: one(node, "layer")[0] === "B.Cu", pads };
  })
  .filter(({ pads }) => pads.length > 0);

export const PADS = FOOTPRINTS.flatMap(({ pads }) => pads);

export const TRACKS = all(board, "segment").map((node) => ({
  net: netOf(node),
  layer: one(node, "layer")[0],
  width: numbers(node, "width")[0],
  ends: [numbers(node, "start"), numbers(node, "end")],
}));

export const VIAS = all(board, "via").map((node) => ({
  net: netOf(node),
  width: numbers(node, "size")[0],
  at: numbers(node, "at"),
}));
