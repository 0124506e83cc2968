// The records for the current dictionary and rules: the longest word on the
// cells, and the best score and the rounds played on the strip. Any button returns to the menu.

import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { currentRecord, rules, type SettingRow } from "../../game/queries.js";
import { Setting } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { sayCount, sayNamed } from "./parts/text.js";
import { drawCells, glyphFor } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { describeValue } from "./parts/setting-texts.js";

export default function records(): InputHandler {
  const record = currentRecord();
  const table = loadTask("settings")();
  const describe = (id: Setting): string =>
    describeValue(table.find((row) => row.id === id) as SettingRow);
  const pages = [
    Mark.Star + " " + record.best,
    sayCount(Message.GoalRounds, record.rounds),
    rules.seeksEveryWord ? sayNamed("find-all") : describe(Setting.RoundLength),
    describe(Setting.VerdictsAtBuzzer),
  ];
  drawCells((cell) => glyphFor(record.longest[cell] || " "));
  turnPages(() => pages.concat());
  return (input) => {
    if (input >= Input.Start) show("menu", "records");
  };
}
