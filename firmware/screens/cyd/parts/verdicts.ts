import { Colour, Sign } from "../../../art/tft/formats.js";
import { Text } from "../../../art/tft/texts.js";
import type { Faces } from "../../../core/grid.js";
import { dictionary, pointsWith, rules } from "../../../game/queries.js";
import { Verdict } from "../../../game/terms.js";
import { say } from "./text.js";

export function verdictText(verdict: Verdict, faces: Faces): string {
  // After the buzzer there are no points to show.
  if (!verdict) return rules.isLooking ? Sign.Tick : "+" + pointsWith(verdict, faces);
  if (verdict === Verdict.Unknown && !dictionary) return say(Text.NoDictionary);
  return say(Text.Hinted + verdict - Verdict.Hinted);
}

export function verdictInk(verdict: Verdict): Colour {
  if (verdict === Verdict.Withheld) return Colour.Sky;
  return verdict > Verdict.Hinted ? Colour.Red : Colour.Green;
}
