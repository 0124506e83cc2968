// The cubes lie face down. START shows them and turns the hourglass, and a shake rolls again.

import { drawCube } from "../../../hal/cyd/cubes.js";
import { clearGlass } from "../../../hal/cyd/paint.js";
import { Face, Sign, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { CELL_COUNT } from "../../core/grid.js";
import { openPhones, putRollAside, startRound } from "../../game/moves.js";
import { phones, round, rules, settings } from "../../game/queries.js";
import { Setting } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showGame, showRoundInPlay } from "../router.js";
import { onceUp } from "../parts/keys.js";
import { drawBar, drawLine, drawHead, Head } from "./parts/layout.js";
import { say } from "./parts/text.js";

function start(): void {
  // So that everyone starts together.
  if (rules.isTable) return show("countdown");
  startRound();
  showRoundInPlay();
}

function title(): string {
  if (round.rolledNumber) return say(Text.GridNumber, round.rolledNumber);
  if (!rules.seriesFormat) return say(Text.Ready);
  const standing = loadTask("standing")();
  if (standing.playingOff) return say(Text.PlayOff);
  return say(Text.Round, standing.winners ? 1 : standing.roundsPlayed + 1);
}

/** What would otherwise come as a surprise. */
function terms(): string {
  const time = rules.seconds < Infinity ? say(Text.Seconds, rules.seconds) : say(Text.NoClock);
  const parts = [rules.isTable ? say(Text.Players, rules.players) : say(Text.Alone), time];
  if (!rules.isTable && (round.rolledAgain || settings[Setting.Practice]))
    parts.push(say(Text.Unranked));
  return parts.join(say(Text.Between));
}

/** After a roll, whose cubes are on the glass already, it is told whether START has been pressed. */
export default function ready(startsAtOnce?: boolean): InputHandler {
  // It closes after a series.
  openPhones();
  if (startsAtOnce === undefined) {
    clearGlass();
    for (let cell = 0; cell < CELL_COUNT; cell++) drawCube(cell, Sign.FaceDown, Face.Blue);
  }
  if (startsAtOnce) start();
  else {
    drawBar(Text.Cancel, Text.Start, phones ? Text.Phones : 0);
    drawHead(title(), Text.Home);
    drawLine(terms(), Head.NoteTop);
  }
  listenForShakes(true);
  return (input: number) => {
    if (input === Touch.Corner) show("idle");
    else if (input === Input.Start) start();
    else if (input === Input.Enter && phones) onceUp(input, () => show("lobby"));
    else if (input === Input.Back) {
      putRollAside();
      showGame();
    } else handleBetweenRounds(input);
  };
}
