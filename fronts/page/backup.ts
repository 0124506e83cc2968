// Two buttons that take all that the page keeps to a file, and bring it back.

import { BadBackup, journalVersionOf } from "../../install/backup.js";
import { downloadBackup, onFileChosen, readBackup } from "../shared/backup-file.js";
import { element } from "../shared/dom.js";
import { fillLabels } from "../shared/speak.js";
import { ask, notify, notifyBriefly } from "./dialogs.js";
import type { Saves } from "./saves.js";
import { say, voice } from "./voice.js";

function backUp(saves: Saves): void {
  const backup = saves.backup();
  if (!backup || !journalVersionOf(backup.saves)) return notifyBriefly(say("backup.nothing"));
  notifyBriefly(say("backup.saved", { fileName: downloadBackup(backup) }));
}

async function restore(saves: Saves, file: File): Promise<void> {
  const backup = await readBackup(file);
  const isWanted = await ask({
    title: say("backup.question"),
    text: say("backup.warning", { fileName: file.name }),
    yes: say("backup.replace"),
    no: say("backup.cancel"),
    isRisky: true,
  });
  if (!isWanted) return;
  if (saves.restore(backup, voice.language)) location.reload();
  else notify(say("backup.notStored"));
}

export function connectBackup(container: HTMLElement, saves: Saves): void {
  const [backUpButton, restoreButton] = ["backup.backUp", "backup.restore"].map((key) => {
    const button = element("button", {});
    button.dataset.text = key;
    return button;
  });
  container.append(backUpButton, restoreButton);
  fillLabels(voice, container);
  backUpButton.onclick = () => backUp(saves);
  onFileChosen(restoreButton, (file) => {
    restore(saves, file).catch((error: unknown) => {
      if (!(error instanceof BadBackup)) throw error;
      notify(say(`backup.${error.fault}`, { fileName: error.fileName }));
    });
  });
}
