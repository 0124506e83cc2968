// The language of a page, and the buttons that change it.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { byId, element, redraw, setAttribute, setText } from "./dom.js";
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
  for (const target of root.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = target.dataset;
    if (text) setText(target, say(text as Key));
    if (label) setAttribute(target, "aria-label", say(label as Key));
  }
}

/** `#languages` then has a button for each of the others. */
export function speak<Key extends string>(
  voice: Voice<Key | "ownName">,
  language: Language,
  offered = LANGUAGES,
): void {
  document.documentElement.lang = voice.language = language;
  redraw("languages", offered, () =>
    offered
      .filter((lang) => lang !== language)
      .map((lang) => element("button", { lang }, voice.sayIn(lang, "ownName"))),
  );
  fillLabels(voice, document);
}

export function onLanguageButton(listener: (chosen: Language) => void): void {
  byId("languages").onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement) listener(target.lang);
  };
}
