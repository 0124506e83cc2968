// What each keystroke does. No control is a letter, or a mark that words are written with.

import { isInRound, readGame, todaysNumber } from "../shared/game.js";
import type { Machine } from "../../sim/machine.js";
import { dealNumber, press } from "../../sim/player.js";
import { readPanel } from "../../sim/read-panel.js";
import type { Typist } from "../shared/typist.js";
import { type Arrow, ESCAPE, type Keystroke } from "./input.js";
import { cellAt } from "./leds.js";

/** Low enough to brown the device out. */
export const FLAT_VOLTS = 2.7;
/** Null is USB with no cell. */
const BATTERY_VOLTS = [FLAT_VOLTS, 3.2, 3.5, 3.7, 3.9, 4.2, null];

/** A new device's question: the cells that show EN and FR. */
const LANGUAGE_CELLS: Record<string, number | undefined> = { 1: 1, 2: 13 };

const STEPS: Record<Arrow, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export class Controls {
  private cell = 0;
  private isCursorInUse = false;

  constructor(
    private readonly machine: Machine,
    private readonly typist: Typist,
  ) {}

  /** Null while it is hidden: it would only distract someone who spells. */
  get cursor(): number | null {
    return this.isInMenu || this.isCursorInUse ? this.cursorCell : null;
  }

  handle(keystroke: Keystroke): void {
    if ("character" in keystroke) return this.handleCharacter(keystroke.character);
    if ("arrow" in keystroke) return this.typist.schedule(() => this.move(keystroke.arrow));
    const cell = cellAt(keystroke.click.column, keystroke.click.row);
    if (cell !== null) this.typist.press(cell);
  }

  private handleCharacter(character: string): void {
    const { typist } = this;
    switch (character) {
      case "\t":
        return typist.shake(() => this.turnMenuPage());
      case "*":
        return typist.schedule(() => this.dealTodaysGrid());
      case " ":
        return typist.press("start");
      case "\r":
      case "\n":
        return typist.schedule(() => this.enter());
      case "\x7f":
      case "\b":
        return typist.press("back");
      case "/":
        return typist.hold("start");
      case "=":
        return typist.hold("enter");
      case ESCAPE:
        return typist.hold("back");
      case ",":
        return typist.schedule(() => this.pressAtCursor());
      case "<":
        return typist.schedule(() => this.stepBattery(-1));
      case ">":
        return typist.schedule(() => this.stepBattery(1));
      case "#":
        return typist.schedule(() => this.togglePower());
      default:
        return typist.schedule(() => this.type(character));
    }
  }

  private get isInMenu(): boolean {
    return this.machine.status().screen === "menu";
  }

  /** The setting that the menu has selected, or null. */
  private get selectedCell(): number | null {
    if (!this.isInMenu) return null;
    const cell = readPanel(this.machine.panel()).cells.findIndex(({ isLit }) => isLit);
    return cell < 0 ? null : cell;
  }

  private get cursorCell(): number {
    return this.selectedCell ?? this.cell;
  }

  /** In the menu the selection goes along, so that arrows and Enter are all it takes. */
  private move(arrow: Arrow): void {
    const [rows, columns] = STEPS[arrow];
    const { cells } = readPanel(this.machine.panel());
    const from = this.cursorCell;
    const ahead = [1, 2, 3].map(
      (steps) => 4 * (((from >> 2) + steps * rows) & 3) + ((from + steps * columns) & 3),
    );
    // The menu's further page has gaps.
    const to = ahead.find((cell) => !this.isInMenu || cells[cell].label);
    if (to === undefined) return;
    this.cell = to;
    this.isCursorInUse = !this.isInMenu;
    if (this.isInMenu) this.typist.press(this.cell);
  }

  /** The device turns the page only until a setting is selected, so the menu is opened afresh. */
  private turnMenuPage(): void {
    const { typist } = this;
    const isOnFirstPage = readPanel(this.machine.panel()).cells[0].label === "players";
    this.cell = 0;
    if (this.selectedCell === null) return typist.press("enter");
    typist.press("back");
    typist.hold("enter");
    if (isOnFirstPage) typist.press("enter");
  }

  /** Never at the cost of a round. */
  private dealTodaysGrid(): void {
    const { machine } = this;
    if (machine.power === "asleep") press(machine, "start");
    const game = readGame(machine);
    const hasGrids = machine.storage.list().includes(`${game.language}.grids`);
    if (game.lists && hasGrids && !isInRound(game)) dealNumber(machine, todaysNumber());
  }

  private pressAtCursor(): void {
    this.isCursorInUse = !this.isInMenu;
    this.typist.press(this.cursorCell);
  }

  private enter(): void {
    this.typist.press(this.isInMenu && this.selectedCell === null ? this.cell : "enter");
  }

  private type(character: string): void {
    const cell = LANGUAGE_CELLS[character];
    this.isCursorInUse = false;
    if (cell && this.machine.status().screen === "language") this.typist.press(cell);
    else this.typist.type(character);
  }

  private stepBattery(step: number): void {
    const level = BATTERY_VOLTS.indexOf(this.machine.battery) + step;
    if (level in BATTERY_VOLTS) this.machine.battery = BATTERY_VOLTS[level];
  }

  private togglePower(): void {
    if (this.machine.power === "off") this.machine.powerOn();
    else this.machine.powerOff();
  }
}
