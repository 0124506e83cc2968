// Whether a board can run the game, and the one change that makes it able to.

import { Memory } from "../hal/terms.js";
import type { BoardConsole } from "./board-console.js";
import { compareVersion, INSTALL_ESPRUINO, WANTED_VERSION } from "./espruino-version.js";
import { Failure } from "./failure.js";
import { STORAGE_BYTES } from "./image.js";

export interface RadioFlags {
  BLE: boolean;
  Wifi: boolean;
}

/** Gives its version of Espruino. Throws unless it is an ESP32 with our Storage. Changes nothing. */
export async function identifyBoard(board: BoardConsole): Promise<string> {
  const [name, version, storage] = await board.greet(
    "process.env.BOARD",
    "process.version",
    "process.env.STORAGE",
  );
  if (name !== "ESP32") {
    throw new Failure(
      "otherBoard",
      `This board is ${name}, not a classic ESP32. Check the port.`,
      name,
    );
  }
  if (Number(storage) !== STORAGE_BYTES) {
    const fault = Number(storage) < STORAGE_BYTES ? "too little room" : "an unknown flash layout";
    throw new Failure(
      "otherLayout",
      `This board has ${fault}: its Storage is ${storage} bytes, not ${STORAGE_BYTES}. ${INSTALL_ESPRUINO}`,
    );
  }
  return version;
}

export function requireVersion(version: string, allowsAny = false): void {
  if (allowsAny || compareVersion(version) === "wanted") return;
  throw new Failure(
    "otherVersion",
    `This board runs Espruino ${version}, and Boggle needs ${WANTED_VERSION}. ${INSTALL_ESPRUINO} ` +
      "To try it as it is, add --any-version.",
    version,
  );
}

/** Gives the board's JsVars, if they are enough. */
export async function requireMemory(board: BoardConsole): Promise<number> {
  const jsVars = await board.evaluate<number>("process.memory().total");
  if (jsVars >= Memory.LeastJsVars) return jsVars;
  throw new Failure(
    "littleMemory",
    `This board has too few JsVars, Espruino's variables: ${jsVars}, and Boggle needs ` +
      `${Memory.LeastJsVars}. ${INSTALL_ESPRUINO}`,
  );
}

export function readRadioFlags(board: BoardConsole): Promise<RadioFlags> {
  return board.evaluate("ESP32.getState()");
}

/** As the firmware does in hal/esp32/radios.ts, and in the same order: never both disabled. */
export async function turnBluetoothOff(
  board: BoardConsole,
  say: (message: string) => void,
): Promise<void> {
  if (!(await readRadioFlags(board)).Wifi) await board.reboot("ESP32.enableWifi(true)");
  const flags = await readRadioFlags(board);
  if (flags.BLE && flags.Wifi) {
    say("Turning Bluetooth off.");
    await board.reboot("ESP32.enableBLE(false)");
  }
  if (!(await readRadioFlags(board)).BLE) return;
  throw new Error("Bluetooth will not turn off. Write the image of boggle image --espruino.");
}
