// The cubes tumble until the shaking stops, then land one by one. The last spins on until the grid
// has proved fair. START pressed meanwhile is not lost: the round begins as it lands.

import { drawCell, drawStrip } from "../../../hal/led/display.js";
import { Glyph } from "../../art/formats.js";
import { layGrid, startDeal } from "../../game/moves.js";
import type { Deal } from "../../game/queries.js";
import { after, Input, type InputHandler, show } from "../../kernel/events.js";
import { isStillShaking, listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { drawCells } from "./parts/cells.js";

const enum Tumble {
  FrameMs = 180,
  MinFrames = 4,
  /** Sampling takes a quarter of the processor, so a shake is taken on trust at first. */
  UnsampledFrames = 3,
  TrustedFrames = 4,
  /** However long the shaking goes on. */
  MaxShakenFrames = 40,
  /** A few cells a frame leave the processor to the solver. */
  CellsAFrame = 2,
  /** It visits all sixteen cells, scattered. */
  CellStep = 7,
  LastCell = 15,
}

let deal: Deal;
let frames = 0;
let isShaken = false;
let cell = 0;
let landedCubes = 0;
let isStartWanted = false;

/** False while the cubes must tumble on. */
function land(): boolean {
  if (isShaken && frames >= Tumble.TrustedFrames) {
    isShaken = isStillShaking() && frames < Tumble.MaxShakenFrames;
  }
  const grid = deal.grid();
  if (!grid || isShaken || frames < Tumble.MinFrames) return false;
  play(Tune.Landed);
  layGrid(grid, deal.number, false);
  show("ready", isStartWanted);
  return true;
}

function tumble(): void {
  if (land()) return;
  listenForShakes(isShaken && frames >= Tumble.UnsampledFrames);
  for (let left: number = Tumble.CellsAFrame; left && landedCubes < Tumble.LastCell; left--) {
    cell = (cell + Tumble.CellStep) & Tumble.LastCell;
    if (!isShaken) landedCubes++;
    drawCell(cell, isShaken ? Glyph.Tumbling + ((cell + frames) % 3) : Glyph.FaceDown);
  }
  if (landedCubes === Tumble.LastCell) {
    drawCell((cell + Tumble.CellStep) & Tumble.LastCell, Glyph.Tumbling + (frames % 3));
  }
  if (frames++ & 1) play(Tune.Rattle);
  after(Tumble.FrameMs / 2, () => land() || after(Tumble.FrameMs / 2, tumble));
}

export default function rolling(): InputHandler {
  drawCells((each) => Glyph.Tumbling + (each % 3));
  drawStrip("");
  isShaken = isStillShaking();
  after(1, () => {
    deal = startDeal();
    after(Tumble.FrameMs / 3, tumble);
  });
  return (input) => {
    if (input === Input.Start) isStartWanted = true;
  };
}
