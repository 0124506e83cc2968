// Taking up a grid: a friend's, a day's, or the command line's. Nothing here ends a game without asking.

import type { RefusalCode } from "../../firmware/console/api.js";
import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { hasFinished } from "../shared/days.js";
import { type Game, isInRound } from "../shared/game.js";
import { type Result, ruleNames, type Rules, USUAL_RULES } from "../shared/result.js";
import { onLanguageButton } from "../shared/speak.js";
import { ask, notify, type Question } from "./dialogs.js";
import { awaitDownload, type Dictionaries } from "./dictionaries.js";
import { type Challenge, readChallenge } from "./link.js";
import type { Loans } from "./loans.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { bothScores } from "./versus.js";
import { say, sayOfLanguage, voice } from "./voice.js";

const REMEMBERED_GRIDS = 500;

type Move = (mayDiscard: boolean) => RefusalCode | void;

/** A friend's, once it is in the tray. */
interface Accepted {
  grid: Grid;
  language: Language;
  beat?: number;
}

const clearAddress = (): void =>
  history.replaceState(null, "", location.pathname + location.search);

/** A score to beat was made alone, and under no other rules than the link names. */
const rulesOf = ({ rules, beat }: Challenge): Rules =>
  beat === undefined ? { ...rules } : { players: 1, ...USUAL_RULES, ...rules };

/** Nothing is lost by leaving a round that is already scored. */
const wouldEndRound = (game: Game): boolean => isInRound(game) && game.looking !== "under-way";

export class Challenges {
  /** The player's own on a numbered grid. */
  resultOn: (language: Language, number: number) => Result | null = () => null;
  private readonly seen = new Memory<Grid[]>("seen", [], Array.isArray);
  private readonly accepted = new Memory<Accepted | null>("challenge", null, (stored) =>
    Number.isInteger((stored as Accepted).beat ?? 0),
  );

  constructor(
    private readonly session: Session,
    private readonly dictionaries: Dictionaries,
    private readonly loans: Loans,
  ) {
    addEventListener("hashchange", () => void this.offerLink());
    onLanguageButton((chosen) => void this.offerLanguage(chosen));
    session.watch((game) => this.noteSeen(game));
  }

  get inTray(): Accepted | null {
    const [{ grid, language }, accepted] = [this.session.game, this.accepted.value];
    return grid && accepted?.language === language && isSameTray(grid, accepted?.grid)
      ? accepted
      : null;
  }

  /** Whether a friend's grid lies face down, where a roll would replace it. */
  get isWaiting(): boolean {
    return this.session.game.stage === "ready" && this.inTray !== null;
  }

  /** At once, unless there is something to ask. */
  sparingChallenge(replace: () => void): void {
    if (!this.isWaiting) return replace();
    const texts = { title: say("newGrid"), text: say("dropsChallenge"), yes: say("change") };
    void ask({ ...texts, no: say("keepChallenge"), isRisky: true }).then(
      (isWanted) => isWanted && replace(),
    );
  }

  /** The link stays in the address until it is answered, so that a reload offers it again. */
  async offerLink(): Promise<void> {
    const { session, loans } = this;
    if (session.isStopped) return;
    const [{ hash }, challenge] = [location, this.readAddress()];
    loans.isLinkOnOffer = challenge !== null;
    if (!challenge) return;
    const { grid, language, beat } = challenge;
    const isPlayed =
      typeof grid === "number" ? hasFinished(session.game, language, grid) : this.isSeen(grid);
    // Only a warning, which saves a second question. The device says what would be lost.
    const isRisky = wouldEndRound(session.game);
    const rules = ruleNames(challenge.rules ?? {}, voice).join(", ");
    const sentences = [
      sayOfLanguage("carries", language),
      beat !== undefined && this.describeScore(challenge, beat),
      rules && say("linkRules", { rules }),
      language !== voice.language && sayOfLanguage("borrows", voice.language),
      isPlayed && say("seenBefore"),
      isRisky && say("ends-round"),
    ];
    const [text, no] = [sentences.filter(Boolean).join(" "), say(isRisky ? "keepGame" : "notNow")];
    const answer = await ask({ title: say("challenged"), text, yes: say("playGrid"), no, isRisky });
    if (answer && (await this.offer(challenge, isRisky))) {
      this.accepted.value = { grid: session.game.grid ?? "", language, beat };
    }
    if (answer === null || session.isStopped || location.hash !== hash) return;
    clearAddress();
    session.act(() => (loans.isLinkOnOffer = false));
  }

  /** In the player's own language, and by their own rules. True once it is in the tray. */
  offerGrid(grid: Challenge["grid"]): Promise<boolean> {
    return this.offer({ grid, language: voice.language }, false);
  }

  /** For the page's own controls, and for `--lang`, which every reload repeats. */
  async offerLanguage(language: Language): Promise<void> {
    if (language === voice.language) return;
    const question = { title: sayOfLanguage("changeTo", language), yes: say("change") };
    await this.fetchDictionary(language);
    await this.attempt(question, false, (mayDiscard) => {
      const refusal = this.session.machine.move("set", "language", language, mayDiscard);
      return refusal ?? this.loans.keepLanguage(language);
    });
  }

