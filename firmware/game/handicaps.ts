// Each player's name and handicap.

import { MIN_WORD_LETTERS } from "../core/scoring.js";
import { phones } from "./phones.js";
import { changeRound, round } from "./round.js";
import { rules, settings } from "./settings.js";
import { Handicap, Phase, Setting } from "./terms.js";

/** As their phone gave it, without accents; empty if none did. */
export function fullNameOf(player: number): string {
  return (phones && phones.roster.names[player]) || "";
}

/** One character: their initial, or else their number. A phone's name gives one that is not shared. */
export function nameOf(player: number): string {
  const own = phones && phones.roster.initials[player];
  if (own) return own;
  const initial = settings[Setting.FirstInitial + player];
  return initial ? String.fromCharCode(64 + initial) : "" + (player + 1);
}

/** For the rounds to come. */
export function handicapOf(player: number): Handicap {
  return rules.isTable ? settings[Setting.FirstHandicap + player] : Handicap.None;
}

/** The one that the last round was played under. */
export function handicapInRound(player: number): Handicap {
  return round.handicaps ? (round.handicaps >> (3 * player)) & 7 : handicapOf(player);
}

/** Call it before a handicap changes. Until then, the round need not save them. */
export function keepHandicaps(): void {
  if (round.handicaps || round.phase === Phase.None) return;
  let handicaps = 1;
  for (let player = rules.players; player--;) handicaps = (handicaps << 3) | handicapOf(player);
  changeRound({ handicaps });
}

export function shortestWith(handicap: Handicap): number {
  if (!handicap || handicap === Handicap.Safe) return rules.shortest;
  return MIN_WORD_LETTERS + handicap - Handicap.ShortestThree;
}

export function shortestFor(player: number): number {
  return shortestWith(handicapInRound(player));
}
