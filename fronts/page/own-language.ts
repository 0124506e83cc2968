// The player's language is the device's, except while a link has borrowed the device for a grid
// in another. The page then keeps to the player's, and the device returns to it at the next roll.

import type { Grid } from "../../firmware/core/grid.js";
import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { isRolling } from "../../sim/player.js";
import { speak } from "../shared/speak.js";
import { awaitsRound, type Game, viewOf } from "../shared/game.js";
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
}

const isLoan = (stored: unknown): boolean =>
  [(stored as Loan).own, (stored as Loan).borrowed].every((code) => LANGUAGES.includes(code));

export class OwnLanguage {
  /** While a link waits for its answer, the device stays as it is. */
  isLinkOnOffer = location.hash !== "";
  private readonly loan = new Memory<Loan | null>("loan", null, isLoan);
  private isReturning = false;

  /** Given the device's. */
  of(language: Language): Language {
    const loan = this.loan.value;
    return loan?.borrowed === language ? loan.own : language;
  }

  /** Call it as the device goes from `game` to `borrowed`. */
  lend({ language = "en", settings }: Partial<Game>, borrowed: Language, grid?: Grid | null): void {
    const own = this.of(language);
    const cubes = own === language ? settings?.cubes : this.loan.value?.cubes;
    this.loan.value = own === borrowed ? null : { own, borrowed, cubes, grid };
  }

  endLoan(): void {
    this.loan.value = null;
  }

  connect(session: Session, dictionaries: Dictionaries): void {
    session.watch(({ language, sheets }) => {
      if (!language || !sheets) return;
      const loan = this.loan.value;
      // Whoever has changed it in the menu has chosen for themselves.
      if (loan && (loan.borrowed !== language || !dictionaries.installed.includes(loan.own)))
        this.endLoan();
      else if (loan && !this.isReturning && this.isOver(loan, session.game)) {
        this.isReturning = true;
        void dictionaries.prefetch(loan.own).then(() => this.giveBack(session));
      }
      if (this.of(language) !== voice.language)
        speak(voice, this.of(language), dictionaries.installed);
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
      this.endLoan();
      machine.move("set", "language", loan.own, true);
      if (loan.cubes) machine.move("set", "cubes", loan.cubes, true);
      if (isRolling(game) || game.stage === "ready") machine.perform("press start");
    });
  }
}
