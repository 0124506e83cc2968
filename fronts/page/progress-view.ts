// The streak, and the last rounds as a chart.

import type { PastRound } from "../../firmware/console/api.js";
import { percentFound } from "../../firmware/core/ranks.js";
import { byId, element, setText } from "../shared/dom.js";
import type { Session } from "./session.js";
import { unbroken } from "./typography.js";
import { pageLanguage, texts } from "./wording.js";

function drawBar({ found, everydayWords }: PastRound, bestPercent: number): HTMLElement {
  const title = texts.progress(found, everydayWords);
  const bar = element(
    "li",
    { title },
    element("span", { className: "unseen", textContent: title }),
  );
  bar.style.height = `${(100 * percentFound(found, everydayWords)) / (bestPercent || 1)}%`;
  return bar;
}

export function connectProgress(session: Session): void {
  let drawn = "";
  session.watch(() => {
    const { history = [], streakDays = 0, hasPlayedToday = false, today = 0 } = session.game;
    const streak = streakDays ? texts.streak(streakDays) : "";
    setText(byId("streak"), unbroken(`${texts.today(today, hasPlayedToday)} ${streak}`));
    const content = JSON.stringify([history, pageLanguage]);
    if (content === drawn) return;
    drawn = content;
    const bestPercent = Math.max(
      0,
      ...history.map((past) => percentFound(past.found, past.everydayWords)),
    );
    byId("history").hidden = !history.length;
    setText(byId("history-title"), unbroken(texts.history(history.length, bestPercent)));
    byId("chart").replaceChildren(...history.map((past) => drawBar(past, bestPercent)));
  });
}
