// The texts of the language in use. Each board's screens have a format of their own for them.

import { readFile } from "../../hal/device/files.js";

export let messages = "";

/** English serves a language that has none. */
export function loadMessages(language: string): void {
  messages = readFile(language + ".text") || readFile("en.text");
}
