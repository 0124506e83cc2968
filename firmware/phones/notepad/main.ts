// The page that the handheld serves to phones. It runs on them, and holds no dictionary.

import { onLanguageButton, preferredLanguage, speak } from "../../../fronts/shared/speak.js";
import type { Language } from "../../core/language.js";
import { Code, Most, Stage } from "../../core/notepad-protocol.js";
import { byId, element, redraw, setText } from "../../../fronts/shared/dom.js";
import { connectEntry, drawEntry, shout } from "./entry.js";
import { link, lookAgain, sendWords, takeSeat, watchHandheld } from "./link.js";
import { changePad, pad, rereadPad, without } from "./pad.js";
import { results } from "./results.js";
import { nameOf, namesOf, type State } from "./state.js";
import { say, voice } from "./voice.js";

const TICK_MS = 200;
const ENDING_SECONDS = 10;

const nameBox = byId<HTMLInputElement>("name");

const isCountOn = ({ stage }: State): boolean =>
  stage >= Stage.Gathering && stage < Stage.Confirmed;

function statusText(state: State): string {
  const { stage, awaited } = state;
  const series = state.report?.series;
  if (state.seat < 0 && state.names.every(Boolean)) return say("tableFull");
  if (state.seat < 0) return isCountOn(state) ? say("joinLater") : "";
  if (stage === Stage.Waiting) return say("waiting");
  if (stage === Stage.Playing) return Date.now() < state.endsAtMs ? "" : say("timeUp");
  if (stage === Stage.Paused) return say("paused");
  if (stage === Stage.Missing) return say("awaiting", namesOf(state, awaited));
  if (stage < Stage.Scores) return say("counting");
  if (stage === Stage.Scores) return say("unconfirmed");
  if (series?.playingOff) return say("playOff", namesOf(state, series.playingOff));
  return series?.winners ? say("wins", namesOf(state, series.winners)) : "";
}

async function sitDown(seat: number): Promise<void> {
  const name = nameBox.value.trim();
  const bytes = new TextEncoder().encode(name);
  if (!name || bytes.length > Most.NameBytes) {
    nameBox.focus();
    return setText("notice", say(name ? "longName" : "needsName"));
  }
  changePad({ name });
  const code = await takeSeat(seat, bytes);
  setText("notice", code === Code.Ok ? "" : say(code === Code.Conflict ? "seatTaken" : "tryAgain"));
}

function drawSeats(state: State): void {
  const { names, seat, stage } = state;
  byId("join").hidden = seat >= 0;
  redraw("seats", [names, isCountOn(state)], () =>
    names.map((name, player) =>
      element(
        "button",
        { type: "button", disabled: !!name || isCountOn(state), onclick: () => sitDown(player) },
        name ? `${player + 1}. ${name}` : say("player", { number: player + 1 }),
      ),
    ),
  );
  byId("table").hidden = seat < 0 || stage !== Stage.Waiting;
  redraw("table", names, () =>
    names.map((name) => element("li", {}, name || `(${say("onPaper")})`)),
  );
}

function drawClock({ stage, endsAtMs, seat }: State): void {
  const seconds = Math.max(0, Math.ceil((endsAtMs - Date.now()) / 1000));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText("clock", stage === Stage.Playing && seat >= 0 ? clock : "");
  byId("clock").className = seconds <= ENDING_SECONDS ? "ending" : "";
}

function drawLosses({ list, grid }: State): void {
  const late = grid ? without(pad.late ?? [], list) : [];
  byId("missed").hidden = !pad.lost.length;
  setText("missed", say("lost", { words: pad.lost.map(shout).join(", ") }));
  byId("late").hidden = !late.length && (!link.isListFull || !!pad.late);
  setText(
    "late",
    late.length ? say("late", { words: late.map(shout).join(", ") }) : say("listFull"),
  );
}

function update(): void {
  rereadPad();
  const { state } = link;
  byId("offline").hidden = !link.isOffline || !!state?.report?.series?.winners;
  if (!state) return;
  const { report, seat, names } = state;
  setText("who", seat < 0 ? "Boggle" : nameOf(state, seat));
  setText("status", statusText(state));
  drawSeats(state);
  drawClock(state);
  drawEntry(state);
  drawLosses(state);
  redraw("results", [report, names], () => (report ? results(state, report) : []));
  void sendWords();
}

function changeLanguage(language: Language): void {
  changePad({ language });
  speak(voice, language);
  setText("notice", "");
  update();
}

nameBox.value = pad.name;
onLanguageButton(changeLanguage);
byId("join").onsubmit = (event) => {
  event.preventDefault();
  const seat = link.state?.names.indexOf("") ?? -1;
  if (seat >= 0) void sitDown(seat);
};
document.addEventListener("visibilitychange", () => (document.hidden ? update() : lookAgain()));
link.onChange = update;
connectEntry();
changeLanguage(preferredLanguage([pad.language]));
setInterval(update, TICK_MS);
void watchHandheld();
