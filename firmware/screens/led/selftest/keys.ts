// The nineteen keys. Pressed in reading order, they also give away how they are wired.

import { drawStrip } from "../../../../hal/led/display.js";
import { isKeyDown } from "../../../../hal/device/keys.js";
import { CELL_COUNT } from "../../../core/grid.js";
import { after, cancelTimer, Input } from "../../../kernel/events.js";
import { drawNumbers } from "./pictures.js";
import { beep, fail, listen, pass, tell, wiring } from "./session.js";

/** A set of keys has a bit for each switch of the matrix, and then for each button. */
const enum Keys {
  Count = Input.Back + 1,
  Matrix = 0xffff,
  FirstRow = 0x000f,
  FirstColumn = 0x1111,
}

const enum Wait {
  /** For whoever started the test by holding BACK to let go. */
  ReleaseMs = 500,
  ReleaseTries = 10,
  /** A key that has not come by then is dead. */
  NextKeyMs = 10000,
}

const installedOrder = wiring.keyOrder;

/** For each key, the input that it gives as installed. Empty until all have been pressed. */
let inputOfKey: Input[] = [];

/** The key that was really pressed, once that is known. */
export function correctInput(input: Input): Input {
  const key = inputOfKey.indexOf(input);
  return key < 0 ? input : key;
}

/** For when the driver itself has the right wiring. */
export function stopCorrectingInputs(): void {
  inputOfKey = [];
}

function inputOfSwitch(index: number): Input {
  return index < CELL_COUNT ? installedOrder[index] : index;
}

function keyName(input: Input): string {
  return input < Input.Start
    ? "KEY " + (input + 1)
    : ["START", "ENTER", "BACK"][input - Input.Start];
}

function pinsOfSwitch(index: number): string {
  const pins = wiring.pins;
  return index < CELL_COUNT
    ? " (D" + pins.keyRows[index >> 2] + " to D" + pins.keyColumns[index & 3] + ")"
    : " (D" + [pins.start, pins.enter, pins.back][index - CELL_COUNT] + ")";
}

/** Blames a wire where all its keys have the problem. False if none has. */
function failKeys(hasProblem: (index: number) => boolean, problem: string): boolean {
  let faulty = 0;
  for (let index = 0; index < Keys.Count; index++) if (hasProblem(index)) faulty |= 1 << index;
  let blamed = 0;

  function blame(keys: number, label: string, name: string): void {
    if ((faulty & keys) !== keys || (blamed & keys) === keys) return;
    blamed |= keys;
    fail(label, name + problem);
  }

  blame(Keys.Matrix, "KEYPAD", "the whole keypad");
  for (let line = 0; line < 4; line++) {
    const rowPin = wiring.pins.keyRows[line];
    const columnPin = wiring.pins.keyColumns[line];
    blame(Keys.FirstRow << (4 * line), "ROW " + rowPin, "key row D" + rowPin);
    blame(Keys.FirstColumn << line, "COL " + columnPin, "key column D" + columnPin);
  }
  for (let index = 0; index < Keys.Count; index++) {
    const name = keyName(inputOfSwitch(index));
    blame(1 << index, name, name + pinsOfSwitch(index));
  }
  return faulty > 0;
}

export function checkNoKeyIsStuck(next: () => void): void {
  let tries = 0;
  function look(): void {
    let isAnyDown = false;
    for (let index = 0; index < Keys.Count; index++) isAnyDown = isAnyDown || isKeyDown(index);
    if (isAnyDown && ++tries < Wait.ReleaseTries) return after(Wait.ReleaseMs, look);
    if (isAnyDown) failKeys(isKeyDown, ": stuck down");
    else pass("keys: none stuck");
    next();
  }
  look();
}

function correctWiring(presses: Input[]): void {
  const pins = wiring.pins;
  inputOfKey = presses.filter((input) => input < Input.Start);
  wiring.keyOrder = installedOrder.map(correctInput);
  // START cannot be mistaken for the others: it alone is active high.
  if (presses.indexOf(Input.Enter) < presses.indexOf(Input.Back)) return;
  const enterPin = pins.back;
  pins.back = pins.enter;
  pins.enter = enterPin;
  inputOfKey.push(Input.Start, Input.Back, Input.Enter);
}

/** Starts at the next press. `next` learns whether every key worked. */
export function checkEachKey(onStart: () => void, next: (allWork: boolean) => void): void {
  const presses: Input[] = [];
  let pressedCells = 0;

  function giveUp(): void {
    failKeys((index) => presses.indexOf(inputOfSwitch(index)) < 0, ": no press seen");
    next(false);
  }

  tell("Press the 16 keys in reading order, then START, ENTER and BACK. Pass over dead ones.");
  listen((input) => {
    if (input >= Keys.Count) return;
    const isNew = presses.indexOf(input) < 0;
    beep(isNew);
    if (!isNew) return;
    if (!presses.length) onStart();
    presses.push(input);
    if (presses.length < Keys.Count) {
      pressedCells |= 1 << input;
      drawNumbers(pressedCells);
      drawStrip(keyName(presses.length));
      return after(Wait.NextKeyMs, giveUp);
    }
    cancelTimer();
    pass("keys: all 19");
    correctWiring(presses);
    next(true);
  });
}
