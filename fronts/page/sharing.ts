// A link to the grid, and a result to go with it. Neither gives a letter away.

import type { Game } from "../shared/game.js";
import { ask, notifyBriefly } from "./dialogs.js";
import { byId } from "../shared/dom.js";
import { challengeHash } from "./link.js";
import type { Session } from "./session.js";
import { languageName } from "./typography.js";
import { texts } from "./wording.js";

const BAR_SQUARES = 10;

function linkTo({ grid, gridNumber, language }: Game): string | null {
  if (!grid || !language) return null;
  return new URL(challengeHash({ grid: gridNumber ?? grid, language }), location.href).href;
}

function resultOf(game: Game): string {
  const { gridNumber, language = "en", score = 0, everydayWords, everydayFound, rank } = game;
  const filled = Math.ceil((BAR_SQUARES * (everydayFound ?? 0)) / (everydayWords || 1));
  const title = ["Boggle", gridNumber && texts.gridNumber(gridNumber), languageName(language)];
  const figures = [
    texts.points(score),
    everydayWords && texts.progress(everydayFound ?? 0, everydayWords),
    rank && texts.ranks[rank],
    !game.isRanked && texts.unranked,
  ];
  return [
    title.filter(Boolean).join(" · "),
    "🟧".repeat(filled).padEnd(2 * filled + BAR_SQUARES - filled, "⬛"),
    figures.filter(Boolean).join(" · "),
    linkTo(game),
  ].join("\n");
}

async function copy(text: string, title: string, done: string, byHand: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notifyBriefly(done);
  } catch {
    await ask({ title, text: byHand, link: text.replaceAll("\n", " "), yes: texts.done });
  }
}

async function shareLink(game: Game): Promise<void> {
  const link = linkTo(game);
  if (link) await copy(link, texts.labels.challenge, texts.linkCopied, texts.copyLink);
  else notifyBriefly(texts.rollFirst);
}

/** A phone has a sheet for this. Elsewhere, or if that fails, it goes to the clipboard. */
async function shareResult(game: Game): Promise<void> {
  const text = resultOf(game);
  try {
    if (matchMedia("(hover: none)").matches) return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
  }
  await copy(text, texts.labels.share, texts.resultCopied, texts.copyResult);
}

export function connectSharing(session: Session): void {
  byId("challenge").addEventListener("click", () => void shareLink(session.game));
  byId("share").addEventListener("click", () => void shareResult(session.game));
  session.watch(() => {
    const { screen, players } = session.game;
    byId("share").hidden = screen !== "results" || players !== 1;
  });
}
