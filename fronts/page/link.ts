// Links that carry a grid: `#grid=LETTERS&lang=en` by hand, or `#challenge=CODE&lang=en`, whose
// code keeps the letters out of sight in a message and in the address bar. A numbered grid is
// `#number=12&lang=en`. Rules that are not the usual ones follow, as `&time=180`, and then any
// score to beat, as `&beat=17`.

import { parseGrid } from "../../host/grid.js";
import { CELL_COUNT, type Grid } from "../../firmware/core/grid.js";
import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { Numbered } from "../../firmware/core/numbered.js";
import { type Rules, USUAL_RULES } from "../shared/result.js";
import { say, voice } from "./voice.js";

export interface Challenge {
  /** Its faces, or its number. */
  grid: Grid | number;
  language: Language;
  rules?: Rules;
  /** The sender's points. */
  beat?: number;
}

/** Links hold their positions, so a language's own letters are added at the end. */
const FACES = "abcdefghijklmnopqrstuvwxyzñ";
/** Two digits a face, from 10, so that a link cut short has too few. */
const FIRST_CODE = 10;
const CODE = new RegExp(`^(?:[12]\\d|3[0-6]){${CELL_COUNT}}$`);

export function challengeHash({ grid, language, rules, beat }: Challenge): string {
  const terms = Object.entries({ lang: language, ...rules, beat })
    .map(([name, value]) => (value === undefined ? "" : `&${name}=${value}`))
    .join("");
  if (typeof grid === "number") return `#number=${grid}${terms}`;
  const code = [...grid].map((face) => FIRST_CODE + FACES.indexOf(face)).join("");
  return `#challenge=${code}${terms}`;
}

function decodeGrid(code: string): Grid {
  if (!CODE.test(code)) throw new Error(say("badLink.code"));
  return code.replace(/../g, (digits) => FACES[Number(digits) - FIRST_CODE]);
}

function readNumber(digits: string): number {
  if (/^[1-9]\d*$/.test(digits) && Number(digits) <= Numbered.Highest) return Number(digits);
  throw new Error(say("badLink.number", { highest: Numbered.Highest }));
}

function readLetters(letters: string): Grid {
  try {
    return parseGrid(letters);
  } catch (cause) {
    throw new Error(say("badLink.grid", { detail: (cause as Error).message }), { cause });
  }
}

function readTerms(fields: URLSearchParams): Pick<Challenge, "rules" | "beat"> {
  const rules = [...fields].filter(([name]) => Object.hasOwn(USUAL_RULES, name));
  const isKnown = ([name, value]: string[]): boolean =>
    (USUAL_RULES as Rules)[name] === value || voice.find(`rule.${name}.${value}`) !== undefined;
  const beat = fields.get("beat");
  if (!rules.every(isKnown) || !/^\d{1,5}$/.test(beat ?? "0"))
    throw new Error(say("badLink.terms"));
  return {
    rules: rules.length ? Object.fromEntries(rules) : undefined,
    beat: beat === null ? undefined : Number(beat),
  };
}

/** Null if the hash carries no grid. Throws if it carries a bad one. */
export function readChallenge(hash: string): Challenge | null {
  const fields = new URLSearchParams(hash.slice(1));
  const [code, letters, number] = ["challenge", "grid", "number"].map((name) => fields.get(name));
  if (code === null && letters === null && number === null) return null;
  const language = LANGUAGES.find((known) => known === (fields.get("lang") ?? "en"));
  if (!language) {
    const known = new Intl.ListFormat(voice.language, { type: "disjunction" }).format(LANGUAGES);
    throw new Error(say("badLink.language", { known }));
  }
  const terms = { language, ...readTerms(fields) };
  if (number !== null) return { grid: readNumber(number), ...terms };
  return { grid: code === null ? readLetters(letters ?? "") : decodeGrid(code), ...terms };
}
