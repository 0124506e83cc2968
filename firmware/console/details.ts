// boggle.details()

import type { Alphabet } from "../core/language.js";
import { letterCount } from "../core/scoring.js";
import {
  alphabet,
  areVerdictsWithheld,
  canKeepLooking,
  currentHint,
  dictionary,
  finishedSets,
  guestLanguage,
  hasKeptRound,
  playerInTurn,
  round,
  rules,
} from "../game/queries.js";
import { Phase } from "../game/terms.js";
import { screenFacts } from "../kernel/events.js";
import type { Details, EnteredWord } from "./api.js";
import { everyRow, valueOfRow } from "./settings.js";
import { enteredWords } from "./sheet.js";

export default function details(): Details {
  const lists: EnteredWord[][] = [];
  const named: Details["settings"] = {};
  for (let player = 0; player < rules.players; player++) lists.push(enteredWords(player));
  for (const row of everyRow()) named[row.name] = valueOfRow(row);
  const hint = currentHint();
  return {
    topic: (screenFacts && screenFacts.topic) || null,
    turn: playerInTurn() + 1 || null,
    isFinished: round.phase === Phase.Finished,
    countsLists: round.tracesLists > 0,
    withholdsVerdicts: areVerdictsWithheld(),
    looking: rules.isLooking ? "under-way" : canKeepLooking() ? "offered" : null,
    hasHints: rules.hasHints,
    hint:
      hint && hint.cells.length ? { letters: letterCount(hint.faces), cells: hint.cells } : null,
    hasKeptRound: hasKeptRound(),
    lists,
    settings: named,
    alphabet: alphabet ? (JSON.parse(alphabet) as Alphabet) : { letters: "", folds: {} },
    secondLanguage: (rules.isBilingual && guestLanguage()) || null,
    hasOwnDictionary: dictionary !== null && dictionary.listId > 0,
    finished: finishedSets(),
  };
}
