// boggle.view()

import { CELL_COUNT } from "../core/grid.js";
import { enteredBytes, phones, round, rules, stage } from "../game/queries.js";
import { Stage } from "../game/terms.js";
import { screenFacts, screenName } from "../kernel/events.js";
import type { Prompt, ScreenName, View } from "./api.js";

const OPENING_THE_MENU = "idle ready results review words standings";

/** The touch board's own screens, each followed by the one that it is like. */
const LIKE =
  "words results wish confirm keypad number players roster letters initial setting menu help menu";

export function publicScreenName(): ScreenName {
  const names = LIKE.split(" ");
  const own = names.indexOf(screenName);
  if (own % 2 === 0) return names[own + 1] as ScreenName;
  if (screenName === "review") return "results";
  if (screenName === "numbered") return "number";
  return screenName === "writing" || screenName === "time-up"
    ? "playing"
    : (screenName as ScreenName);
}

function promptNow(): Prompt {
  if (screenName === "writing") return phones ? "writing-on-phones" : "writing";
  if (screenName === "playing" && rules.hasHints) return "playing-with-hints";
  if (screenName === "paused" && rules.keepsRound) return "paused-find-all";
  if (screenName === "paused" && rules.isLooking) return "paused-looking";
  if (screenName === "ranking" && stage() === Stage.Scored) {
    return round.tracesLists && enteredBytes ? "confirmed-lists" : "confirmed";
  }
  return publicScreenName();
}

export default function view(): View {
  const facts = screenFacts || {};
  const keyName = facts.keyName;
  return {
    prompt: facts.topic || promptNow(),
    keys: keyName ? new Array(CELL_COUNT).fill(0).map((_, cell) => keyName(cell)) : null,
    selectedKey: facts.selectedKey === undefined ? null : facts.selectedKey,
    page: facts.page === undefined ? null : facts.page,
    opensMenu: OPENING_THE_MENU.split(" ").indexOf(screenName) >= 0,
  };
}
