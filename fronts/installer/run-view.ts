// Step 4's display: the stage, its progress, the check's findings and the outcome.

import type { Finding } from "../../install/check/findings.js";
import { byId, element } from "../page/dom.js";
import { NOTHING, type Phrase, say, type Texts } from "./wording.js";

export interface Outcome {
  phrase: Phrase;
  isGood?: boolean;
}

/** The buttons are only marked, since a disabled one would drop the keyboard's focus. */
function setBusy(isBusy: boolean): void {
  for (const id of ["boards", "languages", "espruino"]) {
    byId<HTMLFieldSetElement>(id).disabled = isBusy;
  }
  for (const id of ["install", "check"]) byId(id).ariaDisabled = String(isBusy);
  window.onbeforeunload = isBusy ? (event) => event.preventDefault() : null;
}

export function showStart(): void {
  setBusy(true);
  say(byId("outcome"), NOTHING);
  byId("findings").replaceChildren();
  byId("findings").hidden = true;
}

/** With no share done, the bar only shows that work goes on. */
export function showStage(stage: keyof Texts["stages"], share = 0): void {
  const bar = byId<HTMLProgressElement>("progress");
  const wasHidden = bar.hidden;
  say(byId("stage"), (texts) => texts.stages[stage]);
  bar.hidden = false;
  if (share) bar.value = share;
  else bar.removeAttribute("value");
  if (wasHidden) bar.scrollIntoView({ block: "center" });
}

export function showFinding({ name, outcome, detail }: Finding): void {
  const mark = say(element("b", { className: outcome }), (texts) => texts.outcomes[outcome]);
  const title = say(element("b", {}), (texts) => texts.findingNames[name] ?? name);
  const details = element("span", {});
  say(details, (texts, spoken) => {
    const translated = outcome === "note" ? texts.notes[name] : undefined;
    details.lang = translated ? spoken : "en";
    return translated ?? detail;
  });
  byId("findings").append(element("li", {}, mark, " ", element("span", {}, title, " ", details)));
  byId("findings").hidden = false;
}

export function showOutcome({ phrase, isGood = false }: Outcome): void {
  setBusy(false);
  say(byId("stage"), NOTHING);
  byId("progress").hidden = true;
  say(byId("outcome"), phrase).classList.toggle("good", isGood);
  byId("outcome").scrollIntoView({ block: "nearest" });
}
