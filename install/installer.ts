// Installing over the console, in an order that is safe to cut off at any step.

import type { BoardConsole } from "./board-console.js";
import { identifyBoard, requireMemory, requireVersion, turnBluetoothOff } from "./board-fitness.js";
import { BoardStorage, inBatches } from "./board-storage.js";
import { versionWarning } from "./espruino-version.js";
import { awaitStart } from "./running-game.js";
import { type Chunk, type FlashPlan, planFlash } from "./flash-plan.js";
import type { StorageFile } from "./storage-file.js";

export interface InstallListener {
  onMessage(message: string): void;
  onProgress(sentBytes: number, totalBytes: number): void;
}

/** Longer than the second between a crash and its restart. */
const PAUSES_TO_STAY_UP = 6;

function byteCount(chunks: Chunk[]): number {
  return chunks.reduce((sum, { data }) => sum + data.length, 0);
}

async function rewrite(
  storage: BoardStorage,
  files: StorageFile[],
  { erasedPages, body, seal }: FlashPlan,
  listener: InstallListener,
): Promise<void> {
  const manifest = files[files.length - 1];
  const totalBytes = byteCount([...body, ...seal]);
  let sentBytes = 0;
  async function send(chunks: Chunk[]): Promise<void> {
    for (const chunk of chunks) {
      await storage.write(chunk);
      listener.onProgress((sentBytes += chunk.data.length), totalBytes);
    }
  }

  await storage.remove(manifest.name);
  if (erasedPages.length) listener.onMessage("Erasing what has changed.");
  for (const pages of inBatches(erasedPages)) await storage.erase(pages);
  listener.onProgress(0, totalBytes);
  await send(body);
  await storage.verify(files.slice(0, -1));
  await send(seal);
  await storage.verify([manifest]);
}

/**
 * Makes the board's Storage hold exactly `files`, the last of which is their manifest. Gives
 * the number of bytes that had to be sent. `beforeRewrite` runs only if any have to be.
 */
export async function install(
  board: BoardConsole,
  files: StorageFile[],
  listener: InstallListener,
  allowsAnyVersion?: boolean,
  beforeRewrite?: () => Promise<void>,
): Promise<number> {
  const version = await identifyBoard(board);
  requireVersion(version, allowsAnyVersion);
  const warning = versionWarning(version);
  if (warning) listener.onMessage(`Warning: ${warning}`);
  await turnBluetoothOff(board, (message) => listener.onMessage(message));
  await requireMemory(board);
  listener.onMessage("Comparing with what the board holds.");
  const storage = new BoardStorage(board);
  try {
    const strangers = (await storage.takeOver()).filter(
      (name) => !files.some((file) => file.name === name),
    );
    if (strangers.length) listener.onMessage(`Removing from Storage: ${strangers.join(", ")}.`);
    const plan = planFlash(files, await storage.pageCrcs());
    if (plan) await beforeRewrite?.();
    await (plan ? rewrite(storage, files, plan, listener) : storage.verify(files));
    return plan ? byteCount([...plan.body, ...plan.seal]) : 0;
  } catch (cause) {
    const advice = "The install is not finished. Run the same command again to complete it.";
    throw new Error(`${(cause as Error).message}\n${advice}`, { cause });
  }
}

/** Throws unless the game comes up and stays up. */
export async function startGame(board: BoardConsole): Promise<void> {
  await board.reboot("E.reboot()");
  await awaitStart(board);
  await board.evaluate("global.started=1");
  for (let pause = 0; pause < PAUSES_TO_STAY_UP; pause++) await board.pause();
  if (await board.evaluate<boolean>("!!global.started")) return;
  throw new Error(`The game restarted by itself: ${(await awaitStart(board)).lastCrash}`);
}
