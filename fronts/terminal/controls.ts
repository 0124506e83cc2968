// What each keystroke does. No control is a letter, or a mark that words are written with.

import { todaysNumber } from "../shared/days.js";
import { isInMenu, offeredLanguages, type DeviceView, viewOf } from "../shared/game.js";
import type { Point } from "../../sim/chips/xpt2046.js";
import { tapAt } from "../../sim/cyd/finger.js";
import type { GlassText } from "../../sim/cyd/lettering.js";
import type { Machine } from "../../sim/machine.js";
import { isRunning, move, press } from "../../sim/player.js";
import type { Typist } from "../shared/typist.js";
import { nearestText, pointAt, textBeside } from "./glass.js";
import { type Arrow, ESCAPE, type Keystroke } from "./input.js";
import { cellAt } from "./leds.js";

/** Low enough to brown the device out. */
export const FLAT_VOLTS = 2.7;
/** Null is USB with no cell. */
const BATTERY_VOLTS = [FLAT_VOLTS, 3.2, 3.5, 3.7, 3.9, 4.2, null];

const STEPS: Record<Arrow, [rows: number, columns: number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export class Controls {
  private cell = 0;
  private isCursorInUse = false;
  /** On a touch board, the text nearest to it is chosen. Null until an arrow is pressed. */
  glassCursor: Point | null = null;

  constructor(
    private readonly machine: Machine,
    private readonly typist: Typist,
  ) {}

  /** Null while it is hidden: it would only distract someone who spells. */
  cursorIn(view: DeviceView): number | null {
    return isInMenu(view) || this.isCursorInUse ? (view.selectedKey ?? this.cell) : null;
  }

  handle(keystroke: Keystroke): void {
    if ("character" in keystroke) return this.handleCharacter(keystroke.character);
    if ("arrow" in keystroke) return this.typist.schedule(() => this.moveCursor(keystroke.arrow));
    if (this.machine.screen)
      return this.tapGlass(pointAt(keystroke.click.column, keystroke.click.row));
    const cell = cellAt(keystroke.click.column, keystroke.click.row);
    if (cell !== null) this.typist.press(cell);
  }

  private tapGlass(point?: Point | null): void {
    if (point) this.typist.schedule(() => tapAt(this.machine, { x: point.x, y: point.y }));
  }

  private moveOnGlass(texts: GlassText[], arrow: Arrow): void {
    const from = this.glassCursor && nearestText(texts, this.glassCursor);
    const firstButton = texts.find(({ kind }) => kind !== "plain");
    this.glassCursor = (from ? (textBeside(texts, from, arrow) ?? from) : firstButton) ?? null;
  }

  private handleCharacter(character: string): void {
    const { typist } = this;
    switch (character) {
      case "\t":
        return typist.shake(() => this.turnMenuPage());
      case "*":
        return typist.schedule(() =>
          this.whenAwake(() => move(this.machine, "lay", todaysNumber())),
        );
      case "+":
        return typist.schedule(() => this.whenAwake(() => move(this.machine, "keep-looking")));
      case " ":
        return typist.schedule(() => typist.press(typist.isInWord ? "enter" : "start"));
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

  /** In the menu the selection goes along, so that arrows and Enter are all it takes. */
  private moveCursor(arrow: Arrow): void {
    if (this.machine.screen) return this.moveOnGlass(this.machine.screen.texts, arrow);
    const [rows, columns] = STEPS[arrow];
    const view = viewOf(this.machine);
    const from = view.selectedKey ?? this.cell;
    const ahead = [1, 2, 3].map(
      (steps) => 4 * (((from >> 2) + steps * rows) & 3) + ((from + steps * columns) & 3),
    );
    // The menu's further pages have gaps.
    const to = ahead.find((cell) => !isInMenu(view) || view.keys?.[cell]);
    if (to === undefined) return;
    this.cell = to;
    this.isCursorInUse = !isInMenu(view);
    if (isInMenu(view)) this.typist.press(to);
  }

  /** The device turns the page only until a setting is selected, so the menu is opened afresh. */
  private turnMenuPage(): void {
    const { typist } = this;
    const { selectedKey, page } = viewOf(this.machine);
    this.cell = 0;
    if (selectedKey === null) return typist.press("enter");
    typist.press("back");
    typist.hold("enter");
    for (let turns = 0; turns <= (page ?? 0); turns++) typist.press("enter");
  }

  /** The device refuses a move that would cost a round. */
  private whenAwake(makeMove: () => void): void {
    const { machine } = this;
    if (machine.power === "asleep") press(machine, "start");
    if (isRunning(machine.status())) makeMove();
  }

  private pressAtCursor(): void {
    const { screen } = this.machine;
    if (screen)
      return this.tapGlass(this.glassCursor && nearestText(screen.texts, this.glassCursor));
    const view = viewOf(this.machine);
    this.isCursorInUse = !isInMenu(view);
    this.typist.press(view.selectedKey ?? this.cell);
  }

  private enter(): void {
    const view = viewOf(this.machine);
    this.typist.press(isInMenu(view) && view.selectedKey === null ? this.cell : "enter");
  }

  /** A new device's languages go by their numbers. */
  private type(character: string): void {
    const view = /\d/.test(character) ? viewOf(this.machine) : null;
    const language = view && offeredLanguages(view)[Number(character) - 1];
    this.isCursorInUse = false;
    this.glassCursor = null;
    if (language && view.keys) this.typist.press(view.keys.indexOf(language));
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
