import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// Searched for, because this module runs both from the source tree and from dist/.
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json"))) {
    if (folder === dirname(folder)) throw new Error("package.json is missing: reinstall boggle.");
    folder = dirname(folder);
  }
  return folder;
}

export const PACKAGE_ROOT = findPackageRoot();
export const DIST_DIR = join(PACKAGE_ROOT, "dist");

/** The firmware's Storage files, each under its Storage name. */
export const FIRMWARE_DIR = join(DIST_DIR, "storage");
export const DICTIONARY_DIR = join(DIST_DIR, "dictionaries");
export const WEB_DIR = join(DIST_DIR, "site");
