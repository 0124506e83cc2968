import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import type { BoardName } from "../../hal/board-names.js";
import type { Wiring } from "../../hal/led/wiring.js";
import type { MachineFile } from "../../sim/machine.js";

/** A device as the command line describes it, for a front to run. */
export interface DeviceSetup {
  files: MachineFile[];
  wiring: Wiring;
  /** "led" unless given. */
  boardName?: BoardName;
  /** Random for each device unless given. */
  seed?: number;
  /** The language asked for, by `--lang` or by the header of `--dict`. */
  language?: Language;
  /** To lay at once: its faces, or its number. */
  grid?: Grid | number;
}
