// What the settings come to, in each mode. The rest of the game reads these rules, and not the mode.

import { Grade } from "../core/dictionary-format.js";
import { MIN_WORD_LETTERS } from "../core/scoring.js";
import type { SeriesRules } from "../core/series.js";
import { Mode, Setting } from "./terms.js";

export interface Rules extends SeriesRules {
  isTable: boolean;
  /** In letters, but for a handicap. */
  shortest: number;
  leastGrade: Grade;
  withholdsVerdicts: boolean;
  /** The aim is every everyday word, and the last one ends the round. */
  seeksEveryWord: boolean;
  players: number;
  /** Infinity with no limit. */
  seconds: number;
  hasHints: boolean;
  /** A round that is left comes back another day. */
  keepsRound: boolean;
  usesPhones: boolean;
  isBilingual: boolean;
  /** The round is scored, and the player has gone on. */
  isLooking: boolean;
  mode: Mode;
}

function modeOf(settings: ArrayLike<number>): Mode {
  if (settings[Setting.Players] > 1) return Mode.Table;
  return settings[Setting.FindAll] ? Mode.FindAll : Mode.Solo;
}

/** How each mode differs from playing alone. */
function modeRules(mode: Mode, settings: ArrayLike<number>, isLooking: boolean): Partial<Rules> {
  if (mode === Mode.FindAll || isLooking) {
    return {
      seconds: Infinity,
      seeksEveryWord: true,
      hasHints: true,
      withholdsVerdicts: false,
      keepsRound: !isLooking,
    };
  }
  if (mode === Mode.Table) {
    return {
      isTable: true,
      hasHints: false,
      usesPhones: settings[Setting.Phones] > 0,
      isBilingual: settings[Setting.Bilingual] > 0,
    };
  }
  return {};
}

export function rulesFor(settings: ArrayLike<number>, isLooking: boolean): Rules {
  const mode = modeOf(settings);
  // Espruino finds a field by searching from the first, so those of a verdict lead.
  const alone: Rules = {
    isTable: false,
    shortest: MIN_WORD_LETTERS + settings[Setting.ExtraLetters],
    leastGrade: settings[Setting.EverydayOnly] ? Grade.Everyday : Grade.NeverOffered,
    withholdsVerdicts: settings[Setting.VerdictsAtBuzzer] > 0,
    seeksEveryWord: false,
    players: settings[Setting.Players],
    seconds: [90, 180, Infinity][settings[Setting.RoundLength]],
    hasHints: settings[Setting.Practice] > 0,
    keepsRound: false,
    usesPhones: false,
    isBilingual: false,
    isLooking,
    mode,
    seriesFormat: settings[Setting.SeriesFormat],
    seriesGoal: settings[Setting.SeriesGoal],
    playsOffTies: settings[Setting.PlayOffTies] > 0,
  };
  return Object.assign(alone, modeRules(mode, settings, isLooking));
}
