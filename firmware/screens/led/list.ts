// One player traces their list, as in a round; START goes on to the next. The word just entered
// stays lit: holding ENTER reverses its verdict, and holding BACK removes it. With nothing traced,
// BACK steps back through the list, and past its start goes back a player.

import { flushDisplay } from "../../../hal/led/display.js";
import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { entryAt, findEntry, previousEntry } from "../../core/entries.js";
import { type Faces, findPath, type Path } from "../../core/grid.js";
import {
  addToList,
  clearTrace,
  dropTrace,
  goBackAPlayer,
  offerPath,
  overrule,
  passTurn,
  removeFromList,
  takeWord,
} from "../../game/moves.js";
import { holdersOf, lastPath, listOf, round, tracedPath, verdictOn } from "../../game/queries.js";
import { Refusal, Verdict } from "../../game/terms.js";
import { attend, Input, type InputHandler } from "../../kernel/events.js";
import { playVerdict } from "../parts/verdict-tunes.js";
import { play, Tune } from "../../kernel/sound.js";
import { say } from "./parts/text.js";
import { drawGrid, lightPath } from "./parts/cells.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import { namePlayers } from "./parts/player-rows.js";
import {
  showTrace,
  Traced,
  traceInput,
  verdictText,
  wordAlong,
  wordPages,
} from "./parts/tracing.js";
import { showGame } from "../router.js";

const player = round.turn;

/** The word on show. A repeat is on show without being the list's copy of it. */
let shown: Faces = "";
let isRepeatShown = false;
/** What a hold of BACK would remove: it follows its own press, which has moved on by then. */
let removable: { faces: Faces; isRepeat: boolean } | null = null;
let isPastFirstEntry = false;

function prompts(): string[] {
  return [namePlayers(1 << player) + " ?", Mark.Play + " OK"];
}

function announce(text: string): void {
  shown = "";
  dropTrace();
  announceThenTurnPages(text, prompts);
  flushDisplay();
  lightPath([]);
}

/** A shared word shows who has it. */
function describe(faces: Faces, verdict: Verdict): string {
  return verdict === Verdict.Shared ? namePlayers(holdersOf(faces)) : verdictText(verdict, faces);
}

function showEntry(faces: Faces, note: string, isWordFirst: boolean): void {
  const word = wordPages(wordAlong(lastPath));
  shown = faces;
  isRepeatShown = false;
  turnPages(() => (isWordFirst ? word.concat(note) : [note].concat(word)).concat(prompts()[0]));
}

function submit(): void {
  const faces = takeWord();
  const offset = listOf(player).length;
  const refusal = addToList(faces);
  if (refusal === Refusal.NoRoom) return announce(say(Message.ListFull));
  attend();
  const isRepeat = listOf(player).length === offset;
  const verdict = verdictOn(player, faces, isRepeat ? offset : 0);
  playVerdict(verdict);
  if (refusal) return announce(verdictText(verdict, faces));
  attend();
  showEntry(faces, describe(faces, verdict), false);
  isRepeatShown = isRepeat;
}

function reverseVerdict(): void {
  if (overrule(shown)) return announce(say(Message.ListFull));
  const verdict = verdictOn(player, shown, 0);
  // The press before this hold may have brought the path back.
  dropTrace();
  playVerdict(verdict);
  showEntry(shown, describe(shown, verdict), false);
}

function stepBack(): void {
  const list = listOf(player);
  const offset = previousEntry(list, shown ? findEntry(list, shown) : list.length - 1);
  // One more press to leave, so that the first entry can still be removed by a hold.
  if (offset < 0) return shown ? leaveEntries() : leaveBackwards();
  const faces = entryAt(list, offset);
  offerPath(findPath(round.grid, faces) as Path);
  lightPath(lastPath);
  showEntry(faces, describe(faces, verdictOn(player, faces, 0)), true);
}

function leaveBackwards(): void {
  goBackAPlayer();
  showGame();
}

function leaveEntries(): void {
  isPastFirstEntry = true;
  announce(prompts()[0]);
}

function handle(input: Input): void {
  const wasPastFirstEntry = isPastFirstEntry;
  isPastFirstEntry = false;
  if (input === Input.Start) {
    // Only ENTER adds a word: letters left lit may be half of one.
    passTurn();
    return showGame();
  }
  if (input === Input.HoldEnter && shown) return reverseVerdict();
  if (input === Input.HoldBack && removable) {
    if (!removable.isRepeat) removeFromList(removable.faces);
    play(Tune.Refused);
    return announce(say(Message.Removed));
  }
  const stepsBack = input === Input.Back && !tracedPath.length;
  removable = stepsBack && shown ? { faces: shown, isRepeat: isRepeatShown } : null;
  if (stepsBack) {
    return wasPastFirstEntry ? leaveBackwards() : stepBack();
  }
  const traced = traceInput(input);
  if (traced === Traced.Nothing) return;
  if (traced === Traced.Submitted) return submit();
  if (input !== Input.Enter) shown = "";
  showTrace(traced, prompts);
}

export default function listEntry(): InputHandler {
  clearTrace();
  drawGrid();
  turnPages(prompts);
  return handle;
}
