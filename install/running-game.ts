// The game on a board, as its console shows it.

import type { ScreenName, Status } from "../firmware/console/api.js";
import type { BoardConsole } from "./board-console.js";
import { Failure } from "./failure.js";
import { bytesOf } from "./storage-file.js";

/** With the pause between them, about a minute. */
export const USUAL_LOOKS = 200;

/** The board's strings are bytes, so a letter beyond Latin-1 comes as its UTF-8. */
const decoded = (letters: string): string =>
  letters.replace(/[\xc4-\xc8][\x80-\xbf]/g, (pair) => new TextDecoder().decode(bytesOf(pair)));

export async function readStatus(board: BoardConsole): Promise<Status | null> {
  const status = await board.evaluate<Status | null>("global.boggle?boggle.status():null");
  if (!status?.grid) return status;
  return { ...status, grid: decoded(status.grid), words: status.words.map(decoded) };
}

/** `what` completes "The game did not …". */
export async function awaitStatus(
  board: BoardConsole,
  what: string,
  isAwaited: (status: Status) => boolean,
  meanwhile?: () => Promise<void>,
  mostLooks = USUAL_LOOKS,
): Promise<Status> {
  let screen: ScreenName | undefined;
  for (let look = 0; look < mostLooks; look++) {
    const status = await readStatus(board);
    if (!status)
      throw new Failure("notInstalled", "The game is not running. Install it with boggle flash.");
    if (status.screen === "fault") {
      throw new Failure(
        "crashes",
        "The game crashed at every start, and shows FAULT. Press START, and read the console.",
      );
    }
    if (isAwaited(status)) return status;
    screen = status.screen;
    await meanwhile?.();
    await board.pause();
  }
  throw new Error(`The game did not ${what}: it stays on its screen "${screen}".`);
}

export function awaitStart(board: BoardConsole): Promise<Status> {
  return awaitStatus(board, "start", ({ screen }) => screen !== "starting");
}
