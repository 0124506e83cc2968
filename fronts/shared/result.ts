// A finished round alone, as it is kept, shown and shared. It gives no letter away.

import type { Status } from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import type { GameKey } from "./catalogues.js";
import type { Game } from "./game.js";
import { joined, languageName, type Voice } from "./wording.js";

/** The settings on which two scores must agree to be compared. */
export const USUAL_RULES = {
  time: "90",
  "find-all": "off",
  words: "all",
  shortest: "3",
  verdicts: "at-once",
  practice: "off",
};

export type Rules = Record<string, string | number>;

/** Finding them all has no clock, withholds nothing and has hints, whatever these say. */
const MOOT_IN_FIND_ALL = ["time", "verdicts", "practice"];
const BAR_SQUARES = 10;

export interface Result {
  number: number | null;
  language: Language;
  points: number;
  /** Everyday words: those found by the buzzer, of so many on the grid. */
  found: number;
  total: number;
  rank: NonNullable<Status["rank"]>;
  isRanked: boolean;
  /** Only those that are not the usual ones. */
  rules: Rules;
  hasOwnWords: boolean;
  /** Words of any kind found after the buzzer. */
  lateWords: number;
}

export function unusualRules({ settings = {}, players }: Game): Rules {
  const isFindAll = settings["find-all"] === "on" && players === 1;
  const isMoot = (name: string): boolean =>
    isFindAll ? MOOT_IN_FIND_ALL.includes(name) : name === "find-all";
  return Object.fromEntries(
    Object.entries(USUAL_RULES)
      .filter(([name, usual]) => name in settings && settings[name] !== usual && !isMoot(name))
      .map(([name]) => [name, settings[name]]),
  );
}

export const ruleNames = (rules: Rules, { find }: Voice<GameKey>): string[] =>
  Object.entries(rules).flatMap(([name, value]) => find(`rule.${name}.${value}`) ?? []);

/** Null unless a round alone is scored, and its grid is solved. */
export function resultOf(game: Game, rules = unusualRules(game)): Result | null {
  const { stage, language, rank, sheets } = game;
  if (stage !== "scored" || !language || !rank || !sheets) return null;
  return {
    number: game.gridNumber ?? null,
    language,
    points: game.score ?? 0,
    found: game.everydayFound ?? 0,
    total: game.everydayWords ?? 0,
    rank,
    isRanked: Boolean(game.isRanked),
    rules,
    hasOwnWords: Boolean(game.hasOwnDictionary),
    lateWords: sheets[0].words.filter(({ note }) => note === "late").length,
  };
}

/** Whatever sets it apart from a first try under the usual rules. */
export const conditionsOf = (result: Result, voice: Voice<GameKey>): string =>
  joined(
    ...ruleNames(result.rules, voice),
    result.hasOwnWords && voice.say("ownWords"),
    !result.isRanked && voice.say("unranked"),
  );

export function shareLines(result: Result, voice: Voice<GameKey>): string[] {
  const { number, language, points, found, total, rank } = result;
  const { say } = voice;
  // Only every word fills the last square.
  const filled = Math.min(
    Math.ceil((BAR_SQUARES * found) / (total || 1)),
    BAR_SQUARES - Number(found < total),
  );
  return [
    joined(
      "Boggle",
      number && say("gridNumber", { number }),
      languageName(language, voice.language),
    ),
    "🟧".repeat(filled) + "⬛".repeat(BAR_SQUARES - filled),
    joined(
      say("points", { count: points }),
      total && say("everydayFound", { count: found, total }),
      total && say(`rank.${rank}`),
    ),
    conditionsOf(result, voice),
  ].filter(Boolean);
}
