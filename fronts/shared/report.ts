// The round in full, as both fronts list it. Verdicts and scores are the device's; only the words
// missed are found again here, in its dictionary, and only once it would show them too.

import type { SpellingLookup } from "../../dict-build/lexicons/spelling-file.js";
import type { EnteredWord } from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import type { Game } from "./game.js";
import type { Machine } from "../../sim/machine.js";
import type { Texts } from "./texts/texts.js";
import { dictionaryOf, wordsOn } from "./wordbook.js";

export interface ListedWord {
  /** As the cubes spell it. */
  word: string;
  /** With accents, the most said first. */
  spellings: string[];
  /** Null while the verdict is withheld. */
  points: number | null;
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
  /** Its parts are joined by " · ". */
  title: string;
  notes: string[];
  sections: Section[];
}

export interface Sources {
  machine: Machine;
  texts: Texts;
  /** Those of the shipped dictionary. */
  spellingsIn(language: Language): SpellingLookup;
}

function spellingsOf(word: string, { language }: Game, sources: Sources): string[] {
  const isShipped = language && dictionaryOf(sources.machine, language)?.listId === 0;
  return (isShipped && sources.spellingsIn(language)(word)) || [word];
}

/** Their initial, or else their number. */
function nameOf(player: number, { settings }: Game): string {
  const initial = String(settings?.[`initial-${player + 1}`]);
  return initial.length === 1 ? initial.toUpperCase() : String(player + 1);
}

function enteredBy(player: number, game: Game, sources: Sources): ListedWord[] {
  const { lists = [] } = game;
  function faultOf({ word, verdict }: EnteredWord): string {
    if (!verdict || verdict === "accepted") return "";
    if (verdict !== "shared") return sources.texts.verdicts[verdict];
    const rivals = lists.flatMap((list, other) =>
      other !== player && list.some((entry) => entry.word === word) ? [nameOf(other, game)] : [],
    );
    return sources.texts.sharedWith(rivals);
  }
  return (lists[player] ?? []).map((entry) => {
    const { word, verdict, points } = entry;
    // An accent would give a withheld verdict away.
    const isWord = verdict === "accepted" || verdict === "shared" || verdict === "repeated";
    const spellings = isWord ? spellingsOf(word, game, sources) : [word];
    return { word, spellings, points: verdict && points, fault: faultOf(entry), isWord };
  });
}

function missedSections(game: Game, sources: Sources): Section[] {
  const { grid, language, lists = [], players, isFinished, settings } = game;
  const { machine, texts } = sources;
  const dictionary = language && dictionaryOf(machine, language);
  if (!dictionary || !grid || !isFinished) return [];
  const entered = new Set(lists.flat().map(({ word }) => word));
  const missed = wordsOn(dictionary, grid).filter(
    ({ word, offered }) =>
      offered && word.length >= Number(settings?.shortest) && !entered.has(word),
  );
  const section = (kind: Section["kind"], name: string): Section => {
    const words = missed
      .filter(({ everyday }) => everyday === (kind === "everyday"))
      .map(({ word, points }) => {
        const spellings = spellingsOf(word, game, sources);
        return { word, spellings, points, fault: "", isWord: true };
      });
    return { kind, heading: `${name} (${words.length})`, words };
  };
  // A table that counted aloud has not said what it found.
  const isKnown = players === 1 || entered.size > 0;
  return [
    section("everyday", isKnown ? texts.missedEveryday : texts.everydayOnGrid),
    section("others", isKnown ? texts.missedOthers : texts.othersOnGrid),
  ].filter(({ kind, words }) => words.length && (kind === "everyday" || settings?.words === "all"));
}

function tableReport(game: Game, sources: Sources): Report | null {
  const { screen, points = [], turn } = game;
  const { texts } = sources;
  if (!["points", "list", "ranking", "results"].includes(screen)) return null;
  const sheet = points.map((scored, player): Section => {
    const words = enteredBy(player, game, sources);
    const soFar = player + 1 === turn ? (game.score ?? 0) : scored;
    const result = soFar === null ? texts.uncounted : texts.points(soFar);
    return { kind: "player", heading: `${texts.player(nameOf(player, game))} · ${result}`, words };
  });
  // Whoever is being counted comes first, where the list stays in sight.
  if (turn) sheet.unshift(...sheet.splice(turn - 1, 1));
  return { title: texts.sheet, notes: [], sections: [...sheet, ...missedSections(game, sources)] };
}

function standingsReport(game: Game, { texts }: Sources): Report | null {
  const { series } = game;
  if (!series) return null;
  const sections = series.totals.map((total, player): Section => {
    const wins = series.format === "wins" ? [texts.wins(series.wins[player])] : [];
    const crown = series.winners.includes(player + 1) ? "♛ " : "";
    const heading = [crown + texts.player(nameOf(player, game)), ...wins, texts.points(total)].join(
      " · ",
    );
    return { kind: "player", heading, words: [] };
  });
  return { title: texts.totals, notes: [], sections };
}

function standingOf(
  { gridNumber, everydayFound, everydayWords, rank, isRanked }: Game,
  texts: Texts,
): string {
  const parts = [
    gridNumber && texts.gridNumber(gridNumber),
    everydayWords && texts.progress(everydayFound ?? 0, everydayWords),
    everydayWords && rank && texts.ranks[rank],
    !isRanked && texts.unranked,
  ];
  return parts.filter(Boolean).join(" · ");
}

function soloReport(game: Game, sources: Sources): Report | null {
  const {
    screen,
    words = [],
    score = 0,
    best = 0,
    possiblePoints,
    withholdsVerdicts: isWithheld,
  } = game;
  const { texts } = sources;
  if (best && (screen === "idle" || screen === "ready")) {
    return { title: `★ ${texts.best(best)}`, notes: [], sections: [] };
  }
  // A pause hides the letters, and words would give them away.
  if (screen === "paused" && !isWithheld) {
    return { title: texts.score(score), notes: [], sections: [] };
  }
  if (screen !== "playing" && screen !== "results") return null;
  const own: Section = { kind: "entered", heading: "", words: enteredBy(0, game, sources) };
  const found = texts.words(words.length);
  if (screen === "playing") {
    const title = isWithheld
      ? texts.withheld(own.words.length)
      : `${texts.score(score)} · ${found}`;
    return { title, notes: [], sections: [own] };
  }
  return {
    title: [texts.score(score, possiblePoints), found, texts.best(best)].join(" · "),
    notes: [
      standingOf(game, texts),
      possiblePoints ? texts.fraction(score, possiblePoints) : "",
    ].filter(Boolean),
    sections: [own, ...missedSections(game, sources)],
  };
}

/** Null where there is nothing to list. */
export function reportOn(game: Game, sources: Sources): Report | null {
  // Opening the dictionary and its accents takes a moment, best spent before the clock runs.
  if (game.screen === "ready" || game.screen === "paused") spellingsOf("", game, sources);
  if (game.screen === "standings") return standingsReport(game, sources);
  return game.players === 1 ? soloReport(game, sources) : tableReport(game, sources);
}
