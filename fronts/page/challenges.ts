// Taking up a grid: a friend's, today's, or the command line's. Nothing here ends a game without asking.

import type { RefusalCode } from "../../firmware/console/api.js";
import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { byId } from "../shared/dom.js";
import { type Game, todaysNumber } from "../shared/game.js";
import { onLanguageButton } from "../shared/speak.js";
import { ask, notify, type Question } from "./dialogs.js";
import { awaitDownload, type Dictionaries } from "./dictionaries.js";
import { type Challenge, readChallenge } from "./link.js";
import { Memory } from "./memory.js";
import type { OwnLanguage } from "./own-language.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { say, sayOfLanguage, voice } from "./voice.js";

const REMEMBERED_GRIDS = 500;
const ROUND_STAGES: Game["stage"][] = ["playing", "paused", "counting"];

type Move = (mayDiscard: boolean) => RefusalCode | void;

const clearAddress = (): void =>
  history.replaceState(null, "", location.pathname + location.search);

export class Challenges {
  private readonly seen = new Memory<Grid[]>("seen", [], Array.isArray);

  constructor(
    private readonly session: Session,
    private readonly dictionaries: Dictionaries,
    private readonly ownLanguage: OwnLanguage,
  ) {
    byId("today").addEventListener("click", () => void this.offerGrid(todaysNumber()));
    addEventListener("hashchange", () => void this.offerLink());
    onLanguageButton((next) => void this.offerLanguage(next));
    session.watch((game) => this.noteSeen(game));
  }

  /** The link stays in the address until it is answered, so that a reload offers it again. */
  async offerLink(): Promise<void> {
    const { session, ownLanguage } = this;
    if (session.isStopped) return;
    const [{ hash }, challenge] = [location, this.readAddress()];
    ownLanguage.isLinkOnOffer = challenge !== null;
    if (!challenge) return;
    // Only a warning, which saves a second question. The device says what would be lost.
    const isRisky = ROUND_STAGES.includes(session.game.stage);
    const sentences = [
      sayOfLanguage("carries", challenge.language),
      challenge.language !== voice.language && sayOfLanguage("borrows", voice.language),
      this.isSeen(challenge.grid) && say("seenBefore"),
      isRisky && say("ends-round"),
    ];
    const [text, no] = [sentences.filter(Boolean).join(" "), say(isRisky ? "keepGame" : "notNow")];
    const answer = await ask({ title: say("challenged"), text, yes: say("playGrid"), no, isRisky });
    if (answer) await this.offerGrid(challenge.grid, challenge.language, isRisky);
    if (answer === null || session.isStopped || location.hash !== hash) return;
    clearAddress();
    session.act(() => (ownLanguage.isLinkOnOffer = false));
  }

  offerGrid(
    grid: Challenge["grid"],
    language = voice.language,
    mayEndRound = false,
  ): Promise<void> {
    const { session, ownLanguage } = this;
    const { machine } = session;
    const lay: Move = (mayDiscard) => {
      const refusal = machine.move("lay", grid, mayDiscard);
      if (refusal) return refusal;
      if (this.isSeen(grid)) machine.call("deal", grid, true);
      return ownLanguage.lend(session.game, language, machine.status().grid);
    };
    return this.change(language, lay, { title: say("newGrid"), yes: say("playGrid") }, mayEndRound);
  }

  /** For the page's own button, and for `--lang`, which every reload repeats. */
  async offerLanguage(language: Language): Promise<void> {
    if (language === voice.language) return;
    const question = { title: sayOfLanguage("changeTo", language), yes: say("change") };
    await this.change(language, () => this.ownLanguage.endLoan(), question);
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

  /** Sets the language, and then makes the move. It asks if the device says that a game would end. */
  private async change(
    language: Language,
    then: Move,
    question: Omit<Question, "text">,
    mayEndRound = false,
  ): Promise<void> {
    const removers = [notify(sayOfLanguage("loadingDictionary", language))];
    await awaitDownload(this.dictionaries.prefetch(language), () =>
      removers.push(notify(say("slow"))),
    );
    for (const remove of removers) remove();
    let refusal = this.attempt(language, then, false);
    if (refusal === "ends-round" || refusal === "ends-series") {
      const warning = { ...question, text: say(refusal), no: say("keepGame"), isRisky: true };
      if (!(mayEndRound && refusal === "ends-round") && !(await ask(warning))) return;
      refusal = this.attempt(language, then, true);
    }
    if (refusal) notify(say("didNotStart", { cause: refusal }));
  }

  /** Gives the refusal, or what else went wrong. */
  private attempt(language: Language, then: Move, mayDiscard: boolean): string | void {
    const { machine } = this.session;
    try {
      return this.session.act(() => {
        machine.wake();
        return machine.move("set", "language", language, mayDiscard) ?? then(mayDiscard);
      });
    } catch (error) {
      return (error as Error).message;
    }
  }
}
