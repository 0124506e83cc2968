// A board in a trial: it takes its keys from the console, and saves to pages that are not the owner's.

import type { ScreenName, SolverMode, Status } from "../../firmware/console/api.js";
import type { BoardConsole } from "../board-console.js";
import { awaitStart, awaitStatus, USUAL_LOOKS } from "../running-game.js";

/** Few enough to be served well within the watchdog's time. */
const KEYS_A_REQUEST = 8;

const INTERPRETED_PATIENCE = 5;

export class Trial {
  /** The most seen after any key, or at any look. */
  peakJsVars = 0;
  solver: SolverMode = "native";

  constructor(readonly board: BoardConsole) {}

  async restart(keepsItsSaves: boolean): Promise<Status> {
    await this.board.reboot(`boggle.trial().restart(${keepsItsSaves})`);
    const status = await awaitStart(this.board);
    await this.press();
    return status;
  }

  /** With no keys it only keeps the trial going. */
  async press(...keys: number[]): Promise<void> {
    for (let first = 0; first === 0 || first < keys.length; first += KEYS_A_REQUEST) {
      const jsVars = await this.run<number>(
        `boggle.trial().press([${keys.slice(first, first + KEYS_A_REQUEST).join()}])`,
      );
      this.peakJsVars = Math.max(this.peakJsVars, jsVars);
    }
  }

  async set(name: string, value: string | number): Promise<void> {
    const refusal = await this.run<string | null>(`boggle.set("${name}","${value}")`);
    if (refusal) throw new Error(refusal);
  }

  /** A trial's own saves do not say which solver the owner's game uses. */
  async useSolver(mode: SolverMode): Promise<void> {
    const inUse = await this.run<SolverMode>(`boggle.solver("${mode}")`);
    this.solver = mode;
    if (inUse !== mode) throw new Error(`The solver was ${mode}, and is now ${inUse}.`);
  }

  async deal(grid: string): Promise<void> {
    await this.run(`boggle.deal("${grid}")`);
  }

  until(what: string, isAwaited: (status: Status) => boolean): Promise<Status> {
    const looks = USUAL_LOOKS * (this.solver === "native" ? 1 : INTERPRETED_PATIENCE);
    return awaitStatus(this.board, what, isAwaited, () => this.press(), looks);
  }

  untilScreen(name: ScreenName): Promise<Status> {
    return this.until(`reach its screen "${name}"`, ({ screen }) => screen === name);
  }

  /** The board decides, in the same line: outside a trial, this would change the owner's game. */
  private run<Value>(code: string): Promise<Value> {
    return this.board.evaluate(
      `if(!boggle.trial().isOn)throw"a restart, which ended the trial";${code}`,
    );
  }
}
