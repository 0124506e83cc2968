// The line beside the device.

import { byId, setText } from "../shared/dom.js";
import { awaitsRound, type Game, showsSoloResult } from "../shared/game.js";
import { firstRoundNotes, goesByTheGlass, nextStepHint } from "../shared/hints.js";
import { foundNote } from "../shared/report.js";
import { capitalised } from "../shared/wording.js";
import { ask } from "./dialogs.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

/** The device never sees a word with no path, so it cannot say what is wrong. */
function warning({ hands: { typist }, isFlat }: Session, game: Game): string | null {
  const { text, hasPath } = typist.word(game);
  if (!hasPath) return say("noPath", { word: text.toUpperCase() });
  if (game.path && typist.refusedWord)
    return say("refused", { word: typist.refusedWord.toUpperCase() });
  return isFlat ? say("flat") : null;
}

function advice(game: Game): string[] {
  const { stage, topic, best, players } = game;
  const hint = nextStepHint(game, voice).replace(/(?<=^|\. )\p{Ll}/gu, capitalised);
  const isFirstRound = players === 1 && !best && stage === "ready" && awaitsRound(game);
  if (isFirstRound) return [hint, ...firstRoundNotes(game, voice)];
  const found = showsSoloResult(game) && !topic && foundNote(game, voice);
  return found ? [`${found}.`, hint] : [hint];
}

/** Whoever types a word into a paused round has not noticed the pause, and does not mean to end it. */
async function askAboutPause(session: Session): Promise<void> {
  const texts = { title: say("paused"), text: say("typedInPause"), yes: say("do.finish") };
  const isEnded = await ask({ ...texts, no: say("do.resume"), isRisky: true });
  if (isEnded !== null) session.move(isEnded ? "end" : "resume");
}

export function connectHint(session: Session): void {
  const { typist } = session.hands;
  session.watch((game) => {
    const warned = warning(session, game);
    const isOnGlass = goesByTheGlass(session.machine, game);
    setText("hint", warned ?? (isOnGlass ? say("prompt.glass") : advice(game).join(" ")));
    byId("hint").classList.toggle("warning", warned !== null);
    if (typist.isEndInDoubt) void askAboutPause(session);
    typist.isEndInDoubt = false;
  });
}
