// A backup on its way between a page and the user's disk.

import {
  type Backup,
  backupFileName,
  BadBackup,
  formatBackup,
  MOST_BACKUP_BYTES,
  parseBackup,
} from "../../install/backup.js";
import { element } from "./dom.js";

/** Gives the file's name. */
export function downloadBackup(backup: Backup): string {
  const href = URL.createObjectURL(new Blob([formatBackup(backup)], { type: "application/json" }));
  const link = element("a", { href, download: backupFileName() });
  link.click();
  URL.revokeObjectURL(href);
  return link.download;
}

/** Throws a `BadBackup`. */
export async function readBackup(file: File): Promise<Backup> {
  const text = file.size > MOST_BACKUP_BYTES ? null : await file.text().catch(() => null);
  if (text === null) throw new BadBackup("noBackup", file.name);
  return parseBackup(text, file.name);
}

/** Makes `button` open the browser's list of files. */
export function onFileChosen(button: HTMLElement, listener: (file: File) => void): void {
  const input = element("input", { type: "file", hidden: true });
  button.after(input);
  button.onclick = () => input.click();
  input.onchange = () => {
    if (input.files?.length) listener(input.files[0]);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
}
