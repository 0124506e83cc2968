// The site's page for making and solving grids. It reads a pasted list with the command's own reader.

import { join } from "node:path";
import type { Plugin } from "rollup";
import { DIST_DIR, PACKAGE_ROOT } from "../host/paths.js";
import { loadCatalogues } from "./locales.js";

const CSV_PARSE = join(PACKAGE_ROOT, "node_modules", "csv-parse", "dist", "esm", "sync.js");

/** A page's text is Unicode already, and its alphabet comes with its dictionary. */
const STAND_INS: Record<string, string> = {
  "node:buffer": "export const isUtf8 = () => true;",
  [join(DIST_DIR, "host", "text.js")]: `export class NotText extends Error {}
    export const decodeText = (bytes) => new TextDecoder().decode(bytes);`,
  [join(DIST_DIR, "dict-build", "locale.js")]: "export const builtInAlphabet = null;",
};

export function wordsPage(): Plugin {
  return {
    name: "words-page",
    resolveId: (name) => (name === "csv-parse/sync" ? CSV_PARSE : name in STAND_INS ? name : null),
    load: (path) => STAND_INS[path] ?? loadCatalogues(path),
  };
}
