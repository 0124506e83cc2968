// The player's language and rules are the device's, except while a link has borrowed the device
// for a grid with others. The page then keeps to the player's language, and the device returns
// to their own at the next roll.

import type { Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { isLanguageCode } from "../../host/languages.js";
import { isRolling } from "../../sim/player.js";
import { awaitsRound, type Game, viewOf } from "../shared/game.js";
import type { Rules } from "../shared/result.js";
import { speak } from "../shared/speak.js";
import type { Dictionaries } from "./dictionaries.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { voice } from "./voice.js";

interface Loan {
  own: Language;
  borrowed: Language;
  /** A change of language also changes the cubes. */
  cubes?: string | number;
  grid?: Grid | null;
  ownRules?: Rules;
  borrowedRules?: Rules;
}

const isLoan = (stored: unknown): boolean =>
  [(stored as Loan).own, (stored as Loan).borrowed].every(isLanguageCode);

export class Loans {
  /** While a link waits for its answer, the device stays as it is. */
  isLinkOnOffer = location.hash !== "";
  private readonly loan = new Memory<Loan | null>("loan", null, isLoan);
  private isReturning = false;

  /** Given the device's. */
  ownLanguage(language: Language): Language {
    const loan = this.loan.value;
    return loan?.borrowed === language ? loan.own : language;
  }

  /** Those on loan, without any that the player has since chosen anew. */
  ownRules({ settings }: Partial<Game>): Rules {
    const { ownRules = {}, borrowedRules } = this.loan.value ?? {};
    return Object.fromEntries(
      Object.entries(ownRules).filter(([name]) => settings?.[name] === borrowedRules?.[name]),
    );
  }

  /** Call it as the device goes from `game` to the language and the rules that are borrowed. */
  lend(
    game: Partial<Game>,
    borrowed: Language,
    grid?: Grid | null,
    borrowedRules: Rules = {},
  ): void {
    const { language = "en", settings } = game;
    const own = this.ownLanguage(language);
    const cubes = own === language ? settings?.cubes : this.loan.value?.cubes;
    const ownRules = Object.fromEntries(
      Object.entries({ ...settings, ...this.ownRules(game) }).filter(
        ([name, value]) => name in borrowedRules && borrowedRules[name] !== value,
      ),
    );
    const isLent = own !== borrowed || Object.keys(ownRules).length > 0;
    this.loan.value = isLent ? { own, borrowed, cubes, grid, ownRules, borrowedRules } : null;
  }

  /** The language in use becomes the player's own. Borrowed rules still go back. */
  keepLanguage(language: Language): void {
    const loan = this.loan.value;
    const hasRules = loan && Object.keys(loan.ownRules ?? {}).length > 0;
    this.loan.value = hasRules ? { ...loan, own: language, borrowed: language } : null;
  }

  endLoan(): void {
    this.loan.value = null;
  }

  connect(session: Session, dictionaries: Dictionaries): void {
    session.watch(({ language, sheets }) => {
      if (!language || !sheets) return;
      const loan = this.loan.value;
      // Whoever has changed it in the menu has chosen for themselves.
      if (loan && (loan.borrowed !== language || !dictionaries.installed.includes(loan.own))) {
        this.keepLanguage(language);
      } else if (loan && !this.isReturning && this.isOver(loan, session.game)) {
        this.isReturning = true;
        void dictionaries.prefetch(loan.own).then(() => this.giveBack(session));
      }
      if (this.ownLanguage(language) !== voice.language)
        speak(voice, this.ownLanguage(language), dictionaries.installed);
    });
  }

  private isOver(loan: Loan, game: Game): boolean {
    const hasMovedOn =
      isRolling(game) ||
      (awaitsRound(game) && !(game.stage === "ready" && isSameTray(game.grid ?? "", loan.grid)));
    return hasMovedOn && !this.isLinkOnOffer;
  }

  private giveBack(session: Session): void {
    const { machine } = session;
    this.isReturning = false;
    session.act(() => {
      const [loan, game] = [this.loan.value, { ...machine.status(), ...viewOf(machine) }];
      if (!loan || !this.isOver(loan, game)) return;
      // The players last: a table cannot be given a round with no clock.
      const { players, ...rules } = this.ownRules(session.game);
      const cubes = loan.own === loan.borrowed ? undefined : loan.cubes;
      this.endLoan();
      for (const [name, value] of Object.entries({
        language: loan.own,
        cubes,
        ...rules,
        players,
      })) {
        if (value) machine.move("set", name, value, true);
      }
      if (isRolling(game) || game.stage === "ready") machine.move("roll");
    });
  }
}
