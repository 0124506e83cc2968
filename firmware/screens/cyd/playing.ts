// A round alone.

import { Align, drawText } from "../../../hal/cyd/paint.js";
import { isKeyDown, keyQueue } from "../../../hal/device/keys.js";
import { nowSeconds } from "../../../hal/device/system.js";
import { Key } from "../../../hal/terms.js";
import { Colour, Layout, Pen, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { letterCount } from "../../core/scoring.js";
import { closeIfComplete, dropTrace, submitWord, takeWord, turnTray } from "../../game/moves.js";
import {
  canCountWordsLeft,
  countWordsLeft,
  everydayTotal,
  type Hint,
  isHourglassRunning,
  rules,
  soloTally,
  tracedPath,
  verdictOnNext,
} from "../../game/queries.js";
import { attend, Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { pause } from "../parts/round-clock.js";
import { drawBar, Head } from "./parts/layout.js";
import { Button, followClock, RoundHead, runClock, startRoundScreen } from "./parts/round-head.js";
import { say, sayCount } from "./parts/text.js";
import {
  markStale,
  openTray,
  showNote,
  showPrompt,
  showVerdict,
  showWord,
  tidyACube,
  traceInput,
  Word,
} from "./parts/tracing.js";
import { fadeCubes, litPath } from "./parts/tray.js";
import { describeWordsLeft, usedUpCubes } from "./parts/words-left.js";

const RELEASE_POLL_SECONDS = 0.01;
const WORDS_COUNTED_AT_ONCE = 4;
/** Of a longer score, only the number fits. */
const MOST_SCORE_CHARACTERS = 6;

let lastHint: Hint | null = null;
let isHintWanted = false;
let verdictEndsAt = 0;
let areWordsLeftStale = rules.seeksEveryWord;

function drawScore(): void {
  const tally = soloTally();
  if (rules.withholdsVerdicts) return;
  const text = rules.seeksEveryWord
    ? tally.everydayWords + "/" + (everydayTotal() || "?")
    : sayCount(Text.ShortPoints, tally.points);
  const width = Layout.Width - RoundHead.ScoreLeft - Layout.Margin / 2;
  const shown = text.length > MOST_SCORE_CHARACTERS ? "" + parseInt(text, 10) : text;
  attend();
  drawText(Pen.Large, Colour.Amber, shown, RoundHead.ScoreLeft, Head.TitleTop, Align.Right, width);
}

/** The verdict first, since the player is waiting for it; then the books. */
function submit(): void {
  const faces = takeWord();
  attend();
  const verdict = verdictOnNext(faces);
  attend();
  showVerdict(verdict, faces);
  submitWord(faces);
  attend();
  drawScore();
  verdictEndsAt = nowSeconds() + Word.VerdictMs / 1000;
  areWordsLeftStale = rules.seeksEveryWord;
  followClock();
}

function giveHint(): void {
  const hint = (lastHint = loadTask("hint")(lastHint));
  isHintWanted = false;
  if (!hint) return;
  showWord(hint.cells);
  if (!hint.cells.length) return showPrompt(sayCount(Text.WordsLeft, hint.wordsLeft));
  showNote(Pen.Small, Colour.Sky, say(Text.HintLength, letterCount(hint.faces)));
}

/** False while they cannot be counted. */
function followWordsLeft(): boolean {
  for (let words = WORDS_COUNTED_AT_ONCE; words && !keyQueue.length; words--) {
    if (!canCountWordsLeft()) return false;
    const left = countWordsLeft();
    if (!left) continue;
    areWordsLeftStale = false;
    closeIfComplete();
    markStale(fadeCubes(usedUpCubes(left)));
    drawScore();
    if (!litPath.length && !tracedPath.length) showPrompt(describeWordsLeft(left));
    break;
  }
  return true;
}

function doChore(): number {
  // A press that goes on to pause must not give a letter away.
  if (isHintWanted && isKeyDown(Key.Start)) return RELEASE_POLL_SECONDS;
  if (isHintWanted) giveHint();
  const verdictSeconds = verdictEndsAt - nowSeconds();
  if (verdictSeconds > 0) return verdictSeconds;
  tidyACube();
  return tidyACube() || (areWordsLeftStale && followWordsLeft()) ? 0 : Infinity;
}

function handle(input: number): void {
  // Nothing is added after the buzzer.
  if (!isHourglassRunning()) return followClock();
  if (input < Touch.Corner && traceInput(input)) return submit();
  if (input < Input.Start) return;
  if (input === Button.Pause || input === Input.HoldStart) pause();
  else if (input === Button.Turn || input === Input.HoldEnter) {
    // The press before a hold may have brought the last word back.
    if (input === Input.HoldEnter) dropTrace();
    turnTray();
    show("playing");
  } else if (input === Input.Start && rules.hasHints) {
    isHintWanted = true;
    followClock();
  }
}

export default function playing(): InputHandler {
  startRoundScreen();
  drawBar(Text.Undo, rules.hasHints ? Text.Hint : 0, Text.Enter);
  drawScore();
  openTray(say(Text.DragAWord));
  runClock(doChore);
  return handle;
}
