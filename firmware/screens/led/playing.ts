// A round alone. Cubes trace a word, ENTER submits it or brings back the last path, BACK drops a
// cube and, held, the word. In practice or find-all START gives a hint. Holding START pauses, and
// holding ENTER turns the tray.

import { flushDisplay } from "../../../hal/led/display.js";
import { isKeyDown } from "../../../hal/device/keys.js";
import { Key } from "../../../hal/terms.js";
import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { letterCount } from "../../core/scoring.js";
import { closeIfComplete, dropTrace, submitWord, takeWord } from "../../game/moves.js";
import {
  everydayTotal,
  type Hint,
  isHourglassRunning,
  rules,
  secondsLeft,
  soloTally,
  tracedPath,
  verdictOnNext,
} from "../../game/queries.js";
import { after, attend, Input, type InputHandler, show } from "../../kernel/events.js";
import { playVerdict } from "../parts/verdict-tunes.js";
import { pause } from "../parts/round-clock.js";
import { loadTask } from "../../kernel/overlays.js";
import { say, sayCount } from "./parts/text.js";
import { lightPath } from "./parts/cells.js";
import {
  beforeEachUpdate,
  drawRoundStrip,
  notice,
  notify,
  showScore,
  turnGrid,
  uncoverGrid,
  updateRound,
} from "./parts/round-strip.js";
import { Traced, traceInput, verdictText, wordAlong } from "./parts/tracing.js";

const enum Seconds {
  Verdict = 1,
  Blip = 0.3,
  Hint = 1.5,
}

const RELEASE_POLL_MS = 10;

let lastHint: Hint | null = null;

function describeScore(): string {
  const tally = soloTally();
  if (rules.seeksEveryWord) return tally.everydayWords + "/" + (everydayTotal() || "?");
  return "" + tally.points;
}

/** The verdict first, since the player is waiting for it; then the books. */
function submit(): void {
  const faces = takeWord();
  attend();
  const verdict = verdictOnNext(faces);
  attend();
  // After the buzzer there are no points to show.
  notify(rules.isLooking && !verdict ? Mark.Tick : verdictText(verdict, faces), Seconds.Verdict);
  drawRoundStrip(secondsLeft());
  flushDisplay();
  attend();
  playVerdict(verdict);
  submitWord(faces);
  attend();
  lightPath([]);
  if (rules.seeksEveryWord && !secondsLeft()) show("time-up");
}

function describeHint(hint: Hint): string {
  const cubes = hint.cells.length;
  if (!cubes) return sayCount(Message.WordsLeft, hint.wordsLeft);
  if (cubes === 1) return say(Message.Letters, letterCount(hint.faces));
  return wordAlong(hint.cells) + (cubes < hint.faces.length ? "_" : "");
}

function giveHint(): void {
  lastHint = loadTask("hint")(lastHint);
  notify(lastHint ? describeHint(lastHint) : "...", Seconds.Hint);
  lightPath(lastHint ? lastHint.cells : []);
  updateRound();
}

/** A press that goes on to pause must not give a letter away, so a hint waits for START to be let go. */
function askForHint(): void {
  if (isKeyDown(Key.Start)) after(RELEASE_POLL_MS, askForHint);
  else giveHint();
}

function turn(): void {
  // The press before this hold may have brought the last word back.
  dropTrace();
  turnGrid();
}

function handle(input: Input): void {
  // Nothing is added after the buzzer.
  if (!isHourglassRunning()) return updateRound();
  if (input === Input.Start || input > Input.Back) {
    if (input === Input.HoldStart) return pause();
    if (input === Input.Start) return rules.hasHints ? askForHint() : undefined;
    if (input === Input.HoldEnter) return turn();
  }
  if (notice) {
    notify("", 0);
    if (lastHint) lightPath(tracedPath);
  }
  const traced = traceInput(input);
  if (traced === Traced.Submitted) return submit();
  if (traced === Traced.Refused) notify(Mark.Cross, Seconds.Blip);
  updateRound();
}

export default function playing(): InputHandler {
  soloTally();
  if (!rules.withholdsVerdicts) showScore(describeScore);
  if (rules.seeksEveryWord) beforeEachUpdate(closeIfComplete);
  uncoverGrid();
  return handle;
}
