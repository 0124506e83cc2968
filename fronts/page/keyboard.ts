// The keyboard. Space and Enter work whichever of the page's controls has the focus, and otherwise
// are START and ENTER. On the keypad, only Space presses the cube. Letters always reach the game,
// unless a text field or a question is there to take them. In Tiles, they spell and enter words.

import { BUTTONS, type Button } from "../../sim/chips/buttons.js";
import { byId, focusDevice } from "../shared/dom.js";
import type { Actions } from "./actions.js";
import type { Session } from "./session.js";
import type { Speller } from "./speller.js";
import { showsTiles } from "./view.js";

const BUTTON_OF_KEY: Partial<Record<string, Button>> = {
  " ": "start",
  Enter: "enter",
  Backspace: "back",
};
const ARROW_STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** Each clicks the page's button of that id. */
const SHORTCUTS: Partial<Record<string, string>> = {
  ".": "shake",
  "*": "today",
  "/": "hold-start",
  "=": "hold-enter",
};

const targetOf = (event: Event): HTMLElement => event.target as HTMLElement;

const TEXT_FIELD = "input:not([type])";

const isForAForm = (event: Event): boolean =>
  targetOf(event).closest(`${TEXT_FIELD}, dialog`) !== null;

/** The controls that each key works. */
const WORKED_BY: Partial<Record<string, string>> = {
  " ": "button, summary, select, [type=checkbox]",
  Enter: "button:not(#keypad *), summary, select, a",
};

function buttonFor(event: KeyboardEvent): Button | undefined {
  const [target, controls] = [targetOf(event), WORKED_BY[event.key]];
  if (!controls || !target.matches(controls)) return BUTTON_OF_KEY[event.key];
  return BUTTONS.find((button) => button === target.id);
}

/** The keypad is one stop for Tab, as is the tray, and the arrows move within it. */
function moveWithin(id: string, [rows, columns]: [number, number]): void {
  const keys = [...byId(id).querySelectorAll("button")];
  const from = keys.findIndex((key) => key.tabIndex === 0);
  const next = 4 * (((from >> 2) + rows) & 3) + ((from + columns) & 3);
  const to = keys[from] === document.activeElement ? next : from;
  keys[from].tabIndex = -1;
  keys[to].tabIndex = 0;
  keys[to].focus();
}

/** False for a key that is the browser's. */
function handleInTiles(event: KeyboardEvent, speller: Speller, actions: Actions): boolean {
  const { key, repeat } = event;
  const [target, step] = [targetOf(event), ARROW_STEPS[key]];
  const isOnControl = target.matches(WORKED_BY[key] ?? ":not(*)");
  const isEnter = key === "Enter" && target.matches("#tray *");
  if (isOnControl && !isEnter) return false;
  if (key === "*" && !repeat) actions.run("today");
  else if (key === "/" && !repeat) actions.interrupt();
  else if (
    key === " " &&
    !(speller.grid && speller.word) &&
    byId("tile-actions").querySelector(".primary")
  ) {
    if (!repeat) byId("tile-actions").querySelector("button")?.click();
  } else if (!speller.grid) return false;
  else if (step && target.matches("body, #tiles, #tray *")) moveWithin("tray", step);
  else if (key === " " || key === "Enter") speller.submit();
  else if (key === "Backspace") speller.erase();
  else if (/^\p{L}$/u.test(key)) {
    focusDevice();
    speller.type(key);
  } else return false;
  return true;
}

export function connectKeyboard(session: Session, speller: Speller, actions: Actions): void {
  /** By `event.key`: the focus may have moved by the time a key comes up. */
  const buttonsDown = new Map<string, Button>();

  function release(key: string): void {
    const button = buttonsDown.get(key);
    buttonsDown.delete(key);
    if (button) session.act((hands) => hands.buttonUp(button));
  }

  function type(text: string): void {
    focusDevice();
    if (showsTiles()) speller.type(text);
    else session.act(({ typist }) => typist.type(text));
  }

  /** False for a key that is the browser's. */
  function handle(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const button = buttonFor(event);
    const step = ARROW_STEPS[key];
    const shortcut = SHORTCUTS[key];
    if (button) {
      buttonsDown.set(key, button);
      if (!repeat) session.act((hands) => hands.buttonDown(button, key === " "));
    } else if (step && targetOf(event).matches("body, #device, #device *"))
      moveWithin("keypad", step);
    else if (shortcut) {
      focusDevice();
      if (!repeat) byId(shortcut).click();
    } else if (/^[\p{L}\d]$/u.test(key)) type(key);
    else return false;
    return true;
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !targetOf(event).closest("dialog")) {
      if (showsTiles()) speller.trace([]);
      return focusDevice();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || isForAForm(event)) return;
    if (showsTiles() ? handleInTiles(event, speller, actions) : handle(event))
      event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    // Some browsers would click the focused button as well.
    if (buttonsDown.has(event.key)) event.preventDefault();
    release(event.key);
  });
  addEventListener("blur", () => [...buttonsDown.keys()].forEach(release));
  addEventListener("paste", (event) => {
    if (!isForAForm(event)) type(event.clipboardData?.getData("text") ?? "");
  });
}
