// Choosing a player's initial: A to P, and after ENTER the other letters and the player's number.
// BACK or START leaves it as it is.

import { Glyph } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { CELL_COUNT } from "../../core/grid.js";
import { changeSetting } from "../../game/moves.js";
import { initialRow } from "../../game/queries.js";
import { describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { say } from "./parts/text.js";
import { drawCells } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";

const enum Letter {
  Last = 26,
  /** The last key of the second page. */
  None = 32,
}

export default function initial(player: number): InputHandler {
  let firstLetter = 1;
  const draw = (): void =>
    drawCells((cell) => {
      if (firstLetter + cell === Letter.None) return Glyph.Digit0 + player + 1;
      return firstLetter + cell > Letter.Last ? Glyph.Blank : firstLetter + cell;
    });
  draw();
  describeScreen({
    keyName: (cell) =>
      firstLetter + cell > Letter.Last ? "" : initialRow(0).choices[firstLetter + cell],
  });
  turnPages(() => [say(Message.AskInitial), say(Message.EnterForMore)]);
  return (input) => {
    if (input === Input.Enter) {
      firstLetter ^= CELL_COUNT;
      return draw();
    }
    if (input < Input.Start) {
      const letter = (firstLetter + input) % Letter.None;
      if (letter > Letter.Last) return;
      changeSetting(initialRow(player), letter);
    }
    if (input <= Input.Back) show("roster", player);
  };
}
