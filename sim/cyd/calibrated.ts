// The set-up pages of a touch board whose owner has been through its first start.

import { SetUpText } from "../../hal/cyd/board.js";
import type { BoardName } from "../../hal/board-names.js";
import { crc32 } from "../../host/crc32.js";
import { bytesOf } from "../../install/storage-file.js";

const SET_UP = /\[\d+,[01](,\[-?\d+,-?\d+,-?\d+\]){2}\]/;

/** As `Machine` takes them: what was `saved`, or else for a board with the usual parts. The LED handheld needs none. */
export function readySetUp(boardName?: BoardName, saved = ""): Uint8Array | undefined {
  if (boardName !== "cyd") return undefined;
  const text = bytesOf(SetUpText.Prefix + (SET_UP.exec(saved)?.[0] ?? SetUpText.Usual));
  const header = new Uint8Array(Uint32Array.of(text.length, crc32(text)).buffer);
  return Uint8Array.from([...header, ...text]);
}

/** What a board has saved on those pages, if it has. */
export function setUpIn(pages: Uint8Array): string | undefined {
  return SET_UP.exec(new TextDecoder("latin1").decode(pages))?.[0];
}
