// Which versions of Espruino the firmware suits.

export const WANTED_VERSION = "2v29";

export const INSTALL_ESPRUINO = "docs/installing.md says how to install the right Espruino.";

/** Major, minor and build: a build between two releases is "2v29.31". */
function partsOf(version: string): number[] {
  const [major, minor, build = 0] = version.split(/[v.]/).map((part) => parseInt(part));
  return [major, minor, build];
}

/** One that cannot be read counts as older. */
export function compareVersion(version: string): "older" | "wanted" | "newer" {
  const wanted = partsOf(WANTED_VERSION);
  const difference = partsOf(version)
    .map((part, nth) => part - wanted[nth])
    .find((gap) => gap !== 0);
  if (difference === undefined) return "wanted";
  return difference > 0 ? "newer" : "older";
}

/** Null for the version that the firmware is made for. */
export function versionWarning(version: string): string | null {
  const warnings = {
    wanted: null,
    older: `Espruino ${version} is older than the ${WANTED_VERSION} that Boggle is made for.`,
    newer:
      `Espruino ${version} is newer than the ${WANTED_VERSION} that Boggle is made for. ` +
      "Later builds may not even start it.",
  };
  return warnings[compareVersion(version)];
}
