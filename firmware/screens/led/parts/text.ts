// The strip's messages, in the language in use. tools/languages.ts packs them.

import { textWidth } from "../../../../hal/led/display.js";
import { Strip } from "../../../../hal/terms.js";
import { TextFile } from "../../../art/formats.js";
import { messages } from "../../../kernel/text.js";

/** A message, with `value` in place of its `~`. */
export function say(message: number, value?: number | string): string {
  const text = messages.substr(message * TextFile.RecordBytes, TextFile.RecordBytes).trim();
  return text.replace("~", "" + value);
}

/** One of the menu's texts, such as "time" or "time.90"; empty if there is none. */
export function sayNamed(name: string, value?: number | string): string {
  const at = messages.indexOf("\n" + name + "=");
  const text = at < 0 ? "" : messages.substr(at + name.length + 2, TextFile.RecordBytes);
  return text.split("\n")[0].replace("~", "" + value);
}

/** `text`, or the bare `number` in it if the strip would cut off its first digits. */
export function fitted(text: string, number: number): string {
  return textWidth(text) > Strip.WidthPixels ? "" + number : text;
}

/** For a message whose `~` counts something. It may have two forms: "~ RND|~ RNDS". */
export function sayCount(message: number, count: number): string {
  const forms = say(message, "~").split("|");
  const isSingular = count < 10 && say(TextFile.SingularCounts).indexOf("" + count) >= 0;
  return fitted(forms[isSingular ? 0 : forms.length - 1].replace("~", "" + count), count);
}
