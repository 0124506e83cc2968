// The board's saves, to a file and back.

import type { Backup } from "../../install/backup.js";
import { prepareRestore, readBoardSaves, restoreBoardSaves } from "../../install/board-saves.js";
import { withConsole } from "../../install/web/serial.js";
import { downloadBackup, onFileChosen, readBackup } from "../shared/backup-file.js";
import { byId } from "../shared/dom.js";
import { connectButton, type Outcome, showOutcome, showStage } from "./run-view.js";
import { isProblem, NO_PORT, pickPort } from "./runs.js";
import { explain, phrase, show } from "./wording.js";

async function run(work: (port: SerialPort) => Promise<Outcome["said"]>): Promise<Outcome> {
  const port = await pickPort();
  if (!port) return NO_PORT;
  showStage("copying");
  try {
    return { said: await work(port), isGood: true };
  } catch (error) {
    return { said: isProblem(error, "unplugged") ? phrase("failure.silent") : explain(error) };
  }
}

export function offerBackup(): void {
  connectButton("back-up", () =>
    run(async (port) => {
      const saves = await withConsole(port, readBoardSaves);
      return phrase("backup.saved", { fileName: downloadBackup({ saves, browser: {} }) });
    }),
  );

  // The question is a second button, since a browser lists its ports only just after a click.
  let chosen: Backup;
  onFileChosen(byId("restore"), (file) => {
    byId("restore-question").hidden = true;
    readBackup(file).then(
      (backup) => {
        chosen = backup;
        show(byId("restore-warning"), phrase("backup.warning", { fileName: file.name }));
        byId("restore-question").hidden = false;
        byId("cancel-restore").focus();
      },
      (error: unknown) => showOutcome({ said: explain(error) }),
    );
  });
  byId("cancel-restore").onclick = closeQuestion;
  connectButton("replace", () =>
    run(async (port) => {
      await withConsole(port, async (board) => {
        await prepareRestore(board);
        await restoreBoardSaves(board, chosen.saves);
      });
      closeQuestion();
      return phrase("restored");
    }),
  );
}

function closeQuestion(): void {
  byId("restore-question").hidden = true;
  byId("restore").focus();
}
