// Sheets to print: a page for each grid, and then the answers. No Node here: the site prints them too.

import { encode } from "uqr";
import { labelOfFace } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { MIN_WORD_LETTERS, pointsForLetters } from "../../firmware/core/scoring.js";
import { SHEET, type SheetKey } from "../shared/catalogues.js";
import { type Values, voiceOf } from "../shared/wording.js";
import { type Answer, answersOn, type WordSource } from "./answers.js";
import { linkToPlay, type Puzzle } from "./links.js";
import { Markup, markup } from "./markup.js";
import { SHEET_STYLE } from "./style.js";

type Say = (key: SheetKey, values?: Values) => string;

interface Sheet extends Puzzle {
  title: string;
  answers: Answer[];
  link?: string;
}

/** Longer words score no more. */
const LONGEST = 8;
const LENGTHS = Array.from(
  { length: LONGEST - MIN_WORD_LETTERS + 1 },
  (_, nth) => MIN_WORD_LETTERS + nth,
);
const MOST_LINES = 60;
/** More would run off the page. */
const MOST_BOXES = 80;
/** The QR code of a longer one would be too fine to scan. */
const MOST_LINK_CHARACTERS = 600;
const QUIET_MODULES = 4;

const sayIn = (language: Language): Say => voiceOf(SHEET).sayIn.bind(null, language);
const lengthLabel = (letters: number): string => (letters < LONGEST ? `${letters}` : `${letters}+`);
const ofLength = (answers: Answer[], letters: number): Answer[] =>
  answers.filter(({ word }) => Math.min(word.length, LONGEST) === letters);
const ofKind = (answers: Answer[], wanted: Answer["kind"]): Answer[] =>
  answers.filter(({ kind }) => kind === wanted);

function qrCode(link: string, say: Say): Markup {
  const { size, data } = encode(link, { border: QUIET_MODULES, ecc: "M" });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return markup`<figure><a href="${link}" aria-label="${say("playIt")}"><svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="${dots}"/></svg></a><figcaption>${say("playIt")}</figcaption></figure>`;
}

const cubes = ({ grid }: Puzzle): Markup =>
  markup`<div class="cubes">${[...grid].map((face) => markup`<span>${labelOfFace(face)}</span>`)}</div>`;

function scale({ answers }: Sheet, say: Say): Markup {
  const row = (key: SheetKey, cell: (letters: number) => number): Markup =>
    markup`<tr><th scope="row">${say(key)}</th>${LENGTHS.map((letters) => markup`<td>${cell(letters)}</td>`)}</tr>`;
  const familiar = answers.filter(({ kind }) => kind !== "rare");
  return markup`<table>
<tr><th>${say("letters")}</th>${LENGTHS.map((letters) => markup`<th>${lengthLabel(letters)}</th>`)}</tr>
${row("points", pointsForLetters)}
${row("everydayWords", (letters) => ofLength(familiar, letters).length)}
${row("allWords", (letters) => ofLength(answers, letters).length)}
</table>`;
}

function boxes(given: Answer[], say: Say): Markup {
  const haveRoom = given.reduce((sum, { word }) => sum + word.length, 0) <= MOST_BOXES;
  const rows = given
    .toReversed()
    .map(({ word }) => markup`<span>${[...word].map(() => markup`<i></i>`)}</span>`);
  return markup`<div><h3>${say("toFind", { count: given.length })}</h3><div class="boxes">${haveRoom && rows}</div></div>`;
}

function puzzlePage(sheet: Sheet, say: Say): Markup {
  const given = ofKind(sheet.answers, "given");
  return markup`<section class="puzzle-page">
<header><h2>${sheet.title}</h2>${say("name")}<span class="blank"></span></header>
<div class="beside">${cubes(sheet)}<div class="rules">
<p>${say("rules", { least: MIN_WORD_LETTERS })}</p>
${sheet.grid.includes("q") && markup`<p>${say("qu")}</p>`}
${sheet.link && sheet.link.length <= MOST_LINK_CHARACTERS && qrCode(sheet.link, say)}
</div></div>
${scale(sheet, say)}
${given.length > 0 && boxes(given, say)}
<div class="lines">${Array.from({ length: MOST_LINES }, () => markup`<span></span>`)}</div>
<footer>${say("total")}<span class="blank"></span></footer>
</section>`;
}

function answerList(sheet: Sheet, say: Say): Markup {
  const listed = (answers: Answer[], kind: Answer["kind"]): string =>
    ofKind(answers, kind)
      .map(({ shown }) => shown)
      .join(", ");
  const groups = LENGTHS.toReversed().map((letters) => {
    const [everyday, rare] = (["everyday", "rare"] as const).map((kind) =>
      listed(ofLength(sheet.answers, letters), kind),
    );
    const heading = say("ofLength", {
      letters: lengthLabel(letters),
      count: pointsForLetters(letters),
    });
    return (
      (everyday || rare) &&
      markup`<p><b>${heading}</b> ${everyday} ${rare && markup`<small>(${rare})</small>`}</p>`
    );
  });
  return markup`<article>${cubes(sheet)}<h3>${sheet.title}</h3>
<p class="given">${listed(sheet.answers, "given")}</p>${groups}</article>`;
}

/** One element, of the class `sheets`. With `site`, the address of a hosted game, each has a QR code. */
export function sheets(puzzles: Puzzle[], source: WordSource, site?: string): Markup {
  const { language } = source.dictionary;
  const say = sayIn(language);
  const titleOf = ({ number }: Puzzle, nth: number): string => {
    if (number) return say("numbered", { number });
    return puzzles.length > 1
      ? say("oneOf", { nth: nth + 1, total: puzzles.length })
      : say("title");
  };
  const all = puzzles.map((puzzle, nth) => ({
    ...puzzle,
    title: titleOf(puzzle, nth),
    answers: answersOn(puzzle, source),
    link: site && linkToPlay(site, language, [puzzle]),
  }));
  return markup`<div class="sheets" lang="${language}">
${all.map((sheet) => puzzlePage(sheet, say))}
<section class="answer-page"><h2>${say("answers")}</h2><p>${say("rareInBrackets")}</p>
${all.map((sheet) => answerList(sheet, say))}
</section></div>`;
}

/** A whole page that needs no other file. */
export function sheetFile(puzzles: Puzzle[], source: WordSource, site?: string): string {
  const { language } = source.dictionary;
  return markup`<!doctype html>
<html lang="${language}"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${sayIn(language)("title")}</title>
<style>body { margin: 0 }${new Markup(SHEET_STYLE)}</style>
${sheets(puzzles, source, site)}
</html>
`.source;
}
