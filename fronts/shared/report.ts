// The round in full, as both fronts list it.

import type { SpellingLookup } from "../../dict-build/lexicons/spelling-file.js";
import type { EnteredWord } from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import { everyoneOf, leaders } from "../../firmware/core/series.js";
import { hasMember } from "../../firmware/core/bits.js";
import type { GameKey } from "./catalogues.js";
import type { Game } from "./game.js";
import { joined, type Voice } from "./wording.js";

export interface ListedWord {
  /** As the cubes spell it. */
  word: string;
  /** With accents, the most said first. */
  spellings: string[];
  points: number;
  /** Why it scores nothing, or "". */
  reason: string;
  /** `found` counts as found, with points or not. `cancelled` is a repeat, or shared. */
  kind: "found" | "cancelled" | "refused" | "unjudged";
  /** Whether a dictionary is known to have it. */
  isWord: boolean;
}

export interface Section {
  kind: "entered" | "player" | "everyday" | "others";
  heading: string;
  words: ListedWord[];
  /** What comes after the words. */
  note?: string;
}

export interface Report {
  title: string;
  notes?: string[];
  sections?: Section[];
}

interface Sources {
  voice: Voice<GameKey>;
  spell: (word: string) => string[];
}

/** The device knows only an initial or a number. A front may know more. */
const isWholeName = (name: string): boolean => name.length > 1;

export const playerName = (name: string, { say }: Voice<GameKey>): string =>
  isWholeName(name) ? name : say("player", { name });

export function reasonFor(
  entry: EnteredWord,
  { sheets = [] }: Game,
  { say }: Voice<GameKey>,
): string {
  const { verdict, note, sharedWith } = entry;
  if (note) return say(`note.${note}`);
  if (!verdict || verdict === "accepted") return "";
  const names = sharedWith.map((player) => sheets[player - 1].name);
  const values = { names: names.join(", "), count: names.length };
  return say(names.some(isWholeName) ? "sharedWithNames" : `verdict.${verdict}`, values);
}

export function kindOfEntry({ verdict }: EnteredWord): ListedWord["kind"] {
  if (!verdict) return "unjudged";
  if (verdict === "accepted") return "found";
  return verdict === "shared" || verdict === "repeated" ? "cancelled" : "refused";
}

function listed(entry: EnteredWord, game: Game, { voice, spell }: Sources): ListedWord {
  const { word, points } = entry;
  const kind = kindOfEntry(entry);
  // An accent would give a withheld verdict away.
  const isWord = kind === "found" || kind === "cancelled" || entry.note === "rare";
  const spellings = isWord ? spell(word) : [word];
  return { word, spellings, points, reason: reasonFor(entry, game, voice), kind, isWord };
}

function missedSections(game: Game, { voice: { say }, spell }: Sources): Section[] {
  const { missed = [], sheets = [], possiblePoints } = game;
  // A table that counted aloud has not said what it found.
  const isKnown = sheets.length === 1 || sheets.some(({ words }) => words.length);
  return (["everyday", "others"] as const).flatMap((kind) => {
    const words = missed
      .filter(({ isEveryday }) => isEveryday === (kind === "everyday"))
      .map(({ word, points }): ListedWord => {
        return { word, spellings: spell(word), points, reason: "", kind: "unjudged", isWord: true };
      });
    const heading = `${say(`${isKnown ? "missed" : "onGrid"}.${kind}`)} (${words.length})`;
    const note = kind === "others" ? say("allPoints", { count: possiblePoints ?? 0 }) : undefined;
    return words.length ? { kind, heading, words, note } : [];
  });
}

function winnersNote(
  key: "roundWon" | "seriesWon",
  names: string[],
  voice: Voice<GameKey>,
): string {
  const all = new Intl.ListFormat(voice.language).format(
    names.map((name) => playerName(name, voice)),
  );
  return voice.say(key, { names: all, count: names.length });
}

