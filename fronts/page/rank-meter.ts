// A bar of the everyday words found, with a notch at each rank.

import { rankFor } from "../../firmware/core/ranks.js";
import { element } from "../shared/dom.js";
import { withShare } from "./parts.js";
import { say } from "./voice.js";

const RANKS = ["rookie", "good", "great", "expert", "master", "genius", "perfect"] as const;

/** The numbers of words at which the rank rises. */
const stepsUpTo = (total: number): number[] =>
  Array.from({ length: total }, (_, fewer) => fewer + 1).filter(
    (found) => rankFor(found, total) > rankFor(found - 1, total),
  );

const rankName = (found: number, total: number): string =>
  say(`rank.${RANKS[rankFor(found, total)]}`);

export function rankMeter(found: number, total: number): HTMLElement {
  const steps = stepsUpTo(total);
  const next = steps.find((step) => step > found);
  const notches = steps.map((step) =>
    withShare(element("i", { className: step <= found ? "reached" : "" }), step / total),
  );
  const aim = next ? say("toNextRank", { count: next - found, rank: rankName(next, total) }) : "";
  return element(
    "div",
    { className: "meter" },
    element("b", {}, rankName(found, total)),
    element("span", {}, `${found} / ${total}`),
    withShare(element("div", { className: "track" }, ...notches), found / total),
    element("small", {}, aim || say("allFound")),
  );
}
