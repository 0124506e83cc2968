import { drawCell } from "../../../hal/device/display.js";
import { CELL_COUNT } from "../../core/grid.js";

/** It scans no keys, since the boot draws it before they are set up. */
export function drawLogo(): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    drawCell(cell, "    BOG  GLE    ".charCodeAt(cell) & 31);
  }
}
