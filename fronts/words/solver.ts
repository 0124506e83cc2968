// Every word on a grid that is typed in, each with its path.

import { alphabetOf } from "../../dict-build/appendix.js";
import { rankedWords, type SolvedWord } from "../../dict-build/solve.js";
import { whyUnplayable } from "../../dict-build/word-list/spelling.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { CELL_COUNT, facesOfWord, findPath, type Grid } from "../../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";
import { parseGrid } from "../../host/grid.js";
import { folded } from "../../puzzles/from-words.js";
import { byId, element, setText } from "../shared/dom.js";
import type { WordSource } from "../sheet/answers.js";
import { linkToPlay } from "../sheet/links.js";
import { offerSheets } from "./paper.js";
import { drawGrid, wordButtons } from "./picture.js";
import type { Site } from "./site.js";
import { say } from "./voice.js";

const letters = byId<HTMLInputElement>("letters");
const checked = byId<HTMLInputElement>("check");
const picture = byId("picture");

function check(grid: Grid, words: SolvedWord[], dictionary: Dictionary): void {
  const typed = folded(dictionary, checked.value);
  const path = whyUnplayable(typed, alphabetOf(dictionary))
    ? null
    : findPath(grid, facesOfWord(typed));
  const count = words.find(({ word }) => word === typed)?.points;
  const fault = typed.length < MIN_WORD_LETTERS ? "tooShort" : path ? "unknown" : "noPath";
  const values = { least: MIN_WORD_LETTERS, points: say("points", { count: count ?? 0 }) };
  setText("verdict", typed && say(count ? "counts" : fault, values));
  drawGrid(picture, grid, path ?? []);
}

function listAnswers(grid: Grid, words: SolvedWord[], { dictionary, spellings }: WordSource): void {
  const offered = words.filter(({ offered }) => offered);
  const sections = (["everyday", "rare"] as const).flatMap((kind) => {
    const listed = offered
      .filter(({ everyday }) => everyday === (kind === "everyday"))
      .sort((a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1))
      .map((entry) => ({
        ...entry,
        shown: (!dictionary.listId && spellings(entry.word)?.[0]) || entry.word,
      }));
    const heading = element("h3", {}, say(kind, { count: listed.length }));
    return listed.length ? [heading, wordButtons(picture, grid, listed)] : [];
  });
  const count = words.length - offered.length;
  const note = count ? [element("p", { className: "quiet" }, say("notShown", { count }))] : [];
  byId("answers").replaceChildren(...sections, ...note);
}

/** Null until it is whole. It then shows what there is so far. */
function typedGrid(ownLetters: string): Grid | null {
  try {
    return parseGrid(letters.value, ownLetters);
  } catch {
    const typed = facesOfWord(
      letters.value
        .normalize()
        .toLowerCase()
        .replace(/[\s,/]/g, ""),
    );
    const character = [...typed].find((face) => !/[a-z]/.test(face) && !ownLetters.includes(face));
    const soFar = typed && say("soFar", { count: typed.length });
    setText(
      "solver-status",
      character ? say("noSuchFace", { character: character.toUpperCase() }) : soFar,
    );
    drawGrid(picture, typed.slice(0, CELL_COUNT));
    return null;
  }
}

function solve(source: WordSource, site: Site): void {
  const { dictionary } = source;
  const grid = typedGrid(alphabetOf(dictionary).letters);
  byId("solved").hidden = !grid;
  if (!grid) return;
  const words = rankedWords(dictionary, grid);
  const points = say("points", { count: words.reduce((sum, word) => sum + word.points, 0) });
  setText("solver-status", say("solved", { words: say("words", { count: words.length }), points }));
  listAnswers(grid, words, source);
  checked.oninput = () => check(grid, words, dictionary);
  check(grid, words, dictionary);
  const puzzle = { grid, words: [] };
  byId<HTMLAnchorElement>("solved-play").href = linkToPlay(site.address, dictionary.language, [
    puzzle,
  ]);
  offerSheets("solved", [puzzle], source, site);
}

export function refreshSolver(site: Site): void {
  const request = site.source();
  request.then(
    // The language may have changed while its files came.
    (source) => request === site.source() && solve(source, site),
    (error: Error) => setText("solver-status", error.message),
  );
}

export function connectSolver(site: Site): void {
  drawGrid(picture, "");
  letters.oninput = () => refreshSolver(site);
  refreshSolver(site);
}
