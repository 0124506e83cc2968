// The last step of `boggle restore`. It can be repeated, so a power cut only delays it.

import { RestoreFlag, SaveArea } from "../terms.js";

export function finishRestore(): void {
  const flash = require("Flash");
  if (E.toString(flash.read(RestoreFlag.Bytes, RestoreFlag.Address)) !== RestoreFlag.Raised) return;
  for (let offset = 0; offset < SaveArea.Pages * SaveArea.PageBytes; offset += SaveArea.PageBytes) {
    const page = E.toString(flash.read(SaveArea.PageBytes, SaveArea.TrialAddress + offset));
    flash.erasePage(SaveArea.Address + offset);
    flash.write(page, SaveArea.Address + offset);
  }
  flash.write("\0\0\0\0", RestoreFlag.Address);
}
