// A round alone. Cubes trace a word, ENTER submits it or brings back the last path, BACK drops a
// cube and, held, the word. In practice or a hunt START gives a hint. Holding START pauses, and
// holding ENTER turns the tray.

import { flushDisplay } from "../../hal/device/display.js";
import { isKeyDown } from "../../hal/device/keys.js";
import { Key } from "../../hal/terms.js";
import { Mark } from "../art/formats.js";
import { Message } from "../art/messages.js";
import { facesAlong } from "../core/grid.js";
import { round } from "../game/round.js";
import { isNative } from "../game/solver-choice.js";
import { lookAhead } from "../game/words.js";
import { isHourglassRunning, secondsLeft } from "../game/hourglass.js";
import { isHunting, Setting, settings } from "../game/settings.js";
import { everydayTotal, isHuntOver, judgeSoloWord, keepSoloWord, soloTally } from "../game/solo.js";
import { play, Tune } from "../game/sound.js";
import { takeWord, trace } from "../game/trace.js";
import { after, attend, Input, type InputHandler, show } from "../kernel/events.js";
import { loadTask, type Tasks } from "../kernel/overlays.js";
import { say } from "../kernel/text.js";
import { lightPath } from "./parts/cells.js";
import {
  drawRoundStrip,
  notice,
  notify,
  pause,
  showScore,
  turnGrid,
  uncoverGrid,
  updateRound,
} from "./parts/round-strip.js";
import { playVerdict, Traced, traceInput, verdictText } from "./parts/tracing.js";

const enum Seconds {
  Verdict = 1,
  Blip = 0.3,
  Hint = 1.5,
}

const RELEASE_POLL_MS = 10;

const isHunt = isHunting();
const showsScore = isHunt || !settings[Setting.VerdictsAtBuzzer];
let lastHint: ReturnType<Tasks["hint"]> = null;

function describeScore(): string {
  const tally = soloTally();
  return isHunt ? tally.everydayWords + "/" + (everydayTotal() || "?") : "" + tally.points;
}

/** The verdict first, since the player is waiting for it; then the books. */
function submit(): void {
  const faces = takeWord();
  attend();
  const verdict = judgeSoloWord(faces);
  attend();
  if (verdict === null) notify(say(Message.ListFull), Seconds.Verdict);
  else if (showsScore) notify(verdictText(verdict, faces), Seconds.Verdict);
  else notify(Mark.Enter, Seconds.Verdict);
  drawRoundStrip(secondsLeft());
  flushDisplay();
  attend();
  if (verdict === null) play(Tune.Refused);
  else if (showsScore) playVerdict(verdict);
  else play(Tune.Click);
  keepSoloWord(faces, verdict);
  // Counted now, and not as the next key waits.
  soloTally();
  attend();
  lightPath([]);
  if (isHuntOver()) show("time-up");
}

function giveHint(): void {
  lastHint = loadTask("hint")(lastHint);
  notify(lastHint ? lastHint.text : "...", Seconds.Hint);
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
  trace.path = [];
  turnGrid();
}

function handle(input: Input): void {
  // Nothing is added after the buzzer.
  if (!isHourglassRunning()) return updateRound();
  if (input === Input.Start || input > Input.Back) {
    if (input === Input.HoldStart) return pause();
    if (input === Input.Start)
      return isHunt || settings[Setting.Practice] ? askForHint() : undefined;
    if (input === Input.HoldEnter) return turn();
  }
  if (notice) {
    notify("", 0);
    if (lastHint) lightPath(trace.path);
  }
  const traced = traceInput(input);
  if (traced === Traced.Submitted) return submit();
  if (traced === Traced.Refused) notify(Mark.Cross, Seconds.Blip);
  updateRound();
  if (isNative) return;
  attend();
  flushDisplay();
  attend();
  lookAhead(facesAlong(round.grid, trace.path));
  attend();
}

export default function playing(): InputHandler {
  soloTally();
  if (showsScore) showScore(describeScore);
  uncoverGrid();
  return handle;
}
