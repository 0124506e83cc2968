import { zipSync } from "fflate";

/** The same bytes for the same files, whatever the day or time zone. */
export function zipped(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, { level: 9, mtime: new Date(2000, 0, 1) });
}
