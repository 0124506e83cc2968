// install.html: puts the game on a board over Web Serial, and checks it.

import { byId } from "../shared/dom.js";
import { onLanguageButton, preferredLanguage } from "../shared/speak.js";
import { offerBackup } from "./backup-step.js";
import { offerChoices } from "./choices.js";
import { EspruinoStep } from "./espruino-step.js";
import { clearOutcome, connectButton } from "./run-view.js";
import { Runs } from "./runs.js";
import { fetchOffer } from "./site-files.js";
import { changeLanguage, explain, phrase, type Phrase, show } from "./wording.js";

function findObstacle(): Phrase | null {
  if (location.protocol === "file:") return phrase("fromDisk");
  if (!isSecureContext) return phrase("insecure");
  return "serial" in navigator ? null : phrase("noWebSerial");
}

async function offerSteps(): Promise<void> {
  const offer = await fetchOffer();
  const allowsAnyVersion = new URLSearchParams(location.search).has("any-version");
  const readChoices = offerChoices(offer);
  const espruino = new EspruinoStep(offer, allowsAnyVersion);
  const runs = new Runs(offer, allowsAnyVersion);
  connectButton("install", async () => runs.install(await readChoices(), await espruino.files()));
  connectButton("check", () => runs.check());
  offerBackup();
  byId("steps").addEventListener("change", clearOutcome);
  for (const id of ["clear-choices", "forget-files"])
    byId(id).addEventListener("click", clearOutcome);
  byId("steps").hidden = false;
}

changeLanguage(preferredLanguage([]));
onLanguageButton(changeLanguage);
const obstacle = findObstacle();
if (obstacle) show(byId("obstacle"), obstacle);
else offerSteps().catch((error: unknown) => show(byId("obstacle"), explain(error)));
