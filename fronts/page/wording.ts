// The language that the page speaks.

import type { Language } from "../../firmware/core/language.js";
import { type Texts, textsIn } from "../shared/texts/texts.js";
import { setAttribute, setText } from "../shared/dom.js";
import { EN } from "./texts/en.js";
import { FR } from "./texts/fr.js";

export type PageTexts = Texts & typeof EN;
type Label = keyof typeof EN.labels;

const OWN: Partial<Record<Language, typeof EN>> = { en: EN, fr: FR };

export let pageLanguage: Language = "en";
export let texts: PageTexts = { ...textsIn("en"), ...EN };

export function fillLabels(root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text) setText(element, texts.labels[text as Label]);
    if (label) setAttribute(element, "aria-label", texts.labels[label as Label]);
  }
}

export function speak(language: Language): void {
  pageLanguage = language;
  texts = { ...textsIn(language), ...(OWN[language] ?? EN) };
  document.documentElement.lang = OWN[language] ? language : "en";
  fillLabels(document);
}
