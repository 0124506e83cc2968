// The language of a page, and the button that changes it.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { byId, setAttribute, setText } from "./dom.js";
import type { Voice } from "./wording.js";

/** The first of these wishes, or else of the browser's, that can be met. */
export function preferredLanguage(
  wishes: (string | null | undefined)[],
  known = LANGUAGES,
): Language {
  const all = [...wishes, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return all.find((wish): wish is Language => known.includes(wish as Language)) ?? known[0];
}

/** An element's `data-text` and `data-label` are the keys of its text and of its `aria-label`. */
export function fillLabels<Key extends string>({ say }: Voice<Key>, root: ParentNode): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = element.dataset;
    if (text) setText(element, say(text as Key));
    if (label) setAttribute(element, "aria-label", say(label as Key));
  }
}

/** The button `#language` then has the next language as its `lang`. */
export function speak<Key extends string>(
  voice: Voice<Key | "ownName">,
  language: Language,
  offered = LANGUAGES,
): void {
  const next = offered[(offered.indexOf(language) + 1) % offered.length] ?? language;
  const textContent = voice.sayIn(next, "ownName");
  document.documentElement.lang = voice.language = language;
  Object.assign(byId("language"), { lang: next, textContent, hidden: next === language });
  fillLabels(voice, document);
}

export function onLanguageButton(listener: (next: Language) => void): void {
  byId("language").onclick = () => listener(byId("language").lang as Language);
}