  async offerSetting(name: string, value: string | number): Promise<void> {
    if (name === "language") return this.offerLanguage(value as Language);
    if (name === "bilingual") {
      await Promise.all(this.dictionaries.installed.map((code) => this.fetchDictionary(code)));
    }
    const question = { title: say("changeRule"), yes: say("change") };
    await this.attempt(question, false, (mayDiscard) =>
      this.session.machine.move("set", name, value, mayDiscard),
    );
  }

  private async offer(challenge: Challenge, mayEndRound: boolean): Promise<boolean> {
    await this.fetchDictionary(challenge.language);
    const question = { title: say("newGrid"), yes: say("playGrid") };
    const isLooking = this.session.game.looking === "under-way";
    return this.attempt(question, mayEndRound || isLooking, (mayDiscard) =>
      this.lay(challenge, mayDiscard),
    );
  }

  private lay(challenge: Challenge, mayDiscard: boolean): RefusalCode | void {
    const { machine, game } = this.session;
    const { grid, language } = challenge;
    const wanted = { ...this.loans.ownRules(game), ...rulesOf(challenge) };
    // These two end nothing, and cannot change in a round. A table comes once there is a clock.
    const { verdicts, practice, players, ...others } = wanted;
    const changes = { language, players: players === 1 && players, ...others };
    const differing = (
      rules: Partial<Record<string, string | number | false>>,
    ): [string, string][] =>
      Object.entries(rules)
        .filter(([name, value]) => value && value !== game.settings?.[name])
        .map(([name, value]) => [name, String(value)]);
    let isClosed = mayDiscard;
    for (const [name, value] of differing(changes).concat(differing({ players }))) {
      const refusal = machine.move("set", name, value, isClosed);
      if (refusal && !isClosed) return refusal;
      // Any round in hand now is a kept one that the change brought back, and it is kept again.
      isClosed = true;
    }
    const refusal = machine.move("lay", grid, isClosed);
    if (refusal) return refusal;
    for (const [name, value] of differing({ verdicts, practice })) machine.move("set", name, value);
    if (this.isSeen(grid)) machine.call("deal", grid, true);
    this.loans.lend(game, language, machine.status().grid, wanted);
  }

  /** Whoever has played that day by the same rules need not play it again to compare. */
  private describeScore({ grid, language, rules }: Challenge, beat: number): string {
    const own = typeof grid === "number" ? this.resultOn(language, grid) : null;
    const inFull = (unusual?: Rules): string => JSON.stringify({ ...USUAL_RULES, ...unusual });
    const isAlike = own && inFull(own.rules) === inFull(rules);
    return isAlike ? bothScores(own.points, beat) : say("scoreToBeat", { count: beat });
  }

  /** The device itself remembers which numbers it has played. */
  private isSeen(grid: Challenge["grid"]): boolean {
    return typeof grid === "string" && this.seen.value.some((other) => isSameTray(grid, other));
  }

  private noteSeen({ stage, grid }: Game): void {
    const { seen } = this;
    const isUncovered = stage === "playing" || stage === "scored";
    if (!grid || !isUncovered || seen.value.at(-1) === grid || this.isSeen(grid)) return;
    seen.value = [...seen.value, grid].slice(-REMEMBERED_GRIDS);
  }

  private readAddress(): Challenge | null {
    try {
      const challenge = readChallenge(location.hash);
      if (!challenge || this.dictionaries.installed.includes(challenge.language)) return challenge;
      throw new Error(sayOfLanguage("badLink.dictionary", challenge.language));
    } catch (error) {
      clearAddress();
      notify(`${say("badLink")} ${(error as Error).message}`);
      return null;
    }
  }

  private async fetchDictionary(language: Language): Promise<void> {
    const removers = [notify(sayOfLanguage("loadingDictionary", language))];
    await awaitDownload(this.dictionaries.prefetch(language), () =>
      removers.push(notify(say("slow"))),
    );
    for (const remove of removers) remove();
  }

  /** True once the move is made. It asks if the device says that a game would end. */
  private async attempt(
    question: Omit<Question, "text">,
    mayEndRound: boolean,
    move: Move,
  ): Promise<boolean> {
    const { session } = this;
    if (!session.wake()) return false;
    let refusal = session.act(() => move(false));
    if (refusal === "ends-round" || refusal === "ends-series") {
      const warning = { ...question, text: say(refusal), no: say("keepGame"), isRisky: true };
      const isAgreed = (mayEndRound && refusal === "ends-round") || (await ask(warning));
      if (!isAgreed || !session.wake()) return false;
      refusal = session.act(() => move(true));
    }
    if (refusal) notify(voice.find(`refusal.${refusal}`) ?? say("didNotStart", { cause: refusal }));
    return !refusal;
  }
}
