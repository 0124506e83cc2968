// boggle.move(name, ...)

import {
  canExtend,
  CELL_COUNT,
  type Faces,
  facesAlong,
  facesOfWord,
  type Path,
} from "../core/grid.js";
import {
  abandonRound,
  addToList,
  chooseFirstLanguage,
  confirmScores,
  dropTrace,
  endRound,
  keepLooking,
  keyInPoints,
  overrule,
  passTurn,
  pauseRound,
  removeFromList,
  reopen,
  replay,
  resumeRound,
  startRound,
  submitWord,
  traceCube,
} from "../game/moves.js";
import {
  currentHint,
  currentLanguage,
  facesOfLetters,
  holdersOf,
  round,
  rules,
  stage,
} from "../game/queries.js";
import { type Outcome, Refusal, Stage } from "../game/terms.js";
import { loadTask } from "../kernel/overlays.js";
import type { Moves } from "./api.js";
import { isAwakeForConsole, showOutcome } from "./awake.js";
import { lay, set } from "./set-up.js";

function submit(cells: number[]): Outcome {
  const path: Path = [];
  if (stage() !== (rules.isTable ? Stage.Counting : Stage.Playing)) return Refusal.WrongStage;
  for (const cell of cells instanceof Array && cells.length ? cells : [-1]) {
    if (cell !== (cell & (CELL_COUNT - 1)) || !canExtend(path, cell)) return Refusal.NoPath;
    path.push(cell);
  }
  const faces = facesAlong(round.grid, path);
  return rules.isTable ? addToList(faces) : submitWord(faces);
}

/** The trace stops at a cell that cannot come next. */
function trace(cells: number[]): Outcome {
  if (stage() !== Stage.Playing || rules.isTable) return Refusal.WrongStage;
  dropTrace();
  for (const cell of cells instanceof Array ? cells : [-1]) {
    if (cell !== (cell & (CELL_COUNT - 1)) || traceCube(cell)) return Refusal.NoPath;
  }
}

/** The cubes tumble on a screen of their own, which `move` shows. */
function roll(): Outcome {
  if (stage() > Stage.Ready && stage() < Stage.Scored) return Refusal.WrongStage;
  chooseFirstLanguage(currentLanguage());
}

function hint(): Outcome {
  if (stage() !== Stage.Playing || !loadTask("hint")(currentHint())) return Refusal.WrongStage;
}

function withListedWord(word: string, change: (faces: Faces) => Outcome): Outcome {
  const faces = facesOfWord(facesOfLetters(word));
  return !faces || !holdersOf(faces) ? Refusal.BadValue : change(faces);
}

function moves(): Moves {
  return {
    set: (name, value, mayDiscard) => set(String(name), value, mayDiscard),
    lay,
    replay,
    roll,
    start: () => startRound() || resumeRound(),
    submit,
    trace,
    pause: pauseRound,
    resume: resumeRound,
    end: endRound,
    abandon: abandonRound,
    "keep-looking": () => keepLooking() || resumeRound(),
    hint,
    points: keyInPoints,
    // The linker would keep a function that is passed by name in memory for good.
    remove: (word) => withListedWord(word, (faces) => removeFromList(faces)),
    overrule: (word) => withListedWord(word, (faces) => overrule(faces)),
    pass: passTurn,
    reopen: (player) => reopen(player - 1),
    confirm: confirmScores,
  };
}

export default function move(name: keyof Moves, given: unknown[]): Outcome {
  const table = moves();
  if (Object.keys(table).indexOf(name) < 0) return Refusal.BadValue;
  if (!isAwakeForConsole()) return Refusal.WrongStage;
  const make = (table as unknown as Record<string, (...values: unknown[]) => Outcome>)[name];
  return make(given[0], given[1], given[2]) || showOutcome(name === "roll");
}
