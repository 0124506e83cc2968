// The Print and Save buttons. The browser's own Print takes whichever grids were used last.

import { byId, element } from "../shared/dom.js";
import type { WordSource } from "../sheet/answers.js";
import type { Puzzle } from "../sheet/links.js";
import { printAs } from "../sheet/print.js";
import { sheetFile, sheets } from "../sheet/sheet.js";
import type { Site } from "./site.js";

let latest: Parameters<typeof sheets> | null = null;

export const connectPaper = (): void => printAs(() => latest && sheets(...latest));

/** `id` begins those of the two buttons. */
export function offerSheets(id: string, puzzles: Puzzle[], source: WordSource, site: Site): void {
  const job: Parameters<typeof sheets> = [
    puzzles,
    source,
    site.isHosted ? site.address : undefined,
  ];
  latest = job;
  byId(`${id}-print`).onclick = () => {
    latest = job;
    print();
  };
  byId(`${id}-save`).onclick = () => {
    const href = URL.createObjectURL(new Blob([sheetFile(...job)], { type: "text/html" }));
    element("a", { href, download: "boggle.html" }).click();
  };
}
