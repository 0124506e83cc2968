// One player traces their list, as in a round; START goes on to the next. The word just entered
// stays lit: holding ENTER reverses its verdict, and holding BACK removes it. With nothing traced,
// BACK steps back through the list, and past its start goes back a player.

import { flushDisplay } from "../../hal/device/display.js";
import { Mark } from "../art/formats.js";
import { Message } from "../art/messages.js";
import { hasMember } from "../core/bits.js";
import { entryAt, findEntry, previousEntry, Verdict } from "../core/entries.js";
import { type Faces, findPath, type Path } from "../core/grid.js";
import { holdersOf, isCancelledFor, listOf, verdictFor } from "../game/lists.js";
import { round } from "../game/round.js";
import { play, Tune } from "../game/sound.js";
import { addToList, finishTurn, goBackAPlayer, overrule, removeFromList } from "../game/table.js";
import { clearTrace, takeWord, trace } from "../game/trace.js";
import { attend, Input, type InputHandler } from "../kernel/events.js";
import { say } from "../kernel/text.js";
import { drawGrid, lightPath } from "./parts/cells.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import { namePlayers } from "./parts/player-rows.js";
import {
  playVerdict,
  showTrace,
  Traced,
  traceInput,
  verdictText,
  wordAlong,
  wordPages,
} from "./parts/tracing.js";
import { showGame } from "./router.js";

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
  trace.path = [];
  announceThenTurnPages(text, prompts);
  flushDisplay();
  lightPath([]);
}

function describe(faces: Faces, verdict: Verdict, holders: number): string {
  const isShared = verdict === Verdict.Accepted && isCancelledFor(player, faces, holders);
  return isShared ? namePlayers(holders) : verdictText(verdict, faces);
}

function showEntry(faces: Faces, note: string, isWordFirst: boolean): void {
  const word = wordPages(wordAlong(trace.lastPath));
  shown = faces;
  isRepeatShown = false;
  turnPages(() => (isWordFirst ? word.concat(note) : [note].concat(word)).concat(prompts()[0]));
}

function verdictOn(faces: Faces, offset: number): Verdict {
  return verdictFor(player, faces, offset);
}

function submit(): void {
  const faces = takeWord();
  const verdict = verdictOn(faces, listOf(player).length);
  if (verdict === Verdict.TooShort) {
    playVerdict(verdict);
    return announce(verdictText(verdict, faces));
  }
  attend();
  const holders = holdersOf(faces);
  const isNew = !hasMember(holders, player);
  if (isNew && !addToList(faces)) return announce(say(Message.ListFull));
  playVerdict(verdict === Verdict.Accepted && holders ? Verdict.Repeated : verdict);
  attend();
  showEntry(faces, describe(faces, verdict, holders | (1 << player)), false);
  isRepeatShown = !isNew;
}

function reverseVerdict(): void {
  const holders = holdersOf(shown);
  if (!overrule(shown)) return announce(say(Message.ListFull));
  const verdict = verdictOn(shown, 0);
  // The press before this hold may have brought the path back.
  trace.path = [];
  playVerdict(verdict);
  showEntry(shown, describe(shown, verdict, holders), false);
}

function stepBack(): void {
  const list = listOf(player);
  const offset = previousEntry(list, shown ? findEntry(list, shown) : list.length - 1);
  // One more press to leave, so that the first entry can still be removed by a hold.
  if (offset < 0) return shown ? leaveEntries() : leaveBackwards();
  const faces = entryAt(list, offset);
  trace.lastPath = findPath(round.grid, faces) as Path;
  lightPath(trace.lastPath);
  showEntry(faces, describe(faces, verdictOn(faces, 0), holdersOf(faces)), true);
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
    finishTurn();
    return showGame();
  }
  if (input === Input.HoldEnter && shown) return reverseVerdict();
  if (input === Input.HoldBack && removable) {
    if (!removable.isRepeat) removeFromList(removable.faces);
    play(Tune.Refused);
    return announce(say(Message.Removed));
  }
  const stepsBack = input === Input.Back && !trace.path.length;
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
