// The Storage files that are not code.

import type { Plugin } from "rollup";
import type { BoardName } from "../hal/board-names.js";
import { readFirmware } from "../install/firmware.js";
import { packArt } from "./art.js";
import { emitStorageFiles } from "./emit.js";
import { packLanguages, packStripTexts } from "./languages.js";
import { solverFiles } from "./solver-files.js";
import { packTftArt } from "./tft-art.js";

const ART: Record<BoardName, () => Record<string, string | number[]>> = {
  led: () => ({ ...packArt(), ...packStripTexts() }),
  cyd: packTftArt,
};

export function dataFiles(boardName: BoardName): Plugin {
  return {
    name: "data-files",
    generateBundle() {
      const files = { ...ART[boardName](), ...packLanguages(), ...solverFiles() };
      emitStorageFiles(this, boardName, files);
    },
    writeBundle() {
      const bytes = readFirmware(boardName).reduce((sum, { data }) => sum + data.length, 0);
      console.error(`Linked the ${boardName} firmware: ${bytes.toLocaleString("en")} bytes.`);
    },
  };
}
