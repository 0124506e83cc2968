// A setting that is a number.

import { Mark } from "../../art/formats.js";
import { changeSetting } from "../../game/moves.js";
import { highestNumber, type SettingRow, settings, stage } from "../../game/queries.js";
import { Setting, Stage } from "../../game/terms.js";
import { type InputHandler, show } from "../../kernel/events.js";
import { askForNumber } from "./parts/number-entry.js";
import { showGame } from "../router.js";

export default function numberEntry(row: SettingRow): InputHandler {
  const label = row.id === Setting.Players ? Mark.Person + Mark.Person : Mark.Crown;
  return askForNumber(label, settings[row.id], highestNumber(row), (number) => {
    if (number) changeSetting(row, number);
    // A round that was kept may have come back.
    if (stage() === Stage.Paused) showGame();
    else show("menu", row.name);
  });
}
