// Reads the menu off a simulated handheld, so that the card has each setting where the firmware puts it.

import { shippedDictionaryQuietly } from "../../../dict-build/shipped.js";
import type { View } from "../../../firmware/console/api.js";
import type { Language } from "../../../firmware/core/language.js";
import { DEFAULT_WIRING } from "../../../hal/led/wiring.js";
import { storageFiles } from "../../../install/storage.js";

import { createMachine } from "../../../sim/node/create-machine.js";
import { hold, press, switchOn } from "../../../sim/player.js";
import { dotsOf } from "../dots.js";
import type { Point } from "../geometry.js";

/** The name is empty where a key does nothing. */
export interface MenuKey {
  name: string;
  icon: Point[];
}

/** Sixteen keys to a page. */
export function readMenu(language: Language): MenuKey[][] {
  const dictionaries = { [language]: shippedDictionaryQuietly(language) };
  const machine = createMachine({ files: storageFiles({ dictionaries, wiring: DEFAULT_WIRING }) });
  switchOn(machine);
  hold(machine, "enter");
  const pages: MenuKey[][] = [];
  for (;;) {
    const { keys, page } = machine.evaluate("boggle.view()") as View;
    if (!keys || page === null) throw new Error("Holding ENTER did not open the menu.");
    if (page < pages.length) return pages;
    pages.push(
      machine.panel().cells.map((rows, cell) => ({
        name: keys[cell],
        icon: dotsOf(rows).map(([y, x]) => [x, y]),
      })),
    );
    press(machine, "enter");
  }
}
