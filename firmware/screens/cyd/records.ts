// The records for the current dictionary and rules.

import { Colour } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { currentRecord, rules } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { drawBar, drawHeadline, drawLine, Head, Line, startScreen } from "./parts/layout.js";
import { capitalsOf, say, sayCount } from "./parts/text.js";

const enum Rows {
  Top = 84,
  Pitch = 60,
}

function drawRecord(nth: number, label: Text, value: string): void {
  const top = Rows.Top + Rows.Pitch * nth;
  drawLine(say(label), top);
  drawHeadline(value, top + Line.Pitch, Colour.Amber);
}

export default function records(): InputHandler {
  const record = currentRecord();
  const time = rules.seconds < Infinity ? say(Text.Seconds, rules.seconds) : say(Text.NoClock);
  startScreen(say(Text.Records));
  drawLine(say(Text.Alone) + say(Text.Between) + time, Head.NoteTop, Colour.White);
  drawRecord(0, Text.BestScore, sayCount(Text.Points, record.best));
  drawRecord(1, Text.LongestWord, capitalsOf(record.longest) || "-");
  drawRecord(2, Text.RoundsPlayed, "" + record.rounds);
  drawBar(Text.Home, 0, Text.Chart);
  return (input) => {
    if (input === Input.Back) show("idle");
    else if (input === Input.Enter) show("history");
  };
}
