// Taking up a grid: a friend's, today's, or the command line's. Nothing here ends a game without asking.

import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { type Game, isInRound, todaysNumber } from "../shared/game.js";
import { ask, notify } from "./dialogs.js";
import { awaitDownload, type Dictionaries } from "./dictionaries.js";
import { byId, setText } from "../shared/dom.js";
import { type Challenge, readChallenge } from "./link.js";
import { Memory } from "./memory.js";
import type { OwnLanguage } from "./own-language.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { capitalised, languageName } from "./typography.js";
import { pageLanguage, texts } from "./wording.js";

const REMEMBERED_GRIDS = 500;

/** What a new grid in this language would cost: a series outlives anything but a new language. */
function lossFrom(game: Game, wanted: Language): string | null {
  const { series, language } = game;
  if (series && !series.winners.length && wanted !== language) return texts.endsSeries;
  return isInRound(game) ? texts.endsRound : null;
}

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
    session.watch(({ status }) => this.noteSeen(status));
    this.connectLanguageButton();
  }

  /** The link stays in the address until it is answered, so that a reload offers it again. */
  async offerLink(): Promise<void> {
    const { session, ownLanguage } = this;
    if (session.isStopped) return;
    const challenge = this.readAddress();
    ownLanguage.isLinkOnOffer = challenge !== null;
    if (!challenge) return;
    const answer = await this.askAbout(challenge.language, this.isSeen(challenge.grid));
    if (answer === null) return;
    if (answer) await this.lay(challenge);
    if (session.isStopped) return;
    clearAddress();
    session.act(() => (ownLanguage.isLinkOnOffer = false));
  }

  /** In the player's own language. It asks only if something would be lost. */
  async offerGrid(grid: Challenge["grid"]): Promise<void> {
    const loss = lossFrom(this.session.game, pageLanguage);
    const question = {
      title: texts.newGrid,
      text: loss ?? "",
      yes: texts.playGrid,
      no: texts.keepGame,
      isRisky: true,
    };
    if (!loss || (await ask(question))) await this.lay({ grid, language: pageLanguage });
  }

  /** For the page's own button, and for `--lang`, which every reload repeats. */
  async offerLanguage(language: Language): Promise<void> {
    const { game } = this.session;
    if (language === pageLanguage) return;
    const loss = language === game.language ? null : lossFrom(game, language);
    const title = texts.changeTo(languageName(language));
    const question = {
      title,
      text: loss ?? "",
      yes: texts.change,
      no: texts.keepGame,
      isRisky: true,
    };
    if (!loss || (await ask(question)))
      await this.change(language, () => this.ownLanguage.endLoan());
  }

  /** The device itself remembers which numbers it has played. */
  private isSeen(grid: Challenge["grid"]): boolean {
    return typeof grid === "string" && this.seen.value.some((other) => isSameTray(grid, other));
  }

  private lay({ grid, language }: Challenge): Promise<void> {
    const { session, ownLanguage } = this;
    const { machine } = session;
    return this.change(language, () => {
      if (typeof grid === "number") machine.perform(`grid ${grid}`);
      else machine.call("deal", grid, this.isSeen(grid));
      ownLanguage.lend(session.game, language, machine.status().grid);
    });
  }

  private askAbout(language: Language, isSeen: boolean): Promise<boolean | null> {
    const loss = lossFrom(this.session.game, language);
    const sentences = [
      texts.carries(languageName(language)),
      language !== pageLanguage && texts.borrows(languageName(pageLanguage)),
      isSeen && texts.seenBefore,
      loss,
    ];
    return ask({
      title: texts.challenged,
      text: sentences.filter(Boolean).join(" "),
      yes: texts.playGrid,
      no: loss ? texts.keepGame : texts.notNow,
      isRisky: loss !== null,
    });
  }

  private connectLanguageButton(): void {
    const button = byId("language");
    const { installed } = this.dictionaries;
    const next = (): Language =>
      installed[(installed.indexOf(pageLanguage) + 1) % installed.length];
    button.hidden = installed.length < 2;
    button.addEventListener("click", () => void this.offerLanguage(next()));
    this.session.watch(() => {
      button.lang = next();
      setText(button, capitalised(languageName(next(), next())));
    });
  }

  private noteSeen({ screen, grid }: Game): void {
    const { seen } = this;
    const isUncovered = screen === "playing" || screen === "results";
    if (!grid || !isUncovered || seen.value.at(-1) === grid || this.isSeen(grid)) return;
    seen.value = [...seen.value, grid].slice(-REMEMBERED_GRIDS);
  }

  private readAddress(): Challenge | null {
    try {
      const challenge = readChallenge(location.hash);
      if (!challenge || this.dictionaries.installed.includes(challenge.language)) return challenge;
      throw new Error(texts.linkFaults.dictionary(languageName(challenge.language)));
    } catch (error) {
      clearAddress();
      notify(`${texts.badLink} ${(error as Error).message}`);
      return null;
    }
  }

  /** `then` runs on the device, awake and in that language. */
  private async change(language: Language, then: () => void): Promise<void> {
    const { machine } = this.session;
    const removers = [notify(texts.loadingDictionary(languageName(language)))];
    await awaitDownload(this.dictionaries.prefetch(language), () =>
      removers.push(notify(texts.slow)),
    );
    for (const remove of removers) remove();
    this.session.act(() => {
      try {
        machine.wake();
        machine.call("language", language);
        then();
      } catch (error) {
        notify(texts.didNotStart((error as Error).message));
      }
    });
  }
}
