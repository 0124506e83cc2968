// The player's language is the device's, except while a link has borrowed the device for a grid
// in another. The page then keeps to the player's, and the device returns to it at the next roll.

import type { Grid } from "../../firmware/core/grid.js";
import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import type { Game } from "../shared/game.js";
import type { Dictionaries } from "./dictionaries.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { isSameTray } from "./trays.js";
import { pageLanguage, speak } from "./wording.js";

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
    session.watch(({ status: { language, lists } }) => {
      if (!language || !lists) return;
      const loan = this.loan.value;
      // Whoever has changed it in the menu has chosen for themselves.
      if (loan && (loan.borrowed !== language || !dictionaries.installed.includes(loan.own)))
        this.endLoan();
      else if (loan && !this.isReturning && this.isOver(loan, session.game)) {
        this.isReturning = true;
        void dictionaries.prefetch(loan.own).then(() => this.giveBack(session));
      }
      if (this.of(language) !== pageLanguage) speak(this.of(language));
    });
  }

  private isOver(loan: Loan, { screen, grid }: Game): boolean {
    const hasMovedOn =
      screen === "idle" ||
      screen === "rolling" ||
      (screen === "ready" && !isSameTray(grid ?? "", loan.grid));
    return hasMovedOn && !this.isLinkOnOffer;
  }

  private giveBack(session: Session): void {
    const { machine } = session;
    this.isReturning = false;
    session.act(() => {
      const [loan, status] = [this.loan.value, machine.status()];
      if (!loan || !this.isOver(loan, status)) return;
      this.endLoan();
      machine.call("language", loan.own);
      if (loan.cubes) machine.call("set", "cubes", loan.cubes);
      if (status.screen !== "idle") machine.perform("press start");
    });
  }
}
