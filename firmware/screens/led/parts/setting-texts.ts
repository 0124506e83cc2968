// A setting's value, as the strip shows it.

import { Message } from "../../../art/messages.js";
import { rules, type SettingRow, settings } from "../../../game/queries.js";
import { Setting } from "../../../game/terms.js";
import { sayCount, sayNamed } from "./text.js";

/** The format and its goal in one: "5 RNDS". */
export function describeSeries(): string {
  const formats = [Message.GoalRounds, Message.GoalPoints, Message.GoalMinutes, Message.GoalWins];
  if (!rules.seriesFormat) return sayNamed("*.off");
  return sayCount(formats[rules.seriesFormat - 1], rules.seriesGoal);
}

/** The text of that value of that setting; of that value of any; of any value of it; or its name. */
export function describeValue(row: SettingRow): string {
  if (row.id === Setting.SeriesFormat || row.id === Setting.SeriesGoal) return describeSeries();
  const value = row.choices[settings[row.id]] || "" + settings[row.id];
  return (
    sayNamed(row.name + "." + value) ||
    sayNamed("*." + value) ||
    sayNamed(row.name + ".*", value) ||
    value.toUpperCase().replace("-", " ")
  );
}
