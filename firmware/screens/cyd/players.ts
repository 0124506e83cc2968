// Each player's initial and handicap, a row each. A tap on the handicap steps to the next.

import { drawButton } from "../../../hal/cyd/paint.js";
import { Face, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { changeSetting } from "../../game/moves.js";
import { handicapOf, handicapRow, rules } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { placeBeside, type Step } from "./parts/guide.js";
import { drawBar, startScreen } from "./parts/layout.js";
import { playerName } from "./parts/players.js";
import { say } from "./parts/text.js";
import { goTo } from "./parts/wishes.js";

const enum Page {
  Players = 4,
  FirstRow = 2,
  NameLeft = 20,
  NameWidth = 80,
  HandicapLeft = NameLeft + NameWidth,
  HandicapWidth = 120,
}

/** A player's two buttons are numbered one after the other. */
function drawHandicap(player: number): void {
  const handicap = handicapOf(player);
  const row = Page.FirstRow + (player % Page.Players);
  const face = handicap ? Face.Green : Face.Slate;
  drawButton(
    Touch.Choice + 2 * player + 1,
    face,
    say(Text.NoHandicap + handicap),
    Page.HandicapLeft,
    row,
    Page.HandicapWidth,
  );
}

function stepHandicap(player: number): void {
  const row = handicapRow(player);
  play(
    changeSetting(row, (handicapOf(player) + 1) % row.choices.length) ? Tune.Refused : Tune.Click,
  );
  drawHandicap(player);
}

export default function players(step: Step): InputHandler {
  const first = (step.player || 0) & -Page.Players;
  const end = Math.min(first + Page.Players, rules.players);
  const stepFor = (player: number): Step => ({ name: step.name, isGuided: step.isGuided, player });
  startScreen(say(Text.WhoPlays));
  for (let player = first; player < end; player++) {
    const row = Page.FirstRow + player - first;
    drawButton(
      Touch.Choice + 2 * player,
      Face.Slate,
      playerName(player),
      Page.NameLeft,
      row,
      Page.NameWidth,
    );
    drawHandicap(player);
  }
  drawBar(Text.Back, 0, end < rules.players ? Text.More : step.isGuided ? Text.Next : Text.Done);
  return (input: number) => {
    const player = (input - Touch.Choice) >> 1;
    if (input === Input.Back && first) show("players", stepFor(0));
    else if (input === Input.Enter && end < rules.players) show("players", stepFor(end));
    else if (input === Input.Back || input === Input.Enter)
      goTo(placeBeside(step, input === Input.Back ? -1 : 1));
    else if (input < Touch.Choice) return;
    else if ((input - Touch.Choice) & 1) stepHandicap(player);
    else show("letters", stepFor(player));
  };
}
