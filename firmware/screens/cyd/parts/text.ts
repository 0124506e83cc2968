// The texts of the language in use. tools/glass-texts.ts packs them.

import { Text } from "../../../art/tft/texts.js";
import { type Faces, spell } from "../../../core/grid.js";
import { messages } from "../../../kernel/text.js";

export function say(text: Text, first?: number | string, second?: number | string): string {
  const at = 2 * text;
  const end = at + 2;
  const all = messages;
  const bare = all.substring(
    all.charCodeAt(at) | (all.charCodeAt(at + 1) << 8),
    all.charCodeAt(end) | (all.charCodeAt(end + 1) << 8),
  );
  return first === undefined ? bare : bare.replace("^", "" + second).replace("~", "" + first);
}

/** For a text that may have a singular and a plural. */
export function sayCount(text: Text, count: number): string {
  const forms = say(text).split("|");
  const isSingular = count < 10 && say(Text.SingularCounts).indexOf("" + count) >= 0;
  return forms[isSingular ? 0 : forms.length - 1].replace("~", "" + count);
}

/** How cubes read in a line of text. Their tiles are drawn by `tileCharacter`, at build time. */
export function capitalsOf(faces: Faces): string {
  return spell(faces).toUpperCase();
}
