// The cubes come down one by one while the grid is rolled, and the last spins until it has proved
// fair and the shaking has stopped. START pressed meanwhile begins the round as it lands.

import { drawCube } from "../../../hal/cyd/cubes.js";
import { clearGlass } from "../../../hal/cyd/paint.js";
import { Face, Sign } from "../../art/tft/formats.js";
import { CELL_COUNT } from "../../core/grid.js";
import { layGrid, startDeal } from "../../game/moves.js";
import type { Deal } from "../../game/queries.js";
import { after, Input, type InputHandler, show } from "../../kernel/events.js";
import { isStillShaking, listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";

const enum Tumble {
  FrameMs = 110,
  /** A few cubes a frame leave the processor to the solver. */
  CubesAFrame = 3,
  /** Sampling takes a quarter of the processor, so a shake is taken on trust at first. */
  TrustedFrames = 5,
  /** However long the shaking goes on. */
  MaxShakenFrames = 60,
  /** It visits all sixteen cells, scattered. */
  CellStep = 7,
}

let deal: Deal;
let frames = 0;
let isShaken = false;
let landedCubes = 0;
let isStartWanted = false;

function drawNextCube(glyph: string, face: Face): void {
  drawCube((landedCubes * Tumble.CellStep) % CELL_COUNT, glyph, face);
}

function tumble(): void {
  if (isShaken && frames > Tumble.TrustedFrames) {
    isShaken = isStillShaking() && frames < Tumble.MaxShakenFrames;
  }
  const grid = deal.grid();
  if (grid && !isShaken && landedCubes === CELL_COUNT - 1) {
    drawNextCube(Sign.FaceDown, Face.Blue);
    play(Tune.Landed);
    layGrid(grid, deal.number, false);
    return show("ready", isStartWanted);
  }
  after(Tumble.FrameMs, tumble);
  listenForShakes(isShaken && frames >= Tumble.TrustedFrames - 1);
  for (let left: number = Tumble.CubesAFrame; left && landedCubes < CELL_COUNT - 1; left--) {
    drawNextCube(Sign.FaceDown, Face.Blue);
    landedCubes++;
  }
  if (landedCubes === CELL_COUNT - 1)
    drawNextCube(Sign.Tumbling[frames % Sign.Tumbling.length], Face.Ivory);
  if (frames++ & 1) play(Tune.Rattle);
}

export default function rolling(): InputHandler {
  clearGlass();
  isShaken = isStillShaking();
  after(1, () => {
    deal = startDeal();
    tumble();
  });
  return (input) => {
    if (input === Input.Start) isStartWanted = true;
  };
}
