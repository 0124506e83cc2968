import { playNotes } from "../../hal/device/sound.js";
import { Setting, settings } from "./settings.js";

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

export function play(tune: Tune): void {
  playNotes(settings[Setting.Sound] ? tune : Tune.Silence);
}
