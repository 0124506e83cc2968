// An install over the console that keeps what the board's owner has chosen.

import type { BoardConsole } from "./board-console.js";
import { identifyBoard, requireVersion } from "./board-fitness.js";
import { whileStopped } from "./board-storage.js";
import { ConsoleFlash, filesOnConsole } from "./console-flash.js";
import type { Holdings } from "./holdings.js";
import { install, type InstallListener } from "./installer.js";
import { park, readHoldings, unpark } from "./parking.js";
import type { StorageFile } from "./storage-file.js";

/** If `filesFor` throws, the board goes on as it was. */
export async function update(
  board: BoardConsole,
  filesFor: (holdings: Holdings) => StorageFile[],
  listener: InstallListener,
  allowsAnyVersion?: boolean,
): Promise<{ files: StorageFile[]; sentBytes: number }> {
  requireVersion(await identifyBoard(board), allowsAnyVersion);
  const flash = new ConsoleFlash(board);
  const [holdings, files] = await whileStopped(board, async () => {
    const found = await readHoldings(flash, filesOnConsole(board), (language) =>
      listener.onMessage(`Reading the board's own dictionary, ${language}.dict.`),
    );
    return [found, filesFor(found)] as const;
  });
  const sentBytes = await install(board, files, listener, allowsAnyVersion, () => {
    if (Object.keys(holdings.ownDictionaries).length) {
      listener.onMessage("Setting a copy of its own dictionary aside, in case of a power cut.");
    }
    return park(flash, holdings);
  });
  await unpark(flash, files);
  return { files, sentBytes };
}
