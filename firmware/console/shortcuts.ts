// boggle.set, boggle.deal and boggle.grid: moves that go ahead without asking, and put a refusal into words.

import type { Grid } from "../core/grid.js";
import { Numbered } from "../core/numbered.js";
import { chooseFirstLanguage, layGrid } from "../game/moves.js";
import { currentLanguage, highestNumber, refusalOfValue } from "../game/queries.js";
import { type Outcome, Refusal } from "../game/terms.js";
import { settle } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import type { BoggleConsole } from "./api.js";
import { isAwakeForConsole, showOutcome } from "./awake.js";
import { gridOf, lay, rowNamed, set } from "./set-up.js";

function explainSet(name: string, refusal: Refusal): string {
  const row = rowNamed(name);
  if (refusal === Refusal.WrongStage) return name + " cannot change during a round.";
  if (refusal === Refusal.NeedsTimeLimit) return "a table needs a time limit.";
  if (refusal === Refusal.NotInstalled) return name + " needs a dictionary that is not installed.";
  if (!row) {
    const names = loadTask("settings")().map((each) => each.name);
    return (
      "the settings are " +
      names.join(", ") +
      ", initial-1 to initial-8, and handicap-1 to handicap-8."
    );
  }
  const choices = row.choices.filter((_, value) => refusalOfValue(row, value) !== Refusal.BadValue);
  const numbers = highestNumber(row)
    ? "1 to " + highestNumber(row)
    : "nothing until a series is chosen";
  return name + " takes " + (choices.join(", ") || numbers) + ".";
}

function insist(move: () => Outcome, explain: (refusal: Refusal) => string): string | undefined {
  if (!isAwakeForConsole()) return "not awake yet.";
  const refusal = move();
  if (refusal) return explain(refusal);
  showOutcome();
  return void settle();
}

function setAnyway(name: string, value: unknown): Outcome {
  const outcome = set(name, value);
  if (outcome === Refusal.EndsSeries)
    console.log("Boggle: a change of " + name + " has ended the series.");
  return outcome === Refusal.EndsSeries || outcome === Refusal.EndsRound
    ? set(name, value, true)
    : outcome;
}

function deal(grid: Grid, isSeenBefore: boolean): Outcome {
  if (!grid) return Refusal.BadValue;
  chooseFirstLanguage(currentLanguage());
  return layGrid(grid, 0, isSeenBefore, true);
}

/** For a call that returns nothing. Printed, not thrown: an uncaught error restarts the device. */
function printReason(reason?: string): void {
  if (reason) console.log("Boggle: " + reason);
}

export default function shortcuts(): Pick<BoggleConsole, "set" | "language" | "deal" | "grid"> {
  const setOrExplain = (name: string, value: unknown): string | undefined =>
    insist(
      () => setAnyway(String(name), value),
      (refusal) => explainSet(String(name), refusal),
    );
  return {
    set: setOrExplain,
    language: (code) => printReason(setOrExplain("language", code)),
    deal: (letters, isSeenBefore) =>
      printReason(
        insist(
          () => deal(gridOf(letters), !!isSeenBefore),
          () => "deal takes 16 letters from a to z, or the language's own, with q for Qu.",
        ),
      ),
    grid: (number) =>
      insist(
        () => lay(+number, true),
        (refusal) =>
          refusal === Refusal.NoGrids
            ? "this language has no numbered grids."
            : "grid takes a whole number from 1 to " + Numbered.Highest + ".",
      ),
  };
}
