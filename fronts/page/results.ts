// What the page keeps of finished rounds: each numbered grid's first result, for the calendar.

import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { isLanguageCode } from "../../host/languages.js";
import { todaysNumber } from "../shared/days.js";
import type { Game } from "../shared/game.js";
import { type Result, resultOf, type Rules, unusualRules } from "../shared/result.js";
import type { Challenges } from "./challenges.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { voice } from "./voice.js";

export interface KeptResult extends Result {
  /** A friend's points on that grid. */
  beat?: number;
  /** Those that counted. */
  words: string[];
}

/** The last round, as it was while its clock ran: some settings can change once it is scored. */
interface Played {
  grid: Grid;
  rules: Rules;
  day: number;
}

const isObject = (stored: unknown): boolean => typeof stored === "object" && stored !== null;

const isResult = (stored?: KeptResult): stored is KeptResult =>
  isObject(stored) &&
  [stored?.points, stored?.found, stored?.total].every(Number.isInteger) &&
  isLanguageCode(stored?.language) &&
  voice.find(`rank.${stored?.rank}`) !== undefined &&
  isObject(stored?.rules) &&
  Array.isArray(stored?.words);

export class Results {
  private readonly days = new Memory<Record<string, KeptResult>>("days", {}, isObject);
  private readonly played = new Memory<Played | null>("played", null, (stored) =>
    isObject((stored as Played).rules),
  );

  constructor(
    private readonly session: Session,
    private readonly challenges: Challenges,
  ) {
    challenges.resultOn = (language, number) => this.ofDay(language, number);
    session.watch(() => this.note(session.game));
  }

  /** That of the round on show. */
  get current(): KeptResult | null {
    const { game } = this.session;
    const result = resultOf(game, this.playedOn(game)?.rules);
    return result && { ...result, beat: this.challenges.inTray?.beat, words: game.words ?? [] };
  }

  /** Whether the round on show was played on an earlier day. */
  get isOld(): boolean {
    const day = this.playedOn(this.session.game)?.day;
    return day !== undefined && day !== todaysNumber();
  }

  ofDay(language: Language, number: number): KeptResult | null {
    const result = this.days.value[`${language}/${number}`];
    return isResult(result) ? result : null;
  }

  private playedOn({ grid }: Game): Played | null {
    const { value } = this.played;
    return grid && isSameTray(grid, value?.grid) ? value : null;
  }

  private note(game: Game): void {
    const { grid, stage, looking } = game;
    if (grid && stage === "playing" && looking !== "under-way") {
      this.played.value = { grid, rules: unusualRules(game), day: todaysNumber() };
    }
    const result = this.current;
    if (!result?.number) return;
    const first = this.ofDay(result.language, result.number) ?? result;
    const isSameRound = String(first.words) === String(result.words);
    const lateWords = Math.max(first.lateWords, isSameRound ? result.lateWords : 0);
    if (first !== result && lateWords === first.lateWords) return;
    const key = `${result.language}/${result.number}`;
    this.days.value = { ...this.days.value, [key]: { ...first, lateWords } };
  }
}
