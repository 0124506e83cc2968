// The line beside the device.

import { BROWN_OUT_VOLTS } from "../../sim/chips/battery.js";
import { byId, setText } from "../shared/dom.js";
import { awaitsRound, type Game, showsSoloResult } from "../shared/game.js";
import { firstRoundNotes, goesByTheGlass, nextStepHint } from "../shared/hints.js";
import { foundNote } from "../shared/report.js";
import { capitalised } from "../shared/wording.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

/** The device never sees a word with no path, so it cannot say what is wrong. */
function warning({ hands: { typist }, machine }: Session, game: Game): string | null {
  const { text, hasPath } = typist.word(game);
  if (!hasPath) return say("noPath", { word: text.toUpperCase() });
  if (game.path && typist.refusedWord)
    return say("refused", { word: typist.refusedWord.toUpperCase() });
  return (machine.battery ?? Infinity) < BROWN_OUT_VOLTS ? say("flat") : null;
}

function advice(game: Game): string[] {
  const { stage, topic, best, score, possiblePoints: most, players } = game;
  const hint = nextStepHint(game, voice).replace(/(?<=^|\. )\p{Ll}/gu, capitalised);
  const isFirstRound = players === 1 && !best && stage === "ready" && awaitsRound(game);
  if (isFirstRound) return [hint, ...firstRoundNotes(game, voice)];
  if (!showsSoloResult(game) || topic || !most) return [hint];
  const found = foundNote(game, say);
  return [...(found ? [`${found}.`] : []), say("fraction", { count: score, most }), hint];
}

export function connectHint(session: Session): void {
  session.watch((game) => {
    const warned = warning(session, game);
    const isOnGlass = goesByTheGlass(session.machine, game);
    setText("hint", warned ?? (isOnGlass ? say("prompt.glass") : advice(game).join(" ")));
    byId("hint").classList.toggle("warning", warned !== null);
  });
}
