// A counted round: the scores, the standings, and who had what.

import { pointsFor } from "../../core/scoring.js";
import { SeriesFormat } from "../../core/series.js";
import { Verdict } from "../../game/terms.js";
import { element } from "../../../fronts/shared/dom.js";
import { shout } from "./entry.js";
import { nameOf, namesOf, type Report, type State } from "./state.js";
import { say } from "./voice.js";

function row(className: string, ...cells: string[]): HTMLElement {
  return element("tr", { className }, ...cells.map((text) => element("td", {}, text)));
}

function ranking(state: State, id: string, values: number[], crowned = 0): HTMLElement {
  const has = (player: number): number => (crowned >> player) & 1;
  const players = values.map((_, player) => player);
  players.sort((a, b) => has(b) - has(a) || values[b] - values[a] || a - b);
  const rows = players.map((player) =>
    row(
      player === state.seat ? "own" : "",
      (has(player) ? "♛ " : "") + nameOf(state, player),
      String(values[player]),
    ),
  );
  return element("table", { id }, ...rows);
}

function verdicts(state: State, { lists }: Report, player: number): HTMLElement {
  // A phone that took its seat back may have written a word again.
  const once = lists[player].filter(
    ({ faces }, nth, list) => list.findIndex((entry) => entry.faces === faces) === nth,
  );
  const rows = once.map(({ faces, verdict }) => {
    const rivals = lists.reduce(
      (bits, list, other) =>
        other !== player && list.some((entry) => entry.faces === faces)
          ? bits | (1 << other)
          : bits,
      0,
    );
    const shared = rivals ? say("shared", namesOf(state, rivals)) : "";
    if (verdict === Verdict.Accepted)
      return row("counts", shout(faces), shared, `+${pointsFor(faces)}`);
    const fault =
      verdict === Verdict.TooShort ? "short" : verdict === Verdict.Rare ? "rare" : "unknown";
    return row("lost", shout(faces), verdict === Verdict.Shared ? shared : say(fault), "0");
  });
  if (!rows.length) return element("p", {}, say("noWords"));
  return element("table", { id: player === state.seat ? "verdicts" : "" }, ...rows);
}

function standings(state: State, { series }: Report): HTMLElement[] {
  if (!series?.roundsPlayed) return [];
  const isByWins = series.format === SeriesFormat.Wins;
  return [
    element("h2", {}, say(isByWins ? "roundsWon" : "standings", { round: series.roundsPlayed })),
    ranking(state, "standings", isByWins ? series.wins : series.totals, series.winners),
  ];
}

export function results(state: State): HTMLElement[] {
  const { report, endedSeries } = state;
  if (endedSeries.length && state.seat >= 0) {
    return [element("h2", {}, say("ended")), ranking(state, "standings", endedSeries)];
  }
  if (!report) return [];
  const others = report.points.map((_, player) => player).filter((each) => each !== state.seat);
  return [
    element("h2", {}, say("round")),
    ranking(state, "scores", report.points),
    ...standings(state, report),
    element("h2", {}, say("yourWords")),
    verdicts(state, report, state.seat),
    ...others.map((player) =>
      element(
        "details",
        {},
        element("summary", {}, nameOf(state, player)),
        verdicts(state, report, player),
      ),
    ),
  ];
}
