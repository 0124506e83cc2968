// The last rounds as a chart, each bar with its figures.

import { byId, element, redraw, setText } from "../shared/dom.js";
import { chartOf } from "../shared/hints.js";
import { withShare } from "./parts.js";
import type { Session } from "./session.js";
import { voice } from "./voice.js";

export function connectProgress(session: Session): void {
  session.watch(() => {
    const { history = [] } = session.game;
    const chart = chartOf(session.game, voice);
    byId("history").hidden = !history.length;
    setText("history-title", chart.title);
    redraw("chart", history, () =>
      history.map(({ found, everydayWords }, nth) =>
        withShare(element("li", {}, `${found}/${everydayWords}`), chart.heights[nth]),
      ),
    );
  });
}
