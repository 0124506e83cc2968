import { playNotes } from "../../hal/device/sound.js";

/** In the notation of `playNotes`. */
export const enum Tune {
  Silence = "",
  Click = "t1",
  Refused = "U2",
  Accepted = "m2q2t3",
  Repeated = "h2 1h2",
  TooShort = "e2a2",
  Unknown = "Z3U6",
  Rattle = "[1",
  Landed = "h1 1a2",
  CountIn = "h4",
  Go = "t6",
  Tick = "y1",
  Buzzer = "\\9\\9\\9",
  Fanfare = "m3q3t3y6 1t2y9",
}

let isAllowed = true;

export function allowSound(allows: boolean): void {
  isAllowed = allows;
}

export function play(tune: Tune): void {
  playNotes(isAllowed ? tune : Tune.Silence);
}
