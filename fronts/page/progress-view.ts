// The streak, and the last rounds as a chart.

import { byId, element, redraw, setText } from "../shared/dom.js";
import { chartOf, todayNotes } from "../shared/hints.js";
import type { Session } from "./session.js";
import { say, voice } from "./voice.js";

export function connectProgress(session: Session): void {
  session.watch(() => {
    const { history = [] } = session.game;
    const chart = chartOf(session.game, voice);
    setText("streak", todayNotes(session.game, voice).join(" "));
    byId("history").hidden = !history.length;
    setText("history-title", chart.title);
    redraw("chart", history, () =>
      history.map(({ found, everydayWords }, nth) => {
        const title = say("everydayFound", { count: found, total: everydayWords });
        const bar = element("li", { title }, element("span", { className: "unseen" }, title));
        bar.style.height = `${100 * chart.heights[nth]}%`;
        return bar;
      }),
    );
  });
}
