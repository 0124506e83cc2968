// A grid, and buttons that each draw a word's path on it.

import { CELL_COUNT, type Grid, labelOfFace, type Path } from "../../firmware/core/grid.js";
import { element } from "../shared/dom.js";
import { markup } from "../sheet/markup.js";

export interface PathWord {
  shown: string;
  path: Path;
  points?: number;
}

const centreOf = (cell: number): [x: number, y: number] => [(cell & 3) + 0.5, (cell >> 2) + 0.5];

/** The grid may be short of faces. */
export function drawGrid(frame: HTMLElement, grid: Grid, path: Path = []): void {
  const centres = Array.from({ length: CELL_COUNT }, (_, cell) => centreOf(cell));
  const labels = [...grid].slice(0, CELL_COUNT).map(labelOfFace);
  const [startX, startY] = centreOf(path[0]);
  frame.innerHTML =
    markup`<svg class="tray" viewBox="0 0 4 4" role="img" aria-label="${labels.join(" ") || "…"}">
${centres.map(([x, y]) => markup`<rect x="${x - 0.46}" y="${y - 0.46}" width=".92" height=".92" rx=".14"/>`)}
${path.length > 0 && markup`<polyline points="${path.map(centreOf).join(" ")}"/><circle cx="${startX}" cy="${startY}" r=".38"/>`}
${labels.map((label, cell) => markup`<text x="${centres[cell][0]}" y="${centres[cell][1]}">${label}</text>`)}
</svg>`.source;
}

export function wordButtons(frame: HTMLElement, grid: Grid, words: PathWord[]): HTMLElement {
  const buttons = words.map(({ shown, path, points }) => {
    const button = element("button", { ariaPressed: "false" }, shown);
    if (points) button.append(element("small", {}, `+${points}`));
    button.onclick = button.onfocus = () => {
      const last = frame.parentElement?.querySelector('[aria-pressed="true"]');
      if (last) last.ariaPressed = "false";
      button.ariaPressed = "true";
      drawGrid(frame, grid, path);
    };
    return button;
  });
  return element("div", { className: "words" }, ...buttons);
}
