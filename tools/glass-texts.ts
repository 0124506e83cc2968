// The touch board's texts: from locales/, in the order of `Text`, and broken into lines.

import { FontFile, Layout, Pen } from "../firmware/art/tft/formats.js";
import { textCharacter } from "../firmware/art/tft/pictures.js";
import { Text as TextId } from "../firmware/art/tft/texts.js";
import { CHARACTERS } from "../firmware/art/tft/typeface.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { readCatalogue } from "../fronts/shared/catalogues.js";
import { capitalised, type Text } from "../fronts/shared/wording.js";
import { enumKeys } from "./languages.js";

/** They stand for a text's values, in the order that the English has them. */
const VALUE_MARKS = "~^";
const VALUE = /\{\w+\}/g;
const SEPARATORS = "\n|";

const widths = new Map<string, number>();

function widthOf(line: string): number {
  return [...line].reduce((sum, character) => {
    if (!widths.has(character)) widths.set(character, textCharacter(character, Pen.Small).width);
    return sum + (widths.get(character) ?? 0);
  }, 0);
}

/** A space that must not break is a plain one afterwards. A text with values stays on one line. */
function wrapped(text: string): string {
  const plain = (line: string): string => line.replace(/[\u00a0\u202f]/g, " ");
  if (/[~^]/.test(text) || widthOf(plain(text).replaceAll("\n", "")) <= Layout.TextWidth)
    return plain(text);
  const wrap = (paragraph: string): string[] =>
    paragraph.split(" ").reduce<string[]>((lines, word) => {
      const longer = plain(`${lines.at(-1)} ${word}`);
      const fits = lines.length && widthOf(longer) <= Layout.TextWidth;
      return fits ? [...lines.slice(0, -1), longer] : [...lines, plain(word)];
    }, []);
  return text.split("\n").flatMap(wrap).join("\n");
}

const formsOf = (text: Text): string[] =>
  typeof text === "string" ? [text] : [text.one ?? text.other, text.other];

/** In Unicode. */
export function glassTexts(code: Language): string[] {
  const catalogue = readCatalogue<string>(["game", "settings", "glass"]);
  function textOf(key: string): string {
    if (!catalogue[key]) throw new Error(`locales/en/glass.json has no text for "${key}".`);
    const english = catalogue[key][0] as Text;
    const names: string[] = formsOf(english).at(-1)?.match(VALUE) ?? [];
    return formsOf(catalogue[key][LANGUAGES.indexOf(code)] ?? english)
      .map((form) => form.replace(VALUE, (name) => VALUE_MARKS[names.indexOf(name)]))
      .join("|");
  }

  /** Its sentence begins with its title and a colon. Each choice's name is followed by its label. */
  function settingText(name: string): string {
    const [, title, sentence] = /^(?:(.*?)\s?: )?(.*)$/.exec(textOf(`${name}.sentence`)) ?? [];
    const choices =
      name === "language"
        ? LANGUAGES.flatMap((each, nth) => [each, catalogue.ownName[nth] as string])
        : Object.keys(catalogue)
            .filter((key) => key.startsWith(`${name}=`))
            .flatMap((key) => [key.slice(name.length + 1), textOf(key)]);
    const heading = title ?? capitalised(textOf(`${name}.caption`));
    return [heading, wrapped(capitalised(sentence)), ...choices].join("|");
  }

  const plurals = new Intl.PluralRules(code);
  const singularCounts = [..."0123456789"].filter((digit) => plurals.select(+digit) === "one");
  const settings = Object.keys(catalogue).flatMap((key) => /^(.+)\.sentence$/.exec(key)?.[1] ?? []);
  const named = enumKeys("firmware/art/tft/texts.ts")
    .slice(TextId.SettingNames + 1, -1)
    .map((key) =>
      textOf(key.replace(/^rank(.)/, (_, first: string) => `rank.${first.toLowerCase()}`)),
    );
  return [
    singularCounts.join(""),
    settings.join(" "),
    ...named.map((text) => text.split("|").map(wrapped).join("|")),
    ...settings.map(settingText),
  ];
}

/** Where each text starts, and the last one ends, as sixteen bits each; and then the texts. */
export function packGlassTexts(texts: string[]): number[] {
  const encoded = texts.map((text) =>
    [...text].map((character) => {
      if (SEPARATORS.includes(character)) return character.charCodeAt(0);
      if (CHARACTERS.includes(character)) return FontFile.FirstCode + CHARACTERS.indexOf(character);
      throw new Error(
        `The touch board's fonts are Latin-1, and lack the "${character}" of "${text}".`,
      );
    }),
  );
  const offsets = [2 * (texts.length + 1)];
  for (const bytes of encoded) offsets.push((offsets.at(-1) ?? 0) + bytes.length);
  return [...new Uint8Array(Uint16Array.from(offsets).buffer), ...encoded.flat()];
}
