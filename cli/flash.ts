// `boggle flash`: install over the Espruino console.

import { SingleBar } from "cli-progress";
import { BoardConsole } from "../install/board-console.js";
import {
  filesOf,
  type InstallOptions,
  readWishes,
  refuseNeedlessWiring,
} from "../install/choose-files.js";
import { type Choice, choose, type Holdings } from "../install/holdings.js";
import { type InstallListener, startGame } from "../install/installer.js";
import { likelyPorts, portNamed } from "../install/port.js";
import type { StorageFile } from "../install/storage-file.js";
import { update } from "../install/update.js";
import { printable } from "../host/printable.js";
import { say } from "./dialogue.js";

export interface FlashOptions extends InstallOptions {
  port?: string;
  anyVersion?: boolean;
}

const FIRMWARES = { led: "the LED handheld's firmware", cyd: "the touch board's firmware" };

function announce({ boardName, languages, kept, droppedDictionaries }: Choice): void {
  const own = (language: string): string => `its own dictionary (${language})`;
  const keeping = [
    kept.boardName && boardName && FIRMWARES[boardName],
    kept.languages && `its languages (${languages.join(", ")})`,
    ...kept.dictionaries.map(own),
    kept.wiring && "its wiring",
  ].filter((part) => typeof part === "string");
  const list = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);
  if (keeping.length) say(`Keeping what the board has: ${list(keeping)}.`);
  if (droppedDictionaries.length) say(`Removing ${list(droppedDictionaries.map(own))}, as asked.`);
  if (!boardName) say(`Installing ${FIRMWARES.led}. For a touch board, give --board cyd.`);
}

/** Until it has an estimate, the bar passes a string. */
function minutesAndSeconds(seconds: number): string {
  if (!Number.isFinite(seconds)) return "-:--";
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Always fails in the end, so that no script takes a listing for an install. */
async function listPorts(): Promise<never> {
  const ports = await likelyPorts();
  for (const { path, description = "" } of ports) {
    process.stdout.write(`${printable(`${path}  ${description}`.trim())}\n`);
  }
  throw new Error(
    ports.length
      ? `Nothing was installed. Choose one of these ports: boggle flash --port ${ports[0].path}`
      : "No USB serial port found. Plug the board in with a data cable, or name a port with --port.",
  );
}

export async function runFlash(options: FlashOptions): Promise<void> {
  if (options.port === undefined) return listPorts();
  const wishes = readWishes(options);
  function filesFor(holdings: Holdings): StorageFile[] {
    const choice = choose(holdings, wishes);
    refuseNeedlessWiring({ ...options, board: choice.boardName });
    const files = filesOf(choice);
    announce(choice);
    return files;
  }
  const bar = new SingleBar({
    format: "[{bar}] {percentage}% of {total} bytes, {eta_formatted} left",
    formatTime: minutesAndSeconds,
    barsize: 30,
    etaBuffer: 50,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  const listener: InstallListener = {
    onMessage: say,
    onProgress: (sent, total) => (sent ? bar.update(sent) : bar.start(total, 0)),
  };
  const board = await BoardConsole.open(portNamed(options.port));
  try {
    const { files, sentBytes } = await update(board, filesFor, listener, options.anyVersion);
    bar.stop();
    say("Starting the game.");
    await startGame(board);
    const outcome = sentBytes
      ? `Installed: ${sentBytes.toLocaleString("en")} bytes sent`
      : "Already up to date";
    process.stdout.write(`${outcome}, ${files.length} files verified. The game has started.\n`);
  } finally {
    bar.stop();
    board.close();
  }
}
