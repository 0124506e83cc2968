// What can stop an install from the page. The page puts each into the user's language.

import type { FileFault } from "../whole-flash.js";

export type DownloadFault = FileFault | "damaged" | "badArchive" | "unreadable";

/** What the message of each kind has to name. */
export interface Problems {
  badFile: { fileName: string; fault: DownloadFault };
  hugeFile: { fileName: string; mostMegabytes: number };
  noEspruinoIn: { fileName: string };
  missingFiles: { fileNames: string[] };
  rivalFiles: { fileNames: string[] };
  otherEspruino: { version: string };
  /** With the version that the board has, if it has a whole one. */
  needsEspruino: { version?: string };
  /** The board has no game to take these from. */
  needsChoices: object;
  badDictionary: { fileName: string };
  notLoaded: { fileName: string };
  portRefused: object;
  noBootloader: object;
  otherChip: { chipName?: string };
  lockedChip: object;
  noFlash: object;
  smallFlash: { size: string };
  unplugged: object;
  garbled: { detail: string };
  badWrite: { address: number };
}

export class Problem<Kind extends keyof Problems = keyof Problems> extends Error {
  constructor(
    readonly kind: Kind,
    readonly facts: Problems[Kind],
    options?: ErrorOptions,
  ) {
    super(`${kind} ${JSON.stringify(facts)}`, options);
  }
}
