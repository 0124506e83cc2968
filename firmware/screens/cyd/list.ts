// One player traces their list, as in a round. The word on show can be removed, or have its verdict
// reversed. With nothing traced, BACK steps back through the list, and past its start goes back a player.

import { drawButton, fillBox } from "../../../hal/cyd/paint.js";
import { placeKey } from "../../../hal/cyd/touch.js";
import { Colour, Face, Layout, Pen, Touch, WordLine } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { entryAt, findEntry, previousEntry } from "../../core/entries.js";
import { type Faces, findPath, type Path } from "../../core/grid.js";
import {
  addToList,
  clearTrace,
  dropTrace,
  goBackAPlayer,
  overrule,
  passTurn,
  removeFromList,
  takeWord,
} from "../../game/moves.js";
import { holdersOf, listOf, round, tracedPath, verdictOn } from "../../game/queries.js";
import { Refusal, Verdict } from "../../game/terms.js";
import { attend, cancelTimer, Input, type InputHandler } from "../../kernel/events.js";
import { showGame } from "../router.js";
import { onceUp } from "../parts/keys.js";
import { drawBar, startScreen } from "./parts/layout.js";
import { namesOf, playerName } from "./parts/players.js";
import { say } from "./parts/text.js";
import { tidyAfter } from "./parts/tidying.js";
import {
  openTray,
  showNote,
  showPrompt,
  showVerdict,
  showWord,
  traceInput,
  Word,
} from "./parts/tracing.js";
import { verdictInk, verdictText } from "./parts/verdicts.js";

const enum Button {
  Remove = Touch.Corner,
  Reverse,
  Width = 70,
  Left = Layout.Width - 2 * Width,
}

const player = round.turn;

/** The entry on show, if there is one. */
let shown: Faces = "";

/** A shared word says who else has it. */
function describe(faces: Faces, verdict: Verdict): string {
  if (verdict !== Verdict.Shared) return verdictText(verdict, faces);
  return say(Text.AlsoFound, namesOf(holdersOf(faces) ^ (1 << player)));
}

function offerCorrections(faces: Faces, verdict: Verdict): void {
  const reversal = say(verdict > Verdict.Shared ? Text.Allow : Text.Refuse);
  shown = faces;
  drawButton(Button.Reverse, Face.Slate, reversal, Button.Left, 0, Button.Width);
  drawButton(
    Button.Remove,
    Face.Slate,
    say(Text.Remove),
    Button.Left + Button.Width,
    0,
    Button.Width,
  );
}

function withdrawCorrections(): void {
  if (!shown) return;
  shown = "";
  placeKey(0, Button.Left, 0, 2 * Button.Width);
  fillBox(Colour.Night, Button.Left, 0, 2 * Button.Width, WordLine.Top);
}

function showEntry(faces: Faces): void {
  const verdict = verdictOn(player, faces, 0);
  dropTrace();
  showWord(findPath(round.grid, faces) as Path);
  showNote(Pen.Small, verdictInk(verdict), describe(faces, verdict));
  offerCorrections(faces, verdict);
}

function submit(): void {
  const faces = takeWord();
  const offset = listOf(player).length;
  const refusal = addToList(faces);
  attend();
  const isNew = listOf(player).length > offset;
  const verdict =
    refusal === Refusal.NoRoom ? Verdict.NoRoom : verdictOn(player, faces, isNew ? 0 : offset);
  attend();
  showVerdict(verdict, faces, describe(faces, verdict));
  if (isNew) offerCorrections(faces, verdict);
}

function stepBack(): void {
  const list = listOf(player);
  const offset = previousEntry(list, shown ? findEntry(list, shown) : list.length - 1);
  if (offset >= 0) return showEntry(entryAt(list, offset));
  goBackAPlayer();
  showGame();
}

function remove(): void {
  removeFromList(shown);
  withdrawCorrections();
  showWord([]);
  showPrompt(say(Text.TraceList));
}

function reverse(): void {
  if (overrule(shown)) showPrompt(say(Text.ListFull));
  else showEntry(shown);
}

function handle(input: number): void {
  if (input === Input.Start) {
    // Only ENTER, or a drag, adds a word: letters left lit may be half of one.
    passTurn();
    return showGame();
  }
  if (input === Input.Back && !tracedPath.length) return onceUp(input, stepBack);
  if (input === Input.HoldBack) cancelTimer();
  if (shown && (input === Button.Remove || input === Input.HoldBack)) remove();
  else if (shown && (input === Button.Reverse || input === Input.HoldEnter)) reverse();
  else if (input >= Touch.Corner || input === Touch.Nowhere) return;
  else if (traceInput(input)) submit();
  // ENTER, which brings the last word back, may turn out to be a hold.
  else if (input !== Input.Enter) withdrawCorrections();
  tidyAfter(Word.VerdictMs);
}

export default function listEntry(): InputHandler {
  clearTrace();
  startScreen(playerName(player));
  drawBar(Text.Back, Text.Done, Text.Enter);
  openTray(say(Text.TraceList));
  return handle;
}
