// Each reader's slice of locales/. A page's script has its own written into it, by tools/locales.ts.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../firmware/core/language.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import type backup from "../../locales/en/backup.json";
import type find from "../../locales/en/find.json";
import type game from "../../locales/en/game.json";
import type installer from "../../locales/en/installer.json";
import type notepad from "../../locales/en/notepad.json";
import type page from "../../locales/en/page.json";
import type settings from "../../locales/en/settings.json";
import type sheet from "../../locales/en/sheet.json";
import type site from "../../locales/en/site.json";
import type terminal from "../../locales/en/terminal.json";
import type words from "../../locales/en/words.json";
import { capitalised, type Catalogue, languageName, type Text } from "./wording.js";

/** Every catalogue also has the language's name for itself. */
type KeyOf<Texts> = Extract<keyof Texts, string> | "ownName";
export type GameKey = KeyOf<typeof game & typeof settings>;
export type TerminalKey = GameKey | KeyOf<typeof terminal>;
export type PageKey = GameKey | KeyOf<typeof site & typeof backup & typeof page>;
export type SheetKey = KeyOf<typeof sheet>;
export type InstallerKey = KeyOf<typeof site & typeof backup & typeof installer>;

/** A later file's text replaces an earlier one's. */
export function readCatalogue<Key extends string>(
  files: string[],
  root = PACKAGE_ROOT,
): Catalogue<Key> {
  const byLanguage = LANGUAGES.map((code): Record<string, Text | undefined> => {
    const paths = files
      .map((file) => join(root, "locales", code, `${file}.json`))
      .filter(existsSync);
    const texts = paths.flatMap((path) =>
      Object.entries(JSON.parse(readFileSync(path, "utf8")) as Record<string, Text>),
    );
    return { ownName: capitalised(languageName(code, code)), ...Object.fromEntries(texts) };
  });
  const keys = Object.keys(byLanguage[0]);
  const entries = keys.map((key) => [key, byLanguage.map((texts) => texts[key] ?? null)]);
  return Object.fromEntries(entries) as Catalogue<Key>;
}

export const TERMINAL = readCatalogue<TerminalKey>(["game", "settings", "terminal"]);
export const PAGE = readCatalogue<PageKey>(["game", "settings", "site", "backup", "page"]);
export const INSTALLER = readCatalogue<InstallerKey>(["site", "backup", "installer"]);
export const NOTEPAD = readCatalogue<KeyOf<typeof notepad>>(["notepad"]);
export const SHEET = readCatalogue<SheetKey>(["sheet"]);
export const WORDS = readCatalogue<KeyOf<typeof site & typeof words>>(["site", "words"]);
export const FIND = readCatalogue<KeyOf<typeof site & typeof find>>(["site", "find"]);
