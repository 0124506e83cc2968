// A result at a glance: the everyday words first, then the points, and a friend's beside them.

import { element } from "../shared/dom.js";
import { conditionsOf } from "../shared/result.js";
import { joined } from "../shared/wording.js";
import { rankMeter } from "./rank-meter.js";
import type { KeptResult } from "./results.js";
import { bothScores, outcomeOf } from "./versus.js";
import { say, voice } from "./voice.js";

const figure = (count: number, caption: string): HTMLElement =>
  element("p", {}, element("b", {}, String(count)), " ", element("span", {}, caption));

const versus = (points: number, beat: number): HTMLElement =>
  element("p", { className: `versus ${outcomeOf(points, beat)}` }, bothScores(points, beat));

export function resultCard(result: KeptResult, best = 0, caption = ""): HTMLElement {
  const { found, total, points, beat, lateWords } = result;
  const figures = [
    total ? figure(found, say("ofEveryday", { count: total })) : "",
    figure(points, say("pointsUnit", { count: points })),
  ];
  const notes = joined(
    conditionsOf(result, voice),
    lateWords && say("lateWords", { count: lateWords }),
    best && `★ ${say("best", { count: best })}`,
  );
  return element(
    "div",
    { className: "result" },
    caption && element("p", { className: "quiet" }, caption),
    element("div", { className: "figures" }, ...figures),
    total ? rankMeter(found, total) : "",
    beat === undefined ? "" : versus(points, beat),
    notes && element("p", { className: "quiet" }, notes),
  );
}
