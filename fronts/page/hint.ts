// The line beside the device.

import { BROWN_OUT_VOLTS } from "../../sim/chips/battery.js";
import type { Game } from "../shared/game.js";
import { nextStepHint } from "../shared/hints.js";
import { byId, setText } from "../shared/dom.js";
import type { Session } from "./session.js";
import { unbroken } from "./typography.js";
import { texts } from "./wording.js";

/** The device never sees a word with no path, so it cannot say what is wrong. */
function warning({ hands: { typist }, machine }: Session, game: Game): string | null {
  const { text, hasPath } = typist.word(game);
  if (!hasPath) return texts.noPath(text.toUpperCase());
  if (game.path && typist.refusedWord) return texts.refused(typist.refusedWord.toUpperCase());
  return (machine.battery ?? Infinity) < BROWN_OUT_VOLTS ? texts.flat : null;
}

function advice(game: Game): string {
  const { screen, topic, best, secondsLeft = null, score = 0, possiblePoints, players } = game;
  const hint = nextStepHint(game, texts, texts.controls).replace(/(?<=^|\. )\p{Ll}/gu, (initial) =>
    initial.toUpperCase(),
  );
  if (players !== 1 || topic) return hint;
  if (screen === "ready" && !best) return `${hint} ${texts.length(secondsLeft)} ${texts.scale}`;
  if (screen !== "results" || !possiblePoints) return hint;
  const progress = game.everydayWords
    ? `${texts.progress(game.everydayFound ?? 0, game.everydayWords)}. `
    : "";
  return `${progress}${texts.fraction(score, possiblePoints)} ${hint}`;
}

export function connectHint(session: Session): void {
  const hint = byId("hint");
  session.watch(({ status }) => {
    const warned = warning(session, status);
    setText(hint, unbroken(warned ?? advice(status)));
    hint.classList.toggle("warning", warned !== null);
  });
}
