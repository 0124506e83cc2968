// install.json: what a site gives its installer to install. The dictionaries are the game page's.

import type { Language } from "../../firmware/core/language.js";
import type { BoardName } from "../../hal/board-names.js";
import type { EspruinoPart } from "../../install/whole-flash.js";

export const INSTALLER_PAGE_NAME = "install.html";
export const INSTALLER_SCRIPT_NAME = "install.js";
export const INSTALLER_FILE_NAME = "install.json";

/** Only those who install download these. */
export const INSTALLER_FILES = [
  INSTALLER_PAGE_NAME,
  INSTALLER_SCRIPT_NAME,
  INSTALLER_FILE_NAME,
  "install.css",
];

export interface EncodedFile {
  name: string;
  base64: string;
}

export interface OfferedBoard {
  boardName: BoardName;
  firmware: EncodedFile[];
}

export interface InstallerFile {
  boards: OfferedBoard[];
  languages: readonly Language[];
  /** If whoever built the site supplied it. */
  espruino?: Record<EspruinoPart, EncodedFile>;
}
