// Scripts: one step a line. The whole text is parsed before any of it runs.

import { parseGridNumber } from "../../host/calendar.js";
import { parseGrid } from "../../host/grid.js";
import { foldSpelling } from "../../dict-build/word-list/spelling.js";
import type { Grid } from "../../firmware/core/grid.js";
import type { AccelerometerName } from "../chips/accelerometer.js";
import { BUTTONS } from "../chips/buttons.js";
import { TFT_HEIGHT, TFT_WIDTH } from "../chips/tft.js";
import type { Point } from "../chips/xpt2046.js";
import type { Key } from "../machine.js";

export type Action =
  | { kind: "shake" | "tilt" | "knock" | "show" | "status" }
  | { kind: "press" | "hold" | "down" | "up"; key: Key }
  | { kind: "touch"; point: Point | null }
  | { kind: "tap"; label: string }
  | { kind: "screenshot"; path: string }
  | { kind: "wait" | "shaking"; seconds: number }
  | { kind: "deal"; grid: Grid }
  | { kind: "grid"; number: number }
  | { kind: "set"; name: string; value: string }
  | { kind: "word"; word: string }
  | { kind: "power"; isOn: boolean }
  | { kind: "battery"; volts: number | null }
  | { kind: "sensor"; name: AccelerometerName | null }
  | { kind: "console"; code: string };

export type Step = Action & { line: number };

const LONGEST_WAIT_SECONDS = 7 * 24 * 3600;
const HIGHEST_VOLTS = 5;
const LONGEST_QUOTE = 40;

export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

export function errorAtLine(line: number, cause: unknown): Error {
  return new Error(`Script line ${line}: ${(cause as Error).message}`, { cause });
}

function refuse(text: string, expected: string): never {
  throw new Error(`expected ${expected}, but found ${text ? quoted(text) : "nothing"}.`);
}

function oneOf<Value>(text: string, choices: Record<string, Value>): Value {
  const name = text.toLowerCase();
  if (Object.hasOwn(choices, name)) return choices[name];
  return refuse(text, Object.keys(choices).join(" or "));
}

function amount(text: string, most: number, expected: string): number {
  const isValid = /^(\d+(\.\d*)?|\.\d+)$/.test(text) && Number(text) <= most;
  return isValid ? Number(text) : refuse(text, expected);
}

function seconds(text: string): number {
  return amount(text, LONGEST_WAIT_SECONDS, `seconds from 0 to ${LONGEST_WAIT_SECONDS}`);
}

function cell(text: string): number {
  const match = /^([1-4])\s+([1-4])$/.exec(text) ?? refuse(text, "a row and a column, each 1 to 4");
  return 4 * (Number(match[1]) - 1) + Number(match[2]) - 1;
}

function key(text: string): Key {
  const [name, rest] = splitFirstWord(text);
  if (name === "key") return cell(rest);
  const button = BUTTONS.find((known) => known === text.toLowerCase());
  return button ?? refuse(text, "start, enter, back or key ROW COLUMN");
}

function point(text: string): Point | null {
  if (/^none$/i.test(text)) return null;
  const [x, y] = /^(\d+)\s+(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (x < TFT_WIDTH && y < TFT_HEIGHT) return { x, y };
  return refuse(text, `an x below ${TFT_WIDTH} and a y below ${TFT_HEIGHT}, or none`);
}

/** Its accents stay, since the language in use says which of them make letters. */
function word(text: string): string {
  const isWord = /^[a-z]+$/.test(foldSpelling(text));
  return isWord ? text.toLowerCase().normalize("NFC") : refuse(text, "one word, all letters");
}

/** The device knows which settings there are, and judges these when the step runs. */
function setting(text: string): Action {
  const match = /^([\w-]+)\s+([\w-]+)$/.exec(text.toLowerCase());
  const [, name, value] = match ?? refuse(text, "a setting's name and its value");
  return { kind: "set", name, value };
}

function bare(kind: "shake" | "tilt" | "knock" | "show" | "status"): (rest: string) => Action {
  return (rest) => (rest ? refuse(rest, `nothing after ${kind}`) : { kind });
}

const STEPS: Record<string, (rest: string) => Action> = {
  shake: bare("shake"),
  deal: (rest) => ({ kind: "deal", grid: parseGrid(rest) }),
  grid: (rest) => ({ kind: "grid", number: parseGridNumber(rest) }),
  set: setting,
  press: (rest) => ({ kind: "press", key: key(rest) }),
  hold: (rest) => ({ kind: "hold", key: key(rest) }),
  key: (rest) => ({ kind: "press", key: cell(rest) }),
  word: (rest) => ({ kind: "word", word: word(rest) }),
  wait: (rest) => ({ kind: "wait", seconds: seconds(rest) }),
  power: (rest) => ({ kind: "power", isOn: oneOf(rest, { on: true, off: false }) }),
  show: bare("show"),
  status: bare("status"),
  battery: (rest) => ({
    kind: "battery",
    volts: /^none$/i.test(rest)
      ? null
      : amount(rest, HIGHEST_VOLTS, `0 to ${HIGHEST_VOLTS} volts, or none`),
  }),
  sensor: (rest) => ({
    kind: "sensor",
    name: oneOf<AccelerometerName | null>(rest, {
      lis3dh: "LIS3DH",
      "mpu-6050": "MPU-6050",
      none: null,
    }),
  }),
  tilt: bare("tilt"),
  knock: bare("knock"),
  console: (rest) => ({ kind: "console", code: rest || refuse(rest, "a line of JavaScript") }),
  down: (rest) => ({ kind: "down", key: key(rest) }),
  up: (rest) => ({ kind: "up", key: key(rest) }),
  shaking: (rest) => ({ kind: "shaking", seconds: seconds(rest) }),
  touch: (rest) => ({ kind: "touch", point: point(rest) }),
  tap: (rest) => ({ kind: "tap", label: rest || refuse(rest, "the text of a button") }),
  screenshot: (rest) => ({ kind: "screenshot", path: rest || refuse(rest, "a file's name") }),
};

function splitFirstWord(text: string): [word: string, rest: string] {
  const [first] = text.split(/\s/, 1);
  return [first.toLowerCase(), text.slice(first.length).trim()];
}

function parseAction(text: string): Action {
  const [verb, rest] = splitFirstWord(text);
  if (Object.hasOwn(STEPS, verb)) return STEPS[verb](rest);
  throw new Error(
    `there is no step ${quoted(verb)}. Use one of: ${Object.keys(STEPS).join(", ")}.`,
  );
}

export function parseScript(source: string): Step[] {
  return source.split(/\r\n?|\n/).flatMap((raw, index) => {
    const text = raw.split("#", 1)[0].trim();
    try {
      return text ? [{ ...parseAction(text), line: index + 1 }] : [];
    } catch (error) {
      throw errorAtLine(index + 1, error);
    }
  });
}
