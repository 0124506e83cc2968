// Each player's name and handicap, a row each. A key on the left chooses an initial, and one on the
// right steps through the handicaps. ENTER turns the page, and BACK or START returns to the menu.

import { Glyph } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { changeSetting } from "../../game/moves.js";
import { handicapOf, handicapRow, rules, settings, shortestWith } from "../../game/queries.js";
import { Handicap } from "../../game/terms.js";
import { describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { say, sayNamed } from "./parts/text.js";
import { drawCells } from "./parts/cells.js";
import { describeHandicap } from "./parts/handicaps.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import { nameGlyph, namePlayers, ROWS_A_PAGE } from "./parts/player-rows.js";

const players = rules.players;
let firstPlayer = 0;

function handicapGlyph(player: number): number {
  if (handicapOf(player) === Handicap.Safe) return Glyph.Shield;
  return handicapOf(player) ? Glyph.Digit0 + shortestWith(handicapOf(player)) : Glyph.Dash;
}

function drawRows(): void {
  drawCells((cell) => {
    const player = firstPlayer + (cell >> 2);
    if (player >= players) return Glyph.Blank;
    return [nameGlyph(player), Glyph.Blank, Glyph.Blank, handicapGlyph(player)][cell & 3];
  });
}

function prompts(): string[] {
  return [sayNamed("roster")].concat(players > ROWS_A_PAGE ? say(Message.EnterForMore) : []);
}

function stepHandicap(player: number): void {
  const row = handicapRow(player);
  changeSetting(row, (settings[row.id] + 1) % row.choices.length);
  play(Tune.Click);
  announceThenTurnPages(describeHandicap(player) || namePlayers(1 << player) + " -", prompts);
}

export default function roster(shownPlayer: number): InputHandler {
  firstPlayer = shownPlayer - (shownPlayer % ROWS_A_PAGE);
  drawRows();
  turnPages(prompts);
  describeScreen({
    keyName: (cell) =>
      firstPlayer + (cell >> 2) < players ? ["initial", "", "", "handicap"][cell & 3] : "",
  });
  return (input) => {
    const player = firstPlayer + (input >> 2);
    if (input === Input.Back || input === Input.Start) return show("menu", "roster");
    if (input === Input.Enter) firstPlayer = firstPlayer + ROWS_A_PAGE < players ? ROWS_A_PAGE : 0;
    else if (input > Input.Back || player >= players) return;
    else if ((input & 3) < 2) return show("initial", player);
    else stepHandicap(player);
    drawRows();
  };
}
