// The letters are hidden and the sand is still. START resumes, ENTER ends and scores the round,
// and holding BACK abandons it. A cube's key shows a series' standings. A shake does nothing, and
// nor does holding ENTER: whoever does that wants the menu, and not to lose the round.

import { Glyph, Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { abandonRound } from "../../game/moves.js";
import { rules, secondsLeft } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { say } from "./parts/text.js";
import { onceUp } from "../parts/keys.js";
import { drawLidWithLobbyKey, isLobbyKey } from "./parts/lobby-key.js";
import { turnPages } from "./parts/pages.js";
import { peekAtStandings, peekPages } from "./parts/peek.js";
import { showGame, showRoundInPlay } from "../router.js";

export default function paused(): InputHandler {
  const clock = secondsLeft() < Infinity ? Math.ceil(secondsLeft()) : Mark.NoLimit;
  const drawCells = (): void => drawLidWithLobbyKey(Glyph.Hourglass);
  const leaving = rules.keepsRound ? [say(Message.HoldBack), say(Message.ForLater)] : [];
  const pages = [say(Message.Paused), Mark.Play + " " + clock].concat(
    leaving,
    say(Message.EnterEnds),
    peekPages(),
  );
  drawCells();
  turnPages(() => pages.concat());
  return (input) => {
    if (isLobbyKey(input)) show("lobby");
    else if (input < Input.Start) peekAtStandings(drawCells);
    else if (input === Input.Start) showRoundInPlay();
    else if (input === Input.Enter) onceUp(input, () => show("time-up"));
    else if (input === Input.HoldEnter) showGame();
    else if (input === Input.HoldBack) {
      if (abandonRound()) show("confirm", { topic: "replace-kept" });
      else showGame();
    }
  };
}
