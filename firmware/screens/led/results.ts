// A solo round's everyday words, its score and rank, and the best. ENTER goes on to the missed words, BACK
// to the player's own, and a cube's key to the missed words that start there.

import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { rankFor } from "../../core/ranks.js";
import { pointCount } from "../../core/solution.js";
import {
  currentRecord,
  dictionary,
  everydayTotal,
  hasFoundAll,
  hasSeries,
  isSolved,
  round,
  savedPoints,
  soloTally,
  solution,
} from "../../game/queries.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { fitted, say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showReview } from "./parts/reviewing.js";
import { drawGrid } from "./parts/cells.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import { describeProgress } from "./parts/progress.js";

/** Once the buzzer has had its say. */
const FANFARE_DELAY_MS = 1400;

const score = savedPoints()[0];

function scorePage(): string {
  if (!dictionary) return "" + score;
  return fitted(score + "/" + (isSolved && solution ? pointCount(solution) : "..."), score);
}

/** The first stays twice as long as the rest. */
function firstPages(): string[] {
  const total = everydayTotal();
  if (!total) return [scorePage(), scorePage()];
  const tally = soloTally();
  const progress = describeProgress(tally.everydayWords, total);
  const pages = [
    progress,
    progress,
    scorePage(),
    say(Message.Rookie + rankFor(tally.everydayWords, total)),
  ];
  if (tally.words > tally.everydayWords)
    pages.push(say(Message.Bonus, tally.words - tally.everydayWords));
  return pages;
}

function laterPages(): string[] {
  const pages = [Mark.Star + " " + currentRecord().best];
  if (hasSeries()) pages.push("= " + loadTask("standing")().totals[0]);
  return pages.concat(say(Message.EnterForWords), say(Message.BackForLists));
}

export default function results(hasJustEnded?: boolean): InputHandler {
  const later = laterPages();
  const pages = (): string[] => firstPages().concat(later);
  drawGrid();
  turnPages(pages);
  if (hasJustEnded && !round.lookedFrom && (round.setBest || hasFoundAll())) {
    after(FANFARE_DELAY_MS, () => {
      play(Tune.Fanfare);
      announceThenTurnPages(say(hasFoundAll() ? Message.Perfect : Message.NewBest), pages);
    });
  }
  listenForShakes(true);
  return (input) => {
    if (!handleBetweenRounds(input) && input <= Input.Back) showReview(input);
  };
}
