// What the phones are told once a round has been counted.

import {
  currentStanding,
  hasSeries,
  listCount,
  listOf,
  rules,
  tablePoints,
} from "../game/queries.js";
import { attend } from "../kernel/events.js";

/** The scores and verdicts, and then the lists, which are sent from where they lie. */
export function makeReport(): string[] {
  attend();
  const verdicts = listCount().verdicts;
  attend();
  const series = hasSeries() ? [rules.seriesFormat, rules.seriesGoal] : [];
  const standing: unknown[] = hasSeries() ? Object.values(currentStanding()) : [];
  attend();
  const scores = JSON.stringify(([tablePoints()] as unknown[]).concat(series, standing));
  const lists = verdicts.map((_, player) => listOf(player)).filter((list) => list);
  return ["\n" + scores + "\n" + verdicts.join() + "\n"].concat(lists);
}
