// `boggle grid`: a numbered grid, rolled from the very files that the board has.

import type { Language } from "../firmware/core/language.js";
import { rollNumbered } from "../firmware/core/numbered.js";
import { parseGridNumber } from "../host/calendar.js";
import { readFirmware } from "../install/firmware.js";

export function runGrid(which: string, { lang = "en" }: { lang?: Language }): void {
  const number = parseGridNumber(which);
  const texts = new Map(
    readFirmware().map(({ name, data }) => [name, Buffer.from(data).toString("latin1")]),
  );
  const attempts = texts.get(`${lang}.grids`);
  if (!attempts) throw new Error(`The language ${lang} has no numbered grids.`);
  const usualSet = texts
    .get("cubes")
    ?.split("\n")
    .find((set) => set.startsWith(lang));
  const [, ...cubes] = usualSet?.split(" ") ?? [];
  process.stdout.write(`${rollNumbered(cubes, attempts, number)}\n`);
}
