// Sixteen cubes as plain tiles, with a line along a path. A place is where a cell is drawn.

import { CELL_COUNT, type Grid, labelOfFace, type Path } from "../../firmware/core/grid.js";
import { turnedCell } from "../../firmware/core/turning.js";
import { element, fromTemplate, setAttribute, setText } from "../shared/dom.js";
import type { Game } from "../shared/game.js";
import { say } from "./voice.js";

export interface TrayPicture extends Pick<Game, "wordsLeft" | "hint"> {
  /** Null while the cubes lie face down. */
  grid: Grid | null;
  path: Path;
}

const unturned = (): number[] => Array.from({ length: CELL_COUNT }, (_, cell) => cell);

/** Through the middles of the places, in an SVG four units square. */
export function drawPath(svg: Element, path: Path): void {
  const points = path.map((place) => `${(place & 3) + 0.5} ${(place >> 2) + 0.5}`);
  const [line, start] = svg.querySelectorAll("path");
  setAttribute(line, "d", path.length ? `M${points.join("L")}` : "");
  setAttribute(start, "d", path.length ? `M${points[0]}h0` : "");
}

export class Tray {
  /** By place. */
  cells = unturned();
  readonly cubes: HTMLElement[];
  private readonly line = fromTemplate("line");

  constructor(root: HTMLElement, tag: "button" | "span") {
    this.cubes = this.cells.map(() =>
      element(tag, { className: "cube" }, element("b", {}), element("small", {})),
    );
    root.append(...this.cubes, this.line);
  }

  /** As players turn a real one, to see new words. The game's cells stay as they are. */
  turn(): void {
    const before = [...this.cells];
    before.forEach((cell, place) => (this.cells[turnedCell(place)] = cell));
  }

  straighten(): void {
    this.cells = unturned();
  }

  draw({ grid, path, wordsLeft, hint }: TrayPicture): void {
    this.cubes.forEach((cube, place) => {
      const cell = this.cells[place];
      const face = grid ? labelOfFace(grid[cell]) : "";
      const count = wordsLeft?.byCube[cell] ?? 0;
      setText(cube.children[0], face);
      setAttribute(cube.children[1], "data-left", count ? String(count) : "");
      cube.classList.toggle("on", path.includes(cell));
      cube.classList.toggle("hinted", Boolean(hint?.cells.includes(cell)));
      cube.classList.toggle("used-up", Boolean(wordsLeft?.usedUp.includes(cell)));
      if (!(cube instanceof HTMLButtonElement)) return;
      const where = { row: (place >> 2) + 1, column: (place & 3) + 1 };
      const label = say("key", { name: face || say("picture.hidden"), ...where });
      setAttribute(cube, "aria-label", count ? `${label}, ${say("startHere", { count })}` : label);
      setAttribute(cube, "aria-pressed", String(path.includes(cell)));
    });
    drawPath(
      this.line,
      path.map((cell) => this.cells.indexOf(cell)),
    );
  }
}
