// What the two buttons do.

import type { Language } from "../../firmware/core/language.js";
import { checkBoard } from "../../install/check/check.js";
import { BAUD_RATE } from "../../install/console-port.js";
import { type Dictionaries, storageFiles } from "../../install/storage.js";
import { withFlash } from "../../install/web/bootloader.js";
import { Problem } from "../../install/web/problem.js";
import { withConsole } from "../../install/web/serial.js";
import { writeBoard } from "../../install/web/write-board.js";
import type { EspruinoFiles } from "../../install/whole-flash.js";
import type { Choices } from "./choices.js";
import { type Outcome, showFinding, showStage } from "./run-view.js";
import { decoded, fetchDictionaries } from "./site-files.js";
import { explain, phrase, together } from "./wording.js";

const FAST_BAUD_RATE = 460_800;

const NO_PORT: Outcome = { said: phrase("noPort") };

const isProblem = (error: unknown, kind: Problem["kind"]): boolean =>
  error instanceof Problem && error.kind === kind;

/** Null if the user closes the browser's list. */
async function pickPort(): Promise<SerialPort | null> {
  try {
    return await navigator.serial.requestPort();
  } catch (error) {
    if ((error as Error).name === "NotFoundError") return null;
    throw error;
  }
}

export class Runs {
  private baudRate = FAST_BAUD_RATE;

  constructor(private readonly allowsAnyVersion: boolean) {}

  async install({ board, languages }: Choices, espruino?: EspruinoFiles): Promise<Outcome> {
    if (!languages.length) return { said: phrase("noLanguage") };
    // First, since a browser lists its ports only just after a click.
    const port = await pickPort();
    if (!port) return NO_PORT;
    showStage("connecting");
    const dictionaries = await fetchDictionaries(languages);
    const installation = { ...board, firmware: board.firmware.map(decoded), dictionaries };
    const { keptWiring } = await withFlash(port, this.baudRate, (flash) =>
      writeBoard(flash, {
        espruino,
        allowsAnyVersion: this.allowsAnyVersion,
        filesFor: (wiring) => storageFiles({ ...installation, wiring }),
        onProgress: showStage,
      }),
    ).catch((error: unknown) => {
      if (isProblem(error, "garbled")) this.baudRate = BAUD_RATE;
      throw error;
    });

    const checked = await this.checkOn(port, dictionaries);
    const said = together(phrase("installed"), keptWiring && phrase("keptWiring"), checked.said);
    return { ...checked, said };
  }

  async check(languages: readonly Language[]): Promise<Outcome> {
    const port = await pickPort();
    if (!port) return NO_PORT;
    showStage("connecting");
    return this.checkOn(port, await fetchDictionaries(languages));
  }

  private async checkOn(port: SerialPort, dictionaries: Dictionaries): Promise<Outcome> {
    showStage("starting");
    try {
      const findings = await withConsole(port, (board) => {
        showStage("checking");
        return checkBoard(board, {
          allowsAnyVersion: this.allowsAnyVersion,
          shippedDictionary: (language) => dictionaries[language],
          // Once the cable is out every step fails, and none of that is news of the board.
          onFinding: (finding) => port.readable && showFinding(finding),
          onMessage() {},
        });
      });
      if (findings.every(({ outcome }) => outcome !== "failed")) {
        return { said: phrase("passed"), isGood: true };
      }
      // The check stops at its first step if it finds no Espruino to talk to.
      return { said: phrase(findings.length === 1 ? "silent" : "failed") };
    } catch (error) {
      return { said: isProblem(error, "unplugged") ? phrase("checkUnplugged") : explain(error) };
    }
  }
}
