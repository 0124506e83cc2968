import { tap } from "../cyd/finger.js";
import { linesOf } from "../cyd/lettering.js";
import type { Machine } from "../machine.js";
import { deal, dealNumber, enterWord, hold, press, set, shake, switchOn } from "../player.js";
import { plain } from "../replay/recording.js";
import { drawPanel } from "./draw-panel.js";
import { errorAtLine, type Action, type Step } from "./parse.js";
import { type Picture, screenshot } from "./picture.js";

type Print = (text: string) => void;
type SavePicture = (path: string, picture: Picture) => void;

function saveNowhere(): never {
  throw new Error("a screenshot needs the command line: boggle play --script FILE");
}

const STRETCH_SECONDS = 60;

function runOnConsole(machine: Machine, code: string, print: Print): void {
  let result: unknown;
  try {
    result = machine.evaluate(code);
  } catch (error) {
    // What the code threw belongs to its own realm, and need not be an Error at all.
    throw error instanceof Error ? error : new Error(`the console says: Uncaught ${String(error)}`);
  }
  if (result !== undefined) print(JSON.stringify(plain(result)));
}

function describeDisplay(machine: Machine): string {
  return machine.screen ? linesOf(machine.screen.texts).join("\n") : drawPanel(machine.panel());
}

function runAction(machine: Machine, action: Action, print: Print, save: SavePicture): void {
  switch (action.kind) {
    case "shake":
      return shake(machine);
    case "shaking":
      return machine.shake(action.seconds);
    case "tilt":
      return machine.tilt();
    case "knock":
      return machine.knock();
    case "deal":
      return deal(machine, action.grid);
    case "grid":
      return dealNumber(machine, action.number);
    case "set":
      return set(machine, action.name, action.value);
    case "press":
      return press(machine, action.key);
    case "hold":
      return hold(machine, action.key);
    case "down":
    case "up":
      return machine.setKey(action.key, action.kind === "down");
    case "touch":
      return machine.touch(action.point);
    case "tap":
      return tap(machine, action.label);
    case "screenshot":
      return save(action.path, screenshot(machine));
    case "word":
      return enterWord(machine, action.word);
    case "wait":
      return machine.advance(1000 * action.seconds);
    case "power":
      return action.isOn ? switchOn(machine) : machine.powerOff();
    case "battery":
      return void (machine.battery = action.volts);
    case "sensor":
      return machine.setAccelerometer(action.name);
    case "console":
      return runOnConsole(machine, action.code, print);
    case "show":
      return print(`${describeDisplay(machine)}\n`);
    case "status":
      return print(JSON.stringify(machine.status()));
  }
}

function inStretches(action: Action): Action[] {
  if (action.kind !== "wait") return [action];
  return Array.from({ length: Math.floor(action.seconds / STRETCH_SECONDS) + 1 }, (_, nth) => ({
    kind: "wait",
    seconds: Math.min(STRETCH_SECONDS, action.seconds - nth * STRETCH_SECONDS),
  }));
}

/** Yields after each step, and through a long wait. */
export function* scriptInStretches(
  machine: Machine,
  steps: Step[],
  print: Print,
  save: SavePicture = saveNowhere,
): Generator<void> {
  for (const step of steps) {
    try {
      for (const action of inStretches(step)) yield runAction(machine, action, print, save);
    } catch (error) {
      throw errorAtLine(step.line, error);
    }
  }
}

/** `print` gets what `show`, `status` and `console` give, without the last line end. */
export function runScript(machine: Machine, steps: Step[], print: Print): void {
  Array.from(scriptInStretches(machine, steps, print));
}
