// Waiting for a roll. A shake or START rolls; holding ENTER, or the key under the menu's icon,
// opens the menu. The top right cell is the battery gauge. After a series that was ended early, its
// standings take the cells, and other keys turn their pages.

import { drawCell } from "../../../hal/led/display.js";
import { sensorName } from "../../../hal/device/motion.js";
import { Glyph } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { endedSeries } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { Battery, batteryVolts } from "../../kernel/power.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showEndedSeries } from "./parts/ended-series.js";
import { drawLogo } from "../../../hal/led/notices.js";
import { turnPages } from "./parts/pages.js";
import { peekAtStandings, peekPages } from "./parts/peek.js";

const enum Cell {
  Gauge = 3,
  Menu = 15,
}

function gaugeGlyph(): number {
  if (!batteryVolts) return Glyph.Blank;
  const charge = (batteryVolts - Battery.LowVolts) / (Battery.FullVolts - Battery.LowVolts);
  return Glyph.EmptyBattery + Math.max(0, Math.min(4, Math.ceil(charge * 4)));
}

function prompts(): string[] {
  return [
    say(sensorName() ? Message.Shake : Message.Start),
    say(Message.HoldEnter),
    say(Message.ForMenu),
  ];
}

function showOpening(): void {
  const peek = peekPages();
  drawLogo();
  drawCell(Cell.Menu, Glyph.MenuKey);
  turnPages(() => {
    // The standings would be drawn over.
    if (!peek.length) drawCell(Cell.Gauge, gaugeGlyph());
    return prompts().concat(peek);
  });
}

export default function idle(): InputHandler {
  const ended = endedSeries();
  if (ended) showEndedSeries(ended, prompts());
  else showOpening();
  listenForShakes(true);
  return (input: number) => {
    if (input === Cell.Menu) show("menu");
    else if (input >= Input.Start) handleBetweenRounds(input);
    else if (ended) showEndedSeries(ended, prompts());
    else peekAtStandings(showOpening);
  };
}
