// The page that the handheld serves to phones. It runs on them, and holds no dictionary.

import { onLanguageButton, preferredLanguage, speak } from "../../../fronts/shared/speak.js";
import type { Language } from "../../core/language.js";
import { Stage } from "../../core/notepad-protocol.js";
import { byId, redraw, setText } from "../../../fronts/shared/dom.js";
import { connectEntry, drawEntry, shout } from "./entry.js";
import { link, lookAgain, sendWords, watchHandheld } from "./link.js";
import { changePad, pad, rereadPad, without } from "./pad.js";
import { results } from "./results.js";
import { connectSeats, drawSeats, isCountOn } from "./seats.js";
import { nameOf, namesOf, type State } from "./state.js";
import { say, voice } from "./voice.js";

const TICK_MS = 200;
const ENDING_SECONDS = 10;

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
  redraw("results", [report, names, state.endedSeries], () => results(state));
  void sendWords();
}

function changeLanguage(language: Language): void {
  changePad({ language });
  speak(voice, language);
  setText("notice", "");
  update();
}

onLanguageButton(changeLanguage);
document.addEventListener("visibilitychange", () => (document.hidden ? update() : lookAgain()));
link.onChange = update;
connectSeats();
connectEntry();
changeLanguage(preferredLanguage([pad.language]));
setInterval(update, TICK_MS);
void watchHandheld();
