// The key card for the handheld's back, from the firmware's own menu, scoring and texts.

import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { builtInAlphabet } from "../../../dict-build/locale.js";
import { fromBoardFaces } from "../../../dict-build/word-list/spelling.js";
import { stripFont } from "../../../firmware/art/sheets.js";
import { type Language, LANGUAGES } from "../../../firmware/core/language.js";
import { MIN_WORD_LETTERS, pointsForLetters } from "../../../firmware/core/scoring.js";
import { MAX_PLAYERS } from "../../../firmware/core/series.js";
import { readCatalogue } from "../../../fronts/shared/catalogues.js";
import { stripTexts } from "../../../tools/languages.js";
import { dotsOf } from "../dots.js";
import { centred, grown, lengthOf, type Point } from "../geometry.js";
import { CARD } from "../layout.js";
import { type MenuKey, readMenu } from "./menu.js";
import { cap, drawCentred, heading, leds, paragraph, type Piece, words } from "./pen.js";

type Page = PDFKit.PDFDocument;

interface Sheet {
  page: Page;
  language: Language;
  texts: Record<string, string>;
  named: Record<string, Piece>;
}

const POINTS_PER_MM = 72 / 25.4;
/** Where it fits on both A4 and Letter paper. */
const OUTLINE = centred(lengthOf(CARD.x), lengthOf(CARD.y), [105, 100]);
const INSIDE = grown(OUTLINE, -4);
const GUTTER = 4;
const COLUMN = (lengthOf(INSIDE.x) - GUTTER) / 2;
const LONGEST_SCORED = 8;

/** With their {names} left in, since most of those are pictures. */
function textsOf(language: Language): Record<string, string> {
  const texts = Object.entries(readCatalogue(["card"]));
  return Object.fromEntries(
    texts.map(([key, all]) => [key, (all[LANGUAGES.indexOf(language)] ?? all[0]) as string]),
  );
}

function namedPieces(page: Page, language: Language, menu: MenuKey[][]): Record<string, Piece> {
  const font = stripFont();
  const [players] = menu[0].filter(({ name }) => name === "players");
  const onStrip = (key: string): Piece => {
    const letters = [...(stripTexts(language).get(key) as string)];
    return leds(page, dotsOf(letters.flatMap((letter) => font.get(letter) ?? [])), 0.42);
  };
  return {
    start: cap(page, "start"),
    enter: cap(page, "enter"),
    back: cap(page, "back"),
    players: leds(page, players.icon, 0.45),
    most: words(page, String(MAX_PLAYERS)),
    timeUp: onStrip("timeUp"),
    askConfirm: onStrip("askConfirm"),
  };
}

/** A heading, and the texts whose keys begin with its own. Returns the y below them. */
function section(
  { page, texts, named }: Sheet,
  key: string,
  [x, top]: Point,
  width: number,
): number {
  heading(page, texts[key]).draw([x, top]);
  const steps = Object.keys(texts).filter((it) => it.startsWith(`${key}.`));
  const indent = steps.length > 1 ? 3.5 : 0;
  return steps.reduce((y, step, nth) => {
    if (indent) heading(page, String(nth + 1), 2.9).draw([x, y]);
    return paragraph(page, texts[step], named, [x + indent, y], width - indent) + 0.6;
  }, top + 5);
}

function scoring({ page, texts }: Sheet, [x, y]: Point): number {
  words(page, texts.letters).draw([x, y]);
  words(page, texts.points).draw([x, y + 4]);
  for (let letters = MIN_WORD_LETTERS; letters <= LONGEST_SCORED; letters++) {
    const middle = x + 19.5 + 6.4 * (letters - MIN_WORD_LETTERS);
    drawCentred(words(page, `${letters}${letters < LONGEST_SCORED ? "" : "+"}`), [middle, y]);
    drawCentred(heading(page, String(pointsForLetters(letters)), 2.9), [middle, y + 4]);
  }
  page
    .moveTo(x, y + 2)
    .lineTo(x + COLUMN, y + 2)
    .lineWidth(0.15)
    .stroke("black");
  return y + 8;
}

/** Its pages side by side, each item where its key is and named as the strip names it. */
function menuPages({ page, language }: Sheet, menu: MenuKey[][], top: number): number {
  const [width, height] = [((lengthOf(INSIDE.x) + GUTTER) / menu.length - GUTTER) / 4, 9.5];
  const labels = stripTexts(language);
  menu.forEach((keys, nth) =>
    keys.forEach(({ name, icon }, cell) => {
      const left = INSIDE.x[0] + nth * (4 * width + GUTTER) + (cell & 3) * width;
      const y = top + (cell >> 2) * height;
      page.rect(left, y, width, height).lineWidth(0.15).stroke("#888");
      if (!name) return;
      const label = fromBoardFaces(
        // The second language is the table's to choose.
        (labels.get(`menu.${name}`) ?? name).replace("~", `${language}+…`),
        builtInAlphabet(language),
      ).toUpperCase();
      const size = Math.min(2.4, (width - 0.8) / words(page, label, 1).width);
      drawCentred(leds(page, icon, 0.6), [left + width / 2, y + 3.4]);
      drawCentred(words(page, label, size), [left + width / 2, y + 7.7]);
    }),
  );
  return top + 4 * height;
}

export function keyCard(language: Language): Promise<Uint8Array> {
  const texts = textsOf(language);
  const menu = readMenu(language);
  const info = { Title: texts.title, CreationDate: new Date(0) };
  const page = new PDFDocument({ size: "A4", margin: 0, lang: language, info });
  page.scale(POINTS_PER_MM);
  const sheet = { page, language, texts, named: namedPieces(page, language, menu) };

  const [left, right, top] = [INSIDE.x[0], INSIDE.x[0] + COLUMN + GUTTER, INSIDE.y[0] + 2];
  page.roundedRect(OUTLINE.x[0], OUTLINE.y[0], lengthOf(OUTLINE.x), lengthOf(OUTLINE.y), 3);
  page.lineWidth(0.2).stroke("black");
  words(page, texts.print).draw([left, OUTLINE.y[1] + 5]);
  heading(page, texts.title, 6).draw([left, top]);
  paragraph(page, texts.hold, {}, [right, top - 1], COLUMN);

  const playEnd = scoring(sheet, [left, section(sheet, "play", [left, top + 8], COLUMN) + 1]);
  const tableEnd = section(sheet, "table", [right, top + 8], COLUMN);
  const pauseEnd = section(
    sheet,
    "pause",
    [left, Math.max(playEnd, tableEnd) + 1.5],
    lengthOf(INSIDE.x),
  );
  const end = menuPages(
    sheet,
    menu,
    section(sheet, "menu", [left, pauseEnd + 1.5], lengthOf(INSIDE.x)) - 1.5,
  );
  if (end > INSIDE.y[1]) {
    throw new Error(
      `locales/${language}/card.json is ${Math.ceil(end - INSIDE.y[1])} mm too long for the card.`,
    );
  }
  page.end();
  return buffer(page);
}
