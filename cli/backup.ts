// `boggle backup` and `boggle restore`: the saves of a board or of the terminal, as one file.

import { readUserFile, writeUserFile } from "../host/files.js";
import { printable } from "../host/printable.js";
import { decodeText, NotText } from "../host/text.js";
import {
  type Backup,
  BadBackup,
  formatBackup,
  journalVersionOf,
  MOST_BACKUP_BYTES,
  parseBackup,
} from "../install/backup.js";
import { BoardConsole } from "../install/board-console.js";
import { prepareRestore, readBoardSaves, restoreBoardSaves } from "../install/board-saves.js";
import { portNamed } from "../install/port.js";
import { agrees, say } from "./dialogue.js";
import { refuseToOverwrite } from "./outputs.js";
import { claimSaves, defaultSavesPath, peekAtSaves } from "./saves.js";

/** With neither, the terminal's usual saves. */
interface Place {
  port?: string;
  saves?: string;
}

async function withBoard<Result>(
  port: string,
  work: (board: BoardConsole) => Promise<Result>,
): Promise<Result> {
  const board = await BoardConsole.open(portNamed(port));
  return work(board).finally(() => board.close());
}

function readTerminalSaves(path: string, output: string): Uint8Array {
  refuseToOverwrite(output, [path]);
  const saves = peekAtSaves(path);
  if (saves && journalVersionOf(saves)) return saves;
  throw new Error(
    `${path} holds no saves, so there is nothing to back up. Name a board with --port, or a file with --saves.`,
  );
}

export async function runBackup({
  port,
  saves,
  output,
}: Place & { output: string }): Promise<void> {
  const source = port ?? saves ?? defaultSavesPath();
  const bytes =
    port === undefined ? readTerminalSaves(source, output) : await withBoard(port, readBoardSaves);
  writeUserFile(output, formatBackup({ saves: bytes, browser: {} }));
  say(`Backed up the saves of ${source} to ${output}.`);
}

function readBackup(path: string): Backup {
  const bytes = readUserFile(path, "a backup", MOST_BACKUP_BYTES);
  try {
    return parseBackup(decodeText(bytes), path);
  } catch (error) {
    throw error instanceof NotText ? new BadBackup("noBackup", path) : error;
  }
}

export async function runRestore(
  file: string,
  { port, saves, discard }: Place & { discard?: boolean },
): Promise<void> {
  const backup = readBackup(file);
  const target = port ?? saves ?? defaultSavesPath();
  async function askToReplace(): Promise<void> {
    const question = `Replace the records, settings and any game in ${target} with those of ${file}? [y/N]`;
    if (discard || (await agrees(question))) return;
    throw new Error(
      "Nothing was changed. To replace the saves without being asked, add --discard.",
    );
  }

  if (port === undefined) {
    const { bytes, release } = claimSaves(target);
    try {
      if (bytes && journalVersionOf(bytes)) await askToReplace();
      writeUserFile(target, backup.saves);
    } finally {
      release();
    }
  } else {
    await withBoard(port, async (board) => {
      if (await prepareRestore(board)) await askToReplace();
      say("Restoring. If this is cut off, the board keeps its old saves or the new ones, whole.");
      await restoreBoardSaves(board, backup.saves);
    });
  }
  process.stdout.write(`${printable(`Restored ${file} to ${target}.`)}\n`);
}
