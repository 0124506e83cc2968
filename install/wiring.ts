// A builder's wiring file: a partial board description in JSON, laid over the default one.

import { type JSONVisitor, parse, printParseErrorCode, visit } from "jsonc-parser";
import { z } from "zod";
import { crc32 } from "../host/crc32.js";
import { readUserFile } from "../host/files.js";
import { decodeNamed } from "../host/text.js";
import { type Wiring, DEFAULT_WIRING, MODULE_PLACES } from "../hal/led/wiring.js";
import { pinProblems } from "./pin-rules.js";
import { bytesOf } from "./storage-file.js";

const LIMIT_BYTES = 65_536;
const JSON_OPTIONS = { allowTrailingComma: true };
const CELL_COUNT = DEFAULT_WIRING.keyOrder.length;

function partialObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{ -readonly [Key in keyof Shape]: z.ZodOptional<Shape[Key]> }, z.core.$strict> {
  const known = Object.keys(shape).join(", ");
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? `unknown key ${issue.keys.map((key) => `"${key}"`).join(", ")}. The keys are ${known}`
      : `must be an object, in { }, with any of ${known}`;
  return z.strictObject(shape, { error }).partial();
}

function numberBetween(low: number, high: number, meaning: string): z.ZodNumber {
  return z.number(`must be a number from ${low} to ${high}: ${meaning}`).min(low).max(high);
}

const gpio = z.int("must be a GPIO number without quotes, such as 18 for D18");
const fourGpios = z.tuple([gpio, gpio, gpio, gpio], "must be a list of 4 GPIO numbers");
const flag = z.boolean("must be true or false, without quotes");
const cell = z
  .int(`must be a cell number from 0 to ${CELL_COUNT - 1}`)
  .min(0)
  .lt(CELL_COUNT);

const wiringSchema = partialObject({
  pins: partialObject({
    displayClock: gpio,
    displayData: gpio,
    displayLoad: gpio,
    displayPower: gpio,
    sensorData: gpio,
    sensorClock: gpio,
    sensorInterrupt: gpio,
    start: gpio,
    enter: gpio,
    back: gpio,
    keyRows: fourGpios,
    keyColumns: fourGpios,
    piezo: gpio,
    battery: gpio,
  }),
  keyOrder: z.array(cell, `must be a list of all ${CELL_COUNT} cells`).length(CELL_COUNT),
  modules: z
    .array(
      partialObject({
        place: z.enum(MODULE_PLACES, `must be one of ${MODULE_PLACES.join(", ")}`),
        reversed: flag,
        mirrored: flag,
        rotation: z.literal([0, 90, 180, 270], "must be 0, 90, 180 or 270"),
      }),
      `must be a list of up to ${MODULE_PLACES.length} modules, in the order of the chain`,
    )
    .max(MODULE_PLACES.length),
  batteryCalibration: numberBetween(0.7, 1.4, "true volts divided by volts read").nullable(),
  shakeThresholdG: numberBetween(0.25, 3, "the swing of a shake, in g"),
});

/** What the text gets wrong as JSON, comments and last commas aside, and the keys that it repeats. */
function syntaxProblems(text: string): string[] {
  const errors: string[] = [];
  const repeats: string[] = [];
  const openObjects: Set<string>[] = [];
  const visitor: JSONVisitor = {
    onObjectBegin: () => void openObjects.unshift(new Set()),
    onObjectEnd: () => void openObjects.shift(),
    // The parser would silently keep only the last of two pasted `pins` blocks.
    onObjectProperty(key) {
      if (openObjects[0].has(key)) repeats.push(`${key}: given twice. Merge the two.`);
      openObjects[0].add(key);
    },
    onError(code, _offset, _length, line, column) {
      const cause = printParseErrorCode(code)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase();
      errors.push(`${cause} at line ${line + 1}, column ${column + 1}`);
    },
  };
  visit(text, visitor, JSON_OPTIONS);
  if (!errors.length) return repeats;
  return [
    `It is not JSON: ${text.trim() ? errors[0] : "the file is empty"}.`,
    'Use straight double quotes, and a comma between items: {"pins": {"piezo": 12, "back": 39}}',
  ];
}

function permutationProblems<T>(key: string, given: T[], all: readonly T[]): string[] {
  const missing = all.filter((item) => !given.includes(item));
  if (!missing.length) return [];
  const repeated = new Set(given.filter((item, index) => given.indexOf(item) < index));
  return [
    `${key}: each must appear once. Repeated: ${[...repeated].join(", ")}. Missing: ${missing.join(", ")}.`,
  ];
}

/** The board that a wiring file's text describes. `source` names the file in errors. */
export function parseWiring(text: string, source: string): Wiring {
  const refusal = (problems: string[]): Error =>
    new Error([`Cannot use the wiring in ${source}:`, ...problems].join("\n  "));

  const malformed = syntaxProblems(text);
  if (malformed.length) throw refusal(malformed);
  const { data: given, error } = wiringSchema.safeParse(parse(text, [], JSON_OPTIONS));
  if (error) {
    throw refusal(
      error.issues.map(
        ({ path, message }) => `${z.core.toDotPath(path) || "top level"}: ${message}.`,
      ),
    );
  }

  const defaults = structuredClone(DEFAULT_WIRING);
  const wiring: Wiring = {
    ...defaults,
    ...given,
    pins: { ...defaults.pins, ...given.pins },
    modules: defaults.modules.map((module, index) => ({ ...module, ...given.modules?.[index] })),
  };
  const places = wiring.modules.map(({ place }) => place);
  const problems = [
    ...pinProblems(wiring.pins),
    ...permutationProblems("keyOrder", wiring.keyOrder, defaults.keyOrder),
    ...permutationProblems("modules[].place", places, MODULE_PLACES),
  ];
  if (problems.length) throw refusal(problems);
  return wiring;
}

/** The default board, overridden by the wiring file if there is one. */
export function readWiring(path?: string): Wiring {
  if (path === undefined) return structuredClone(DEFAULT_WIRING);
  return parseWiring(decodeNamed(readUserFile(path, "a wiring file", LIMIT_BYTES), path), path);
}

/** As `readWiring`, and a file is marked as one even if it changes nothing. */
export function wiringToInstall(path?: string): Wiring {
  const wiring = readWiring(path);
  if (path === undefined) return wiring;
  return { ...wiring, wiringId: crc32(bytesOf(JSON.stringify(wiring))).toString(16) };
}
