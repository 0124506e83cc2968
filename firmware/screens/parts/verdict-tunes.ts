import { Verdict } from "../../game/terms.js";
import { play, Tune } from "../../kernel/sound.js";

export function playVerdict(verdict: Verdict): void {
  if (verdict <= Verdict.Hinted) play(Tune.Accepted);
  else if (verdict <= Verdict.Repeated) play(Tune.Repeated);
  else if (verdict === Verdict.TooShort) play(Tune.TooShort);
  else if (verdict <= Verdict.Rare) play(Tune.Unknown);
  else play(verdict === Verdict.NoRoom ? Tune.Refused : Tune.Click);
}
