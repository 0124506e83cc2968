// The letters are hidden and the sand is still.

import { drawButton } from "../../../hal/cyd/paint.js";
import { Colour, Face, Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { abandonRound } from "../../game/moves.js";
import { isSeriesUnderWay, phones, rules, secondsLeft } from "../../game/queries.js";
import { cancelTimer, Input, type InputHandler, show } from "../../kernel/events.js";
import { showGame, showRoundInPlay } from "../router.js";
import { onceUp } from "../parts/keys.js";
import { drawBar, drawHeadline, drawParagraph, startScreen } from "./parts/layout.js";
import { say, sayCount } from "./parts/text.js";
import { Deed } from "./parts/wishes.js";

const enum Button {
  Standings = Touch.Choice,
  Phones,
}

const enum Top {
  Clock = 80,
  Help = 130,
}

function askToAbandon(): void {
  show("wish", { changes: [], deed: Deed.Abandon, onward: [], backward: [] });
}

export default function paused(): InputHandler {
  const seconds = Math.ceil(secondsLeft());
  const row = Layout.BarRow - 1;
  startScreen(say(Text.Paused), Text.Home);
  if (seconds < Infinity)
    drawHeadline(sayCount(Text.SecondsLeft, seconds), Top.Clock, Colour.Amber);
  const help = rules.keepsRound ? Text.LaterHelp : Text.PauseHelp;
  drawParagraph(say(rules.isLooking ? Text.LookingHelp : help), Top.Help);
  if (phones) drawButton(Button.Phones, Face.Slate, say(Text.Phones), 0, row - 1, Layout.Width);
  if (isSeriesUnderWay())
    drawButton(Button.Standings, Face.Slate, say(Text.Standings), 0, row, Layout.Width);
  drawBar(
    rules.isLooking ? 0 : rules.keepsRound ? Text.Later : Text.GiveUp,
    Text.Resume,
    Text.Finish,
  );
  return (input: number) => {
    if (input === Input.Start) showRoundInPlay();
    else if (input === Input.Enter) onceUp(input, () => show("time-up"));
    else if (input === Input.Back && !rules.isLooking) onceUp(input, askToAbandon);
    // Whoever holds it wants the settings, and not to lose the round.
    else if (input === Input.HoldEnter) cancelTimer();
    else if (input === Input.HoldBack) {
      if (abandonRound()) askToAbandon();
      else showGame();
    } else if (input === Touch.Corner) show("idle");
    else if (input === Button.Standings) show("standings");
    else if (input === Button.Phones) show("lobby");
  };
}
