// Installing and checking.

import { checkBoard } from "../../install/check/check.js";
import { BAUD_RATE } from "../../install/console-port.js";
import { type Choice, choose, type Holdings, type Wishes } from "../../install/holdings.js";
import type { StorageFile } from "../../install/storage-file.js";
import { type Dictionaries, storageFiles } from "../../install/storage.js";
import { withFlash } from "../../install/web/bootloader.js";
import { Problem } from "../../install/web/problem.js";
import { withConsole } from "../../install/web/serial.js";
import { writeBoard } from "../../install/web/write-board.js";
import type { EspruinoFiles } from "../../install/whole-flash.js";
import type { InstallerFile } from "../site/installer-file.js";
import { type Outcome, showFinding, showStage } from "./run-view.js";
import { decoded, fetchDictionary } from "./site-files.js";
import { explain, ofLanguages, phrase, type Phrase, together } from "./wording.js";

const FAST_BAUD_RATE = 460_800;

export const NO_PORT: Outcome = { said: phrase("noPort") };

export const isProblem = (error: unknown, kind: Problem["kind"]): boolean =>
  error instanceof Problem && error.kind === kind;

/** Null if the user closes the browser's list. */
export async function pickPort(): Promise<SerialPort | null> {
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    if ((error as Error).name === "NotFoundError") return null;
    throw error;
  }
}

function describeKept({ boardName, languages, kept, droppedDictionaries }: Choice): Phrase {
  return together(
    kept.boardName && !!boardName && phrase(`kept.${boardName}`),
    kept.languages && ofLanguages("kept.languages", languages),
    kept.dictionaries.length > 0 && ofLanguages("kept.dictionaries", kept.dictionaries),
    kept.wiring && phrase("kept.wiring"),
    droppedDictionaries.length > 0 && ofLanguages("droppedDictionaries", droppedDictionaries),
    phrase("kept.saves"),
  );
}

export class Runs {
  private baudRate = FAST_BAUD_RATE;

  constructor(
    private readonly offer: InstallerFile,
    private readonly allowsAnyVersion: boolean,
  ) {}

  async install(wishes: Wishes, espruino?: EspruinoFiles): Promise<Outcome> {
    // First, since a browser lists its ports only just after a click.
    const port = await pickPort();
    if (!port) return NO_PORT;
    showStage("connecting");
    for (const language of wishes.languages ?? []) await fetchDictionary(language);
    let choice!: Choice;
    let hadGame = false;
    const filesFor = (holdings: Holdings): Promise<StorageFile[]> => {
      hadGame = holdings.boardName !== undefined;
      return this.filesOf((choice = choose(holdings, wishes)));
    };
    const { allowsAnyVersion } = this;
    await withFlash(port, this.baudRate, (flash) =>
      writeBoard(flash, { espruino, allowsAnyVersion, filesFor, onProgress: showStage }),
    ).catch((error: unknown) => {
      if (isProblem(error, "garbled")) this.baudRate = BAUD_RATE;
      throw error;
    });

    const checked = await this.checkOn(port, choice.ownDictionaries);
    const said = together(phrase("installed"), hadGame && describeKept(choice), checked.said);
    return { ...checked, said };
  }

  async check(): Promise<Outcome> {
    const port = await pickPort();
    return port ? this.checkOn(port, {}) : NO_PORT;
  }

  private async filesOf(choice: Choice): Promise<StorageFile[]> {
    const { boardName, languages, wiring } = choice;
    const board = this.offer.boards.find((offered) => offered.boardName === boardName);
    if (!board || !languages.length) throw new Problem("needsChoices", {});
    const dictionaries = { ...choice.ownDictionaries };
    for (const language of languages) dictionaries[language] ??= await fetchDictionary(language);
    return storageFiles({ boardName, firmware: board.firmware.map(decoded), dictionaries, wiring });
  }

  private async checkOn(port: SerialPort, dictionaries: Dictionaries): Promise<Outcome> {
    showStage("starting");
    try {
      const findings = await withConsole(port, (board) => {
        showStage("checking");
        return checkBoard(board, {
          allowsAnyVersion: this.allowsAnyVersion,
          shippedDictionary: (language) =>
            dictionaries[language] ?? fetchDictionary(language).catch(() => undefined),
          // Once the cable is out every step fails, and none of that is news of the board.
          onFinding: (finding) => port.readable && showFinding(finding),
          onMessage() {},
        });
      });
      if (findings.every(({ outcome }) => outcome !== "failed")) {
        return { said: phrase("passed"), isGood: true };
      }
      const wrongBoard = findings.find(({ name, failure }) => name === "board" && failure);
      if (wrongBoard) return { said: explain(wrongBoard.failure) };
      return { said: phrase(findings[0].failure?.kind === "silent" ? "silent" : "failed") };
    } catch (error) {
      return { said: isProblem(error, "unplugged") ? phrase("checkUnplugged") : explain(error) };
    }
  }
}
