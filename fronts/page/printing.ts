// Printing the page gives the sheet of the grid in the tray or, with none on show, of today's.

import { kitOf } from "../../dict-build/appendix.js";
import { openPacked } from "../../dict-build/packed.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { rollNumbered } from "../../firmware/core/numbered.js";
import { todaysNumber } from "../shared/days.js";
import { byId, setAttribute } from "../shared/dom.js";
import type { Puzzle } from "../sheet/links.js";
import { printAs } from "../sheet/print.js";
import { sheets } from "../sheet/sheet.js";
import { dictionaryName, WORDS_PAGE_NAME } from "../site/device-file.js";
import { bytesOf } from "../../install/storage-file.js";
import { notifyBriefly } from "./dialogs.js";
import type { Dictionaries } from "./dictionaries.js";
import type { Session } from "./session.js";
import { showsTiles } from "./view.js";
import { say, voice } from "./voice.js";

/** From the device's own files, since laying it would put aside what is in the tray. */
function todaysPuzzle({ machine }: Session, dictionary: Dictionary): Puzzle | null {
  const { language } = dictionary;
  const attempts = machine.storage.read(`${language}.grids`);
  const edition = machine.storage
    .read("cubes")
    ?.split("\n")
    .find((set) => set.startsWith(language));
  const cubes = edition?.split(" ").slice(1) ?? kitOf(dictionary).cubes;
  const number = todaysNumber();
  return attempts ? { grid: rollNumbered(cubes, attempts, number), number, words: [] } : null;
}

export function connectPrinting(
  session: Session,
  dictionaries: Dictionaries,
  isHosted = false,
): void {
  function sheet(): ReturnType<typeof sheets> | null {
    const { grid, gridNumber, language = voice.language } = session.game;
    const name = dictionaryName(language);
    const bytes = session.machine.storage.read(name);
    if (!bytes) return null;
    const dictionary = openPacked(bytesOf(bytes), name);
    const showsToday = !grid || (showsTiles() && document.body.dataset.scene === "home");
    const puzzle = showsToday
      ? todaysPuzzle(session, dictionary)
      : { grid, number: gridNumber ?? undefined, words: [] };
    const site = isHosted ? new URL("./", location.href).href : undefined;
    return (
      puzzle &&
      sheets([puzzle], { dictionary, spellings: dictionaries.spellingsIn(language) }, site)
    );
  }

  printAs(sheet);
  byId("print").onclick = async () => {
    await dictionaries.spellingsHaveCome(session.game.language ?? voice.language);
    if (sheet()) print();
    else notifyBriefly(say("nothingToPrint"));
  };
  session.watch(() =>
    setAttribute(byId("own-words"), "href", `${WORDS_PAGE_NAME}#lang=${voice.language}`),
  );
}
