// install.html: puts the game on a board over Web Serial, and checks it.

import { byId } from "../shared/dom.js";
import { onLanguageButton, preferredLanguage } from "../shared/speak.js";
import { offerChoices } from "./choices.js";
import { EspruinoStep } from "./espruino-step.js";
import { type Outcome, showOutcome, showStart } from "./run-view.js";
import { Runs } from "./runs.js";
import { fetchOffer } from "./site-files.js";
import { changeLanguage, explain, phrase, type Phrase, show } from "./wording.js";

function findObstacle(): Phrase | null {
  if (location.protocol === "file:") return phrase("fromDisk");
  if (!isSecureContext) return phrase("insecure");
  return "serial" in navigator ? null : phrase("noWebSerial");
}

function connectButton(id: string, run: () => Promise<Outcome>): void {
  const button = byId(id);
  button.onclick = async () => {
    if (button.ariaDisabled === "true") return;
    showStart();
    showOutcome(await run().catch((error: unknown) => ({ said: explain(error) })));
  };
}

async function offerSteps(): Promise<void> {
  const offer = await fetchOffer();
  const allowsAnyVersion = new URLSearchParams(location.search).has("any-version");
  const readChoices = offerChoices(offer);
  const espruino = new EspruinoStep(offer, allowsAnyVersion);
  const runs = new Runs(allowsAnyVersion);
  connectButton("install", async () => runs.install(readChoices(), await espruino.files()));
  connectButton("check", () => runs.check(readChoices().languages));
  byId("steps").hidden = false;
}

changeLanguage(preferredLanguage([]));
onLanguageButton(changeLanguage);
const obstacle = findObstacle();
if (obstacle) show(byId("obstacle"), obstacle);
else offerSteps().catch((error: unknown) => show(byId("obstacle"), explain(error)));
