// Where each display module is, and which way round. The chips cannot be read back, so one lights
// at a time, and the builder turns its picture until it reads right.

import { drawCell } from "../../../../hal/led/display.js";
import type { DisplayModule } from "../../../../hal/led/wiring.js";
import { placeModules, rewireDisplay } from "../../../../hal/led/rewiring.js";
import { Glyph } from "../../../art/formats.js";
import { Input } from "../../../kernel/events.js";
import { beep, listen, tell, wiring } from "./session.js";

const enum Place {
  Strip = 4,
  Count,
}

function arrange(chainIndices: number[]): void {
  placeModules(wiring, chainIndices);
  rewireDisplay(wiring);
}

/** Eight of these go through every orientation. */
function turn(module: DisplayModule): void {
  module.rotation = ((module.rotation + 90) % 360) as DisplayModule["rotation"];
  if (!module.rotation) module.mirrored = !module.mirrored;
}

export function locateModules(next: () => void): void {
  const chainIndexAt: number[] = [];
  let asked = 0;

  function drawAskedModule(): void {
    // It stands in for the top row, wherever it is. The others stay dark.
    arrange([0, 1, 2, 3, 4].map((place) => (asked + place) % Place.Count));
    for (let cell = 0; cell < 4; cell++) {
      drawCell(cell, cell ? Glyph.Numbered + cell : Glyph.UpArrow);
    }
  }

  tell("One module lights at a time. It should show an arrow, up with its foot right, then 2 3 4.");
  tell("START turns it, BACK swaps its ends. Then press a key of its row, or ENTER for the strip.");
  drawAskedModule();
  listen((input) => {
    if (input > Input.Back) return;
    const module = wiring.modules[asked];
    const place = input < Input.Start ? input >> 2 : Place.Strip;
    if (input === Input.Start) turn(module);
    else if (input === Input.Back) module.reversed = !module.reversed;
    else if (chainIndexAt[place] !== undefined) return beep(false);
    else {
      module.place = (place < Place.Strip ? "row" + (place + 1) : "strip") as typeof module.place;
      chainIndexAt[place] = asked++;
      tell("module " + asked + ": " + module.place);
    }
    beep(true);
    if (asked < Place.Count) return drawAskedModule();
    arrange(chainIndexAt);
    next();
  });
}
