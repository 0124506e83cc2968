// The round in full, as both fronts list it.

import type { SpellingLookup } from "../../dict-build/lexicons/spelling-file.js";
import type { EnteredWord } from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import type { GameKey } from "./catalogues.js";
import { awaitsRound, type Game, showsSoloResult, showsStandings } from "./game.js";
import type { Voice } from "./wording.js";

export interface ListedWord {
  /** As the cubes spell it. */
  word: string;
  /** With accents, the most said first. */
  spellings: string[];
  points: number;
  /** Why it scores nothing, or "". */
  fault: string;
  /** Whether a dictionary has it. */
  isWord: boolean;
}

export interface Section {
  kind: "entered" | "player" | "everyday" | "others";
  heading: string;
  words: ListedWord[];
}

export interface Report {
  title: string;
  notes?: string[];
  sections?: Section[];
}

interface Sources {
  say: Voice<GameKey>["say"];
  spell: (word: string) => string[];
}

export const SEPARATOR = " · ";

export const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(SEPARATOR);

function listed(entry: EnteredWord, { sheets = [] }: Game, { say, spell }: Sources): ListedWord {
  const { word, verdict, points, sharedWith } = entry;
  const names = sharedWith.map((player) => sheets[player - 1].name).join(", ");
  const isFaulty = verdict && verdict !== "accepted";
  const fault = isFaulty ? say(`verdict.${verdict}`, { names, count: sharedWith.length }) : "";
  // An accent would give a withheld verdict away.
  const isWord = verdict === "accepted" || verdict === "shared" || verdict === "repeated";
  return { word, spellings: isWord ? spell(word) : [word], points, fault, isWord };
}

function missedSections({ missed = [], sheets = [] }: Game, { say, spell }: Sources): Section[] {
  // A table that counted aloud has not said what it found.
  const isKnown = sheets.length === 1 || sheets.some(({ words }) => words.length);
  return (["everyday", "others"] as const).flatMap((kind) => {
    const words = missed
      .filter(({ isEveryday }) => isEveryday === (kind === "everyday"))
      .map(({ word, points }) => ({
        word,
        spellings: spell(word),
        points,
        fault: "",
        isWord: true,
      }));
    const name = say(`${isKnown ? "missed" : "onGrid"}.${kind}`);
    return words.length ? { kind, heading: `${name} (${words.length})`, words } : [];
  });
}

function tableReport(game: Game, sources: Sources): Report | null {
  const { stage, sheets = [], turn } = game;
  const { say } = sources;
  const isCountBegun = turn || sheets.some(({ points }) => points !== null);
  if (stage !== "scored" && !(stage === "counting" && isCountBegun)) return null;
  const players = sheets.map(({ name, points, words }): Section => {
    const result = points === null ? say("uncounted") : say("points", { count: points });
    const heading = joined(say("player", { name }), result);
    return { kind: "player", heading, words: words.map((entry) => listed(entry, game, sources)) };
  });
  // Whoever is being counted comes first, where the list stays in sight.
  if (turn) players.unshift(...players.splice(turn - 1, 1));
  return { title: say("sheet"), sections: [...players, ...missedSections(game, sources)] };
}

function standingsReport({ series, sheets = [] }: Game, { say }: Sources): Report {
  const sections = series?.totals.map((count, player): Section => {
    const crown = series.winners.includes(player + 1) ? "♛ " : "";
    const heading = joined(
      crown + say("player", { name: sheets[player].name }),
      series.format === "wins" && say("wins", { count: series.wins[player] }),
      say("points", { count }),
    );
    return { kind: "player", heading, words: [] };
  });
  return { title: say("totals"), sections };
}

export function foundNote(
  { everydayFound, everydayWords: total }: Game,
  say: Sources["say"],
): string {
  return total ? say("everydayFound", { count: everydayFound ?? 0, total }) : "";
}

export function standingOf(game: Game, say: Sources["say"]): string {
  const found = foundNote(game, say);
  return joined(
    found,
    found && game.rank && say(`rank.${game.rank}`),
    !game.isRanked && say("unranked"),
  );
}

function soloReport(game: Game, sources: Sources): Report | null {
  const {
    stage,
    sheets = [],
    score,
    best,
    possiblePoints: most,
    gridNumber,
    withholdsVerdicts,
  } = game;
  const { say } = sources;
  const [scored, record] = [say("score", { score }), say("best", { count: best })];
  if (awaitsRound(game)) return best ? { title: `★ ${record}` } : null;
  // A pause hides the letters, and words would give them away.
  if (stage === "paused") return withholdsVerdicts ? null : { title: scored };
  const words = sheets[0].words.map((entry) => listed(entry, game, sources));
  const own: Section = { kind: "entered", heading: "", words };
  const found = say("words", { count: game.words?.length });
  if (stage === "playing") {
    const title = withholdsVerdicts
      ? say("withheld", { count: words.length })
      : joined(scored, found);
    return { title, sections: [own] };
  }
  if (!showsSoloResult(game)) return null;
  const notes = [
    joined(gridNumber && say("gridNumber", { number: gridNumber }), standingOf(game, say)),
    most ? say("fraction", { count: score, most }) : "",
  ];
  return {
    title: joined(most ? say("scoreOutOf", { score, most }) : scored, found, record),
    notes: notes.filter(Boolean),
    sections: [own, ...missedSections(game, sources)],
  };
}

/** Null where there is nothing to list. The spellings are those of the shipped dictionaries. */
export function reportOn(
  game: Game,
  { say }: Voice<GameKey>,
  spellingsIn: (language: Language) => SpellingLookup,
): Report | null {
  const { language, sheets, stage, hasOwnDictionary } = game;
  if (!language || !sheets) return null;
  const spell = (word: string): string[] =>
    (!hasOwnDictionary && spellingsIn(language)(word)) || [word];
  // Opening the spellings takes a moment, best spent before the clock runs.
  if (stage === "ready" || stage === "paused") spell("");
  const draw = showsStandings(game)
    ? standingsReport
    : sheets.length > 1
      ? tableReport
      : soloReport;
  return draw(game, { say, spell });
}
