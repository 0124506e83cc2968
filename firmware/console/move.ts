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
  confirmScores,
  endRound,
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
} from "../game/moves.js";
import { holdersOf, round, rules, stage } from "../game/queries.js";
import { type Outcome, Refusal, Stage } from "../game/terms.js";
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

function withListedWord(word: string, move: (faces: Faces) => Outcome): Outcome {
  const faces = facesOfWord(String(word).toLowerCase());
  return /[^a-z]/.test(faces) || !holdersOf(faces) ? Refusal.BadValue : move(faces);
}

function moves(): Moves {
  return {
    set: (name, value, mayDiscard) => set(String(name), value, mayDiscard),
    lay,
    replay,
    start: () => startRound() || resumeRound(),
    submit,
    pause: pauseRound,
    resume: resumeRound,
    end: endRound,
    abandon: abandonRound,
    points: keyInPoints,
    remove: (word) => withListedWord(word, removeFromList),
    overrule: (word) => withListedWord(word, overrule),
    pass: passTurn,
    reopen: (player) => reopen(player - 1),
    confirm: confirmScores,
  };
}

export default function move(name: keyof Moves, given: unknown[]): Outcome {
  const table = moves();
  if (Object.keys(table).indexOf(name) < 0) return Refusal.BadValue;
  if (!isAwakeForConsole()) return Refusal.WrongStage;
  const make = table[name] as (first: unknown, second: unknown, third: unknown) => Outcome;
  return make(given[0], given[1], given[2]) || showOutcome();
}
