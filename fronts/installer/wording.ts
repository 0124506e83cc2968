// The language that the installer speaks. All that it has said is said again when that changes.

import type { Language } from "../../firmware/core/language.js";
import { Problem, type Problems } from "../../install/web/problem.js";
import { byId, setAttribute, setText } from "../page/dom.js";
import { capitalised, languageName, unbroken } from "../page/typography.js";
import { EN } from "./texts/en.js";
import { FR } from "./texts/fr.js";

export type Texts = typeof EN;
export type Phrase = (texts: Texts, spoken: Language) => string;

const TEXTS = { en: EN, fr: FR };
type Spoken = keyof typeof TEXTS;

const isSpoken = (code: string): code is Spoken => Object.hasOwn(TEXTS, code);
const phrases = new Map<Element, Phrase>();

let spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find(isSpoken) ?? "en";

export const NOTHING: Phrase = () => "";

export function say<Target extends Element>(element: Target, phrase: Phrase): Target {
  phrases.set(element, phrase);
  setText(element, unbroken(phrase(TEXTS[spoken], spoken)));
  return element;
}

export function together(...parts: Phrase[]): Phrase {
  return (...wording) => parts.flatMap((part) => part(...wording) || []).join(" ");
}

function problemText<Kind extends keyof Problems>({ kind, facts }: Problem<Kind>): Phrase {
  return (texts) => texts.problems[kind](facts);
}

export function explain(error: unknown): Phrase {
  if (error instanceof Problem) return problemText(error as Problem);
  return (texts) => texts.unexpected((error as Error).message);
}

function speak(language: Spoken): void {
  document.documentElement.lang = spoken = language;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset as Record<string, keyof Texts["labels"] | undefined>;
    if (text) say(element, ({ labels }) => labels[text]);
    if (label) setAttribute(element, "aria-label", TEXTS[spoken].labels[label]);
  }
  for (const [element, phrase] of phrases) say(element, phrase);

  const other = language === "en" ? "fr" : "en";
  Object.assign(byId("language"), {
    hidden: false,
    lang: other,
    textContent: capitalised(languageName(other, other)),
    onclick: () => speak(other),
  });
}

export const startSpeaking = (): void => speak(spoken);