function tableReport(game: Game, sources: Sources): Report | null {
  const { stage, sheets = [] } = game;
  const { voice } = sources;
  const { say } = voice;
  if (stage !== "scored" && stage !== "counting") return null;
  const players = sheets.map(({ name, points, words, isLate }): Section => {
    const result = points === null ? say("uncounted") : say("points", { count: points });
    const heading = joined(playerName(name, voice), result, isLate && say("cameLate"));
    return { kind: "player", heading, words: words.map((entry) => listed(entry, game, sources)) };
  });
  const lost = sheets
    .filter(({ lostWords }) => lostWords.length)
    .map(({ name, lostWords }) =>
      say("tooLate", { name: playerName(name, voice), words: lostWords.join(", ").toUpperCase() }),
    );
  const scores = sheets.map(({ points }) => points ?? 0);
  const ahead = sheets.filter((_, nth) => hasMember(leaders(scores, everyoneOf(scores)), nth));
  const winners = ahead.map(({ name }) => name);
  return {
    title: say("sheet"),
    notes: stage === "scored" ? [winnersNote("roundWon", winners, voice), ...lost] : [],
    sections: [...players, ...missedSections(game, sources)],
  };
}

/** The leader first. Null outside a series. */
export function standingsOf({ series, sheets = [] }: Game, voice: Voice<GameKey>): Report | null {
  if (!series || !sheets.length) return null;
  const { say } = voice;
  const { format, goal, totals, wins, winners } = series;
  const decisive = format === "wins" ? wins : totals;
  const players = totals.map((_, player) => player).sort((a, b) => decisive[b] - decisive[a]);
  const sections = players.map((player): Section => {
    const heading = joined(
      (winners.includes(player + 1) ? "♛ " : "") + playerName(sheets[player].name, voice),
      format === "wins" && say("wins", { count: wins[player] }),
      say("points", { count: totals[player] }),
    );
    return { kind: "player", heading, words: [] };
  });
  const played = format === "time" ? Math.floor(series.secondsPlayed / 60) : series.roundsPlayed;
  const names = winners.map((number) => sheets[number - 1].name);
  const note = names.length
    ? winnersNote("seriesWon", names, voice)
    : say(`progress.${format === "wins" ? "rounds" : format}`, { played, goal });
  return { title: say("totals"), notes: [note], sections };
}

export function foundNote(
  { everydayFound, everydayWords: total }: Game,
  { say }: Voice<GameKey>,
): string {
  return total ? say("everydayFound", { count: everydayFound ?? 0, total }) : "";
}

function soloReport(game: Game, sources: Sources): Report | null {
  const { stage, sheets = [], score, best, gridNumber, withholdsVerdicts } = game;
  const { voice } = sources;
  const { say } = voice;
  const [scored, record] = [say("score", { score }), say("best", { count: best })];
  if (stage === "idle" || stage === "ready") return best ? { title: `★ ${record}` } : null;
  // A pause hides the letters, and words would give them away.
  if (stage === "paused") return withholdsVerdicts ? null : { title: scored };
  const words = sheets[0].words.map((entry) => listed(entry, game, sources));
  const counted = say("words", { count: game.words?.length });
  if (stage === "playing") {
    const title = withholdsVerdicts
      ? say("withheld", { count: words.length })
      : joined(scored, game.wordsLeft ? foundNote(game, voice) : counted);
    return { title, sections: [{ kind: "entered", heading: "", words }] };
  }
  const found = foundNote(game, voice);
  const own: Section = { kind: "entered", heading: say("yourWords"), words };
  return {
    title: joined(found, found && game.rank && say(`rank.${game.rank}`), scored, record),
    notes: [
      joined(
        gridNumber && say("gridNumber", { number: gridNumber }),
        !game.isRanked && say("unranked"),
      ),
    ].filter(Boolean),
    sections: [...(words.length ? [own] : []), ...missedSections(game, sources)],
  };
}

/** Null where there is nothing to list. The spellings are those of the shipped dictionaries. */
export function reportOn(
  game: Game,
  voice: Voice<GameKey>,
  spellingsIn: (language: Language) => SpellingLookup,
): Report | null {
  const { language, sheets, stage, hasOwnDictionary, secondLanguage } = game;
  if (!language || !sheets) return null;
  const spell = (word: string): string[] =>
    (!hasOwnDictionary && spellingsIn(language)(word)) ||
    (secondLanguage && spellingsIn(secondLanguage)(word)) || [word];
  // Opening the spellings takes a moment, best spent before the clock runs.
  if (stage === "ready" || stage === "paused") spell("");
  return (sheets.length > 1 ? tableReport : soloReport)(game, { voice, spell });
}
