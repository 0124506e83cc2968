// Carries a wish out, and shows nothing unless it has to ask first, or to say why not.

import { Text } from "../../art/tft/texts.js";
import {
  abandonRound,
  changeSetting,
  layNumber,
  replay,
  resetEverything,
} from "../../game/moves.js";
import { handicapRow, initialRow, rules, type SettingRow, stage } from "../../game/queries.js";
import { type Outcome, Refusal, Stage } from "../../game/terms.js";
import { describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { drawBar, drawParagraph, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";
import { Deed, goTo, type Wish } from "./parts/wishes.js";

const TEXT_TOP = 110;

function rowNamed(name: string): SettingRow {
  const player = +name[name.length - 1] - 1;
  const rows = player >= 0 ? [initialRow(player), handicapRow(player)] : loadTask("settings")();
  return rows.find((row) => row.name === name) as SettingRow;
}

function isInRound(): boolean {
  return stage() === Stage.Paused || stage() === Stage.Counting;
}

function doDeed(wanted: Wish, mayDiscard: boolean): Outcome {
  const deed = wanted.deed;
  if (deed === Deed.LayNumber) return layNumber(wanted.gridNumber as number, mayDiscard);
  if (deed === Deed.Replay) return replay();
  if (deed === Deed.Reset) return mayDiscard ? resetEverything() : Refusal.EndsRound;
  if (!deed || !isInRound() || (deed === Deed.Roll && rules.keepsRound)) return;
  const losesNothing = rules.keepsRound || rules.isLooking;
  return mayDiscard || losesNothing ? abandonRound(mayDiscard) : Refusal.EndsRound;
}

function attempt(wanted: Wish, mayDiscard: boolean): Outcome {
  for (const change of wanted.changes) {
    const refused = changeSetting(rowNamed(change[0]), change[1], mayDiscard);
    if (refused) return refused;
  }
  const refusal = doDeed(wanted, mayDiscard);
  if (refusal) return refusal;
  goTo(wanted.onward);
  if (wanted.deed === Deed.Roll && !isInRound()) show("rolling");
}

/** 0 for a refusal that no answer would change. */
function questionFor(wanted: Wish, refusal: Refusal): Text | 0 {
  if (wanted.deed === Deed.Reset) return Text.ErasesAll;
  if (refusal === Refusal.EndsKeptRound) return Text.ReplacesKept;
  if (refusal === Refusal.EndsSeries) return Text.EndsSeries;
  return refusal === Refusal.EndsRound && wanted.deed !== Deed.Replay ? Text.EndsRound : 0;
}

export default function wish(wanted: Wish): InputHandler {
  let question: Text | 0 = 0;
  const tryAndTell = (mayDiscard: boolean): void => {
    const refusal = attempt(wanted, mayDiscard);
    if (!refusal) return;
    question = questionFor(wanted, refusal);
    const reason = refusal === Refusal.NoGrids ? Text.NoSuchGrid : Text.FinishFirst;
    const topic = question === Text.ErasesAll ? "reset" : "end-series";
    if (question)
      describeScreen({ topic: question === Text.ReplacesKept ? "replace-kept" : topic });
    startScreen(say(question ? Text.AreYouSure : Text.NotNow));
    drawParagraph(say(question || reason), TEXT_TOP);
    drawBar(question ? Text.No : Text.Back, 0, question && Text.Yes);
  };
  tryAndTell(false);
  return (input) => {
    if (input === Input.Back) goTo(wanted.backward);
    else if (input === Input.Enter && question) tryAndTell(true);
  };
}
