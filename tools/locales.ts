// Writes the texts of locales/ into the pages.

import { fileURLToPath } from "node:url";
import type { Plugin } from "rollup";
import { LANGUAGES } from "../firmware/core/language.js";
import { FIND, INSTALLER, NOTEPAD, PAGE, SHEET, WORDS } from "../fronts/shared/catalogues.js";
import { voiceOf } from "../fronts/shared/wording.js";

const CATALOGUES = fileURLToPath(new URL("../fronts/shared/catalogues.js", import.meta.url));

/** A `load` hook. A script keeps only the catalogue that it imports. */
export function loadCatalogues(path: string): string | null {
  if (path !== CATALOGUES) return null;
  return Object.entries({ PAGE, INSTALLER, NOTEPAD, SHEET, WORDS, FIND })
    .map(([name, catalogue]) => `export const ${name} = ${JSON.stringify(catalogue)};`)
    .join("\n");
}

/** With no script to choose a language, it is said in all. */
export function withNoScriptNotice(html: string): string {
  const { sayIn } = voiceOf(PAGE);
  const spans = LANGUAGES.map(
    (code) => `<span lang="${code}">${sayIn(code, "needsScript")}</span>`,
  );
  return html.replace("<noscript>", (tag) => tag + spans.join(" "));
}

export const catalogues = (): Plugin => ({ name: "catalogues", load: loadCatalogues });
