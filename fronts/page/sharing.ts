// A link to the grid, and a result to go with it. Neither gives a letter away.

import { type Game, showsSoloResult } from "../shared/game.js";
import { joined, standingOf } from "../shared/report.js";
import { languageName } from "../shared/wording.js";
import { ask, notifyBriefly } from "./dialogs.js";
import { byId } from "../shared/dom.js";
import { challengeHash } from "./link.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

const BAR_SQUARES = 10;

function linkTo({ grid, gridNumber, language }: Game): string | null {
  if (!grid || !language) return null;
  return new URL(challengeHash({ grid: gridNumber ?? grid, language }), location.href).href;
}

function resultOf(game: Game): string {
  const { gridNumber, language = voice.language, score, everydayWords, everydayFound } = game;
  const filled = Math.ceil((BAR_SQUARES * (everydayFound ?? 0)) / (everydayWords || 1));
  const number = gridNumber && say("gridNumber", { number: gridNumber });
  return [
    joined("Boggle", number, languageName(language, voice.language)),
    "🟧".repeat(filled).padEnd(2 * filled + BAR_SQUARES - filled, "⬛"),
    joined(say("points", { count: score }), standingOf(game, say)),
    linkTo(game),
  ].join("\n");
}

async function copy(text: string, title: string, done: string, byHand: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notifyBriefly(done);
  } catch {
    await ask({ title, text: byHand, link: text.replaceAll("\n", " "), yes: say("done") });
  }
}

async function shareLink(game: Game): Promise<void> {
  const link = linkTo(game);
  if (link) await copy(link, say("challenge"), say("linkCopied"), say("copyLink"));
  else notifyBriefly(say("rollFirst"));
}

/** A phone has a sheet for this. Elsewhere, or if that fails, it goes to the clipboard. */
async function shareResult(game: Game): Promise<void> {
  const text = resultOf(game);
  try {
    if (matchMedia("(hover: none)").matches) return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
  }
  await copy(text, say("share"), say("resultCopied"), say("copyResult"));
}

export function connectSharing(session: Session): void {
  byId("challenge").addEventListener("click", () => void shareLink(session.game));
  byId("share").addEventListener("click", () => void shareResult(session.game));
  session.watch(() => (byId("share").hidden = !showsSoloResult(session.game)));
}
