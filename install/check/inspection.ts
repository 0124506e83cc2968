// The parts of the check that only look.

import { openPacked } from "../../dict-build/packed.js";
import type { Status } from "../../firmware/console/api.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import type { Language } from "../../firmware/core/language.js";
import { SaveArea } from "../../hal/terms.js";
import { crc32 } from "../../host/crc32.js";
import type { BoardConsole } from "../board-console.js";
import { readRadioFlags } from "../board-fitness.js";
import { filesOnConsole } from "../console-flash.js";
import { Failure } from "../failure.js";
import { MANIFEST_NAME } from "../storage.js";
import type { StepResult } from "./findings.js";

/** The CRC-32 of each installed file, by name. */
export type Manifest = Record<string, number>;

export async function readManifest(board: BoardConsole): Promise<Manifest> {
  const manifest = await board.evaluate<Manifest | null>(
    `require("Storage").readJSON("${MANIFEST_NAME}",true)`,
  );
  if (!manifest)
    throw new Failure(
      "notInstalled",
      "The game is not installed, or not completely. Run boggle flash.",
    );
  return manifest;
}

export async function inspectFiles(board: BoardConsole, manifest: Manifest): Promise<StepResult> {
  const names = Object.keys(manifest);
  // Two dictionaries together could outlast the watchdog.
  const crcs = await board.evaluate<number[]>(
    `${JSON.stringify(names)}.map(function(name){E.kickWatchdog();return E.CRC32(require("Storage").read(name)||"")})`,
  );
  const damaged = names.filter((name, nth) => crcs[nth] !== manifest[name]).join(", ");
  if (damaged) {
    throw new Failure("damagedFiles", `${damaged} damaged or missing. Run boggle flash.`, damaged);
  }
  return `${names.length} match the manifest, kernel ${manifest.kernel?.toString(16).padStart(8, "0")}`;
}

export async function inspectRadios(board: BoardConsole): Promise<StepResult> {
  const { BLE } = await readRadioFlags(board);
  const mode = await board.evaluate<string>(`require("Wifi").getStatus().mode`);
  // Espruino cannot be asked about telnet, but its port can be listened on only while it is closed.
  const hasTelnet = await board.evaluate<boolean>(
    `(function(server){try{server.listen(23);server.close()}catch(e){return true}return false})` +
      `(require("net").createServer(function(){}))`,
  );
  const open = [
    BLE && "Bluetooth is on",
    mode !== "NULL" && `Wi-Fi is in mode ${mode}`,
    hasTelnet && "telnet is open",
  ];
  if (open.some(Boolean))
    throw new Failure("openRadios", `${open.filter(Boolean).join(", ")}. Run boggle flash.`);
  return "Bluetooth off, no Wi-Fi network, no telnet";
}

export function inspectSolver({ solver }: Status): StepResult {
  if (solver === "native") return "native: its machine code gave the known answer";
  return { note: 'interpreted, and so slow. boggle.solver("native") tries the machine code again' };
}

export function inspectSensor({ accelerometer }: Status): StepResult {
  return accelerometer ?? { note: "none answers, so a button rolls instead" };
}

export function inspectBattery({ batteryVolts }: Status): StepResult {
  return batteryVolts ? `${batteryVolts.toFixed(2)} V` : { note: "no cell" };
}

/** Of the owner's saves, whatever the firmware is using. */
export function readSaveCrcs(board: BoardConsole): Promise<number[]> {
  const pages = Array.from(
    { length: SaveArea.Pages },
    (_, page) => SaveArea.Address + page * SaveArea.PageBytes,
  );
  return board.evaluate(
    `[${pages.join()}].map(function(page){return E.CRC32(require("Flash").read(${SaveArea.PageBytes},page))})`,
  );
}

/** The very words that the board plays with: read from it, unless they are the shipped ones. */
export async function dictionaryOnBoard(
  board: BoardConsole,
  language: Language,
  manifest: Manifest,
  shipped: Uint8Array | undefined,
  say: (message: string) => void,
): Promise<Dictionary> {
  const name = `${language}.dict`;
  if (shipped && crc32(shipped) === manifest[name]) return openPacked(shipped, name);
  say(`Reading ${name} from the board, since it is not the shipped one.`);
  const bytes = (await filesOnConsole(board)(name)) ?? new Uint8Array();
  try {
    return openPacked(bytes, name);
  } catch {
    throw new Failure("damagedFiles", `${name} damaged or missing. Run boggle flash.`, name);
  }
}
