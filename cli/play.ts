// `boggle play`: builds the simulated device and hands it to a script, a terminal or a browser.

import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { PNG } from "pngjs";
import { shippedDictionary } from "../dict-build/shipped.js";
import type { BoardName } from "../hal/board-names.js";
import { refuseNeedlessWiring } from "../install/choose-files.js";
import { systemFiles } from "../install/storage.js";
import { readWiring } from "../install/wiring.js";
import { readySetUp } from "../sim/cyd/calibrated.js";
import type { DeviceSetup } from "../fronts/shared/device-setup.js";
import type { Machine } from "../sim/machine.js";
import { createMachine } from "../sim/node/create-machine.js";
import { chooseLanguage, deal, dealNumber, switchOn } from "../sim/player.js";
import { parseScript, type Step } from "../sim/script/parse.js";
import type { Picture } from "../sim/script/picture.js";
import { scriptInStretches } from "../sim/script/run.js";
import { chooseDictionary, type DictionaryOptions } from "../dict-build/dictionary-file.js";
import { readUserFile, writeUserFile } from "../host/files.js";
import { printable } from "../host/printable.js";
import { decodeNamed } from "../host/text.js";
import { gridOrNumber, readStandardInput, wholeNumber } from "./arguments.js";
import { requireConsent, shippedDictionaryFiles } from "./losses.js";
import { parsePhonesAddress, type PhonesAddress, PhonesPort } from "./phones.js";
import { type ClaimedSaves, claimSaves, defaultSavesPath, keepSaves } from "./saves.js";

export interface PlayOptions extends DictionaryOptions {
  web?: boolean;
  port?: string;
  phones?: string;
  seed?: string;
  grid?: string;
  saves?: string;
  wiring?: string;
  board?: BoardName;
  script?: string;
  discard?: boolean;
}

const SEED_LIMIT = 2 ** 32;
const PORT_LIMIT = 2 ** 16;
const SCRIPT_LIMIT_BYTES = 16_000_000;

function checkFront({ web, port, phones, saves, script, discard }: PlayOptions): void {
  if (web && script !== undefined) throw new Error("Give --web or --script, not both.");
  if (phones !== undefined && script !== undefined) {
    throw new Error("A script runs in virtual time, too fast for phones. Leave out --phones.");
  }
  if (web && saves !== undefined) {
    throw new Error("With --web the browser keeps the saves. Leave out --saves.");
  }
  if (web && discard)
    throw new Error("With --web the page asks before it ends a game. Leave out --discard.");
  if (!web && port !== undefined) throw new Error("--port is the port for --web. Add --web.");
  if (!web && script === undefined && !(process.stdin.isTTY && process.stdout.isTTY)) {
    throw new Error("No terminal is attached. Use --script FILE (- for standard input), or --web.");
  }
}

async function readScript(path: string): Promise<Step[]> {
  if (path === "-") return parseScript(await readStandardInput("a script", SCRIPT_LIMIT_BYTES));
  return parseScript(decodeNamed(readUserFile(path, "a script", SCRIPT_LIMIT_BYTES), path));
}

async function describeDevice(options: PlayOptions): Promise<DeviceSetup> {
  const seed = wholeNumber("--seed", options.seed, SEED_LIMIT);
  refuseNeedlessWiring(options);
  const device = { wiring: readWiring(options.wiring), boardName: options.board, seed };
  const system = systemFiles(device.wiring, device.boardName);
  if (options.dict !== undefined) {
    const { bytes, dictionary } = await chooseDictionary(options);
    const { language } = dictionary;
    return { files: [{ name: `${language}.dict`, data: bytes }, ...system], ...device, language };
  }
  // Packed now, where progress can show.
  if (options.lang) shippedDictionary(options.lang);
  return { files: [...shippedDictionaryFiles(), ...system], ...device, language: options.lang };
}

async function openSaves(
  setup: DeviceSetup,
  { saves: path = defaultSavesPath(), script, discard }: PlayOptions,
): Promise<ClaimedSaves> {
  const saves = claimSaves(path);
  try {
    if (saves.bytes && !discard) await requireConsent(setup, saves.bytes, script === undefined);
    return saves;
  } catch (error) {
    saves.release();
    throw error;
  }
}

/** `close` writes the saves for the last time, which otherwise happens at exit. */
function startDevice(
  setup: DeviceSetup,
  saves?: ClaimedSaves,
): { machine: Machine; close?: () => void } {
  const { files, wiring, boardName, seed = randomInt(SEED_LIMIT), language } = setup;
  const machine = createMachine({
    files,
    wiring,
    boardName,
    seed,
    setUp: readySetUp(boardName),
    saves: saves?.bytes,
  });
  const close = saves && keepSaves(machine, saves);
  switchOn(machine);
  if (language) chooseLanguage(machine, language);
  if (typeof setup.grid === "number") dealNumber(machine, setup.grid);
  else if (setup.grid) deal(machine, setup.grid);
  return { machine, close };
}

function savePicture(path: string, { width, height, data }: Picture): void {
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(data) });
  writeUserFile(path, PNG.sync.write(png));
}

async function playScript(steps: Step[], setup: DeviceSetup, options: PlayOptions): Promise<void> {
  const saves = options.saves === undefined ? undefined : await openSaves(setup, options);
  const { machine, close } = startDevice(setup, saves);
  const printTo = (stream: NodeJS.WriteStream) => (text: string) =>
    void stream.write(`${printable(text)}\n`);
  machine.output.forEach(printTo(process.stderr));
  machine.on("console", printTo(process.stderr));
  try {
    if (machine.status().screen === "language") chooseLanguage(machine, "en");
    const run = scriptInStretches(machine, steps, printTo(process.stdout), savePicture);
    // Between stretches, Node can act on Ctrl-C, write the saves and renew their lock.
    while (!run.next().done) await setImmediate();
  } finally {
    close?.();
  }
}

async function playWithPhones(
  setup: DeviceSetup & { port?: number },
  options: PlayOptions,
  address: PhonesAddress,
): Promise<void> {
  const phones = new PhonesPort();
  await phones.listen(address);
  if (options.web) return (await import("./phones-web.js")).serveWebWithPhones(setup, phones);
  const { playInTerminalWithPhones } = await import("./phones-terminal.js");
  return playInTerminalWithPhones(
    startDevice(setup, await openSaves(setup, options)).machine,
    phones,
  );
}

export async function runPlay(options: PlayOptions): Promise<void> {
  checkFront(options);
  const port = wholeNumber("--port", options.port, PORT_LIMIT);
  const address = options.phones === undefined ? null : parsePhonesAddress(options.phones);
  const steps = options.script === undefined ? null : await readScript(options.script);
  const setup = {
    grid: options.grid === undefined ? undefined : gridOrNumber(options.grid),
    ...(await describeDevice(options)),
  };
  if (steps) return playScript(steps, setup, options);
  if (address) return playWithPhones({ ...setup, port }, options, address);
  if (options.web) {
    const { serveWeb } = await import("../fronts/site/server.js");
    return serveWeb({ ...setup, port });
  }
  const { playInTerminal } = await import("../fronts/terminal/front.js");
  return playInTerminal(startDevice(setup, await openSaves(setup, options)).machine);
}
