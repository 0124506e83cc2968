// Step 4's display: the stage, its progress, the check's findings and the outcome.

import type { Finding } from "../../install/check/findings.js";
import { byId, element } from "../shared/dom.js";
import { explain, NOTHING, phrase, type Phrase, show, voice } from "./wording.js";

type Stage = "connecting" | "reading" | "espruino" | "game" | "starting" | "checking" | "copying";

export interface Outcome {
  said: Phrase;
  isGood?: boolean;
}

/** The buttons are only marked, since a disabled one would drop the keyboard's focus. */
function setBusy(isBusy: boolean): void {
  for (const id of ["boards", "languages", "espruino"]) {
    byId<HTMLFieldSetElement>(id).disabled = isBusy;
  }
  for (const id of ["install", "check", "back-up", "replace"])
    byId(id).ariaDisabled = String(isBusy);
  byId<HTMLButtonElement>("restore").disabled = isBusy;
  window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null;
}

/** What was said of one attempt does not hold for other choices. */
export function clearOutcome(): void {
  show(byId("outcome"), NOTHING);
  byId("findings").replaceChildren();
  byId("findings").hidden = true;
}

/** With no share done, the bar only shows that work goes on. */
export function showStage(stage: Stage, share = 0): void {
  const bar = byId<HTMLProgressElement>("progress");
  const wasHidden = bar.hidden;
  show(byId("stage"), phrase(`stage.${stage}`));
  bar.hidden = false;
  if (share) bar.value = share;
  else bar.removeAttribute("value");
  if (wasHidden) bar.scrollIntoView({ block: "center" });
}

export function showFinding({ name, outcome, detail, failure }: Finding): void {
  const mark = show(element("b", { className: outcome }), phrase(`outcome.${outcome}`));
  const title = show(element("b", {}), () => voice.find(`finding.${name}`) ?? name);
  const details = element("span", {});
  show(details, () => {
    const note = outcome === "note" ? voice.find(`note.${name}`, { detail }) : undefined;
    const text = failure ? explain(failure)() : (note ?? detail);
    // Its bare measurements are in English, for a bug report.
    details.lang = text === detail ? "en" : voice.language;
    return text;
  });
  byId("findings").append(element("li", {}, mark, " ", element("span", {}, title, " ", details)));
  byId("findings").hidden = false;
}

export function showOutcome({ said, isGood = false }: Outcome): void {
  setBusy(false);
  show(byId("stage"), NOTHING);
  byId("progress").hidden = true;
  show(byId("outcome"), said).classList.toggle("good", isGood);
  byId("outcome").scrollIntoView({ block: "nearest" });
}

export function connectButton(id: string, run: () => Promise<Outcome>): void {
  const button = byId(id);
  button.onclick = async () => {
    if (button.ariaDisabled === "true") return;
    setBusy(true);
    clearOutcome();
    showOutcome(await run().catch((error: unknown) => ({ said: explain(error) })));
  };
}
