// What a button asks of the game that may discard something. The screen `wish` carries it out.

import { type ScreenFile, show } from "../../../kernel/events.js";
import { showGame } from "../../router.js";

/** A screen and what it is given; or, with neither, wherever the game stands. */
export type Place = [screen?: ScreenFile, argument?: unknown];

/** A setting's name, and a choice's position or a number. */
export type Change = [name: string, value: number];

export const enum Deed {
  None,
  /** But a kept round that the changes have brought back is played instead. */
  Roll,
  LayNumber,
  Replay,
  Abandon,
  Reset,
}

/** It holds no function, which would keep the screen that made it in memory. */
export interface Wish {
  changes: Change[];
  deed: Deed;
  gridNumber?: number;
  onward: Place;
  /** If the player thinks better of it. */
  backward: Place;
}

export function goTo(place: Place): void {
  if (place[0]) show(place[0], place[1] as never);
  else showGame();
}
