import { Text } from "../../../art/tft/texts.js";
import { type SettingRow } from "../../../game/queries.js";
import { say } from "./text.js";

export const enum Field {
  Title,
  Sentence,
  FirstChoice,
}

const settingNames = say(Text.SettingNames).split(" ");

/** By `Field`. A setting with no texts goes by its name. */
export function textsOf(name: string): string[] {
  const nth = settingNames.indexOf(name);
  return nth < 0 ? [name, ""] : say(Text.FirstSetting + nth).split("|");
}

export function labelOf(row: SettingRow, texts: string[], value: number): string {
  const choice = row.choices[value] || "" + value;
  const at = texts.indexOf(choice);
  if (at >= Field.FirstChoice) return texts[at + 1];
  if (choice === "on") return say(Text.On);
  return choice === "off" ? say(Text.Off) : choice;
}
