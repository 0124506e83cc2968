// A link to the grid, and a result to go with it. Neither gives a letter away.

import type { Grid } from "../../firmware/core/grid.js";
import type { Game } from "../shared/game.js";
import { type Result, shareLines, unusualRules } from "../shared/result.js";
import { ask, notifyBriefly } from "./dialogs.js";
import { type Challenge, challengeHash } from "./link.js";
import { say, voice } from "./voice.js";

const linkTo = (challenge: Challenge): string =>
  new URL(challengeHash(challenge), location.href).href;

async function copy(text: string, title: string, done: string, byHand: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notifyBriefly(done);
  } catch {
    await ask({ title, text: byHand, link: text.replaceAll("\n", " "), yes: say("done") });
  }
}

export async function shareLink(game: Game): Promise<void> {
  const { grid, gridNumber, language } = game;
  if (!grid || !language) return notifyBriefly(say("rollFirst"));
  const link = linkTo({ grid: gridNumber ?? grid, language, rules: unusualRules(game) });
  await copy(link, say("challenge"), say("linkCopied"), say("copyLink"));
}

/** A phone has a sheet for this. Elsewhere, or if that fails, it goes to the clipboard. */
export async function shareResult(result: Result, grid: Grid | number): Promise<void> {
  const { language, rules, points } = result;
  const link = linkTo({ grid, language, rules, beat: points });
  const text = [...shareLines(result, voice), link].join("\n");
  try {
    if (matchMedia("(hover: none)").matches) return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
  }
  await copy(text, say("share"), say("resultCopied"), say("copyResult"));
}
