// Copying the saves from a board and onto it, through its console.

import { RestoreFlag, SaveArea } from "../hal/terms.js";
import { journalVersionOf, SAVES_BYTES } from "./backup.js";
import type { BoardConsole } from "./board-console.js";
import { identifyBoard } from "./board-fitness.js";
import { whileStopped } from "./board-storage.js";
import { ConsoleFlash } from "./console-flash.js";
import { Failure } from "./failure.js";
import { regionOf } from "./flash-chip.js";
import { awaitStart } from "./running-game.js";
import { bytesOf } from "./storage-file.js";

const START_CODE = 'require("Storage").read("start")';

/** The board restarts, so a round that was running comes back paused. */
export async function readBoardSaves(board: BoardConsole): Promise<Uint8Array> {
  await identifyBoard(board);
  const saves = await whileStopped(board, async () => {
    const bytes = await new ConsoleFlash(board).read(SaveArea.Address, SAVES_BYTES);
    if (journalVersionOf(bytes)) return bytes;
    throw new Failure("noSaves", "The board has no saves yet, so there is nothing to back up.");
  });
  await board.reboot("E.reboot()");
  return saves;
}

const oldGame = (): Failure =>
  new Failure(
    "oldGame",
    "The game on the board is too old for this backup. Its saves were not changed. " +
      "Run boggle flash, and then restore again.",
  );

/** Throws unless the board's game can take a restore. Tells whether that would replace any saves. */
export async function prepareRestore(board: BoardConsole): Promise<boolean> {
  await identifyBoard(board);
  await awaitStart(board);
  const canFinish = `(${START_CODE}||"").indexOf("${RestoreFlag.Raised}")>=0`;
  if (!(await board.evaluate<boolean>(canFinish))) throw oldGame();
  return !(await new ConsoleFlash(board).holds(regionOf(SaveArea.Address, [], SAVES_BYTES)));
}

/**
 * Call `prepareRestore` first. The saves go to the trial's pages, where the board's own game
 * tries them. Once the flag is raised, any start of the board completes the restore.
 */
export async function restoreBoardSaves(board: BoardConsole, saves: Uint8Array): Promise<void> {
  const flash = new ConsoleFlash(board);
  const staged = { address: SaveArea.TrialAddress, data: saves };
  await whileStopped(board, () => flash.write(staged));
  await board.reboot("E.reboot()");
  await awaitStart(board);
  await board.reboot("boggle.trial().restart(true)");
  const { saving } = await awaitStart(board);

  await whileStopped(board, async () => {
    if (!saving) throw oldGame();
    // The trial may have saved something.
    await flash.write(staged);
    await flash.write(regionOf(RestoreFlag.Address, bytesOf(RestoreFlag.Raised)));
    // Now and not at the restart, so that the copy can be verified before the game adds to it.
    await board.evaluate(`eval(${START_CODE})`);
    await flash.verify({ address: SaveArea.Address, data: saves });
  });
  await board.reboot("E.reboot()");
  await awaitStart(board);
}
