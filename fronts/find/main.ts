// find.html: plays the grids of a link that hides someone's own words.

import { readWordsCode } from "../../puzzles/link.js";
import { wordsOn } from "../../puzzles/from-words.js";
import { connectSound } from "../page/sound.js";
import { Speller } from "../page/speller.js";
import { voice as pageVoice } from "../page/voice.js";
import { byId, focusDevice, setText } from "../shared/dom.js";
import { fillLabels, preferredLanguage } from "../shared/speak.js";
import { fetchDevice, fetchPacked } from "../words/downloads.js";
import { dictionaryName } from "../site/device-file.js";
import { Hunt } from "./hunt.js";
import { HuntView } from "./view.js";
import { say, voice } from "./voice.js";

function connectKeyboard(speller: Speller): void {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isWithin = (selector: string): boolean => (target as Element).closest(selector) !== null;
    if (ctrlKey || metaKey || altKey || !speller.grid || isWithin("dialog")) return;
    if (key === "Backspace") speller.erase();
    else if (key === "Escape") speller.trace([]);
    else if (key === "Enter" && !isWithin("a, button:not(#tray *)")) speller.submit();
    else if (key === " " && !isWithin("button")) speller.submit();
    else if (/^\p{L}$/u.test(key)) {
      focusDevice();
      speller.type(key);
    } else return;
    event.preventDefault();
  });
}

async function openHunt(): Promise<Hunt> {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [own, language] = [readWordsCode(fields.get("words") ?? ""), fields.get("lang")];
  if (!own || !language) throw new Error(say("damaged"));
  const device = await fetchDevice(say);
  if (!device.dictionaries.includes(language)) throw new Error(say("noDictionary"));
  const dictionary = await fetchPacked(dictionaryName(language), say);
  const grids = own.grids.map((grid) => wordsOn(dictionary, grid, own.words));
  if (grids.some(({ words }) => !words.length)) throw new Error(say("damaged"));
  return new Hunt(grids, dictionary, device);
}

async function start(): Promise<void> {
  document.documentElement.lang = voice.language = pageVoice.language = preferredLanguage([]);
  fillLabels(voice, document);
  addEventListener("hashchange", () => location.reload());
  setText("obstacle", say("loading"));
  const hunt = await openHunt();
  const speller = new Speller(hunt.session, connectSound(hunt.session));
  for (const name of ["pointerdown", "keydown", "click"])
    addEventListener(name, () => hunt.rouse(), true);
  connectKeyboard(speller);
  new HuntView(hunt, speller);
  byId("obstacle").hidden = true;
  byId("tiles").hidden = byId("sound").hidden = false;
  hunt.session.start();
  hunt.session.act(() => {});
}

start().catch((error: Error) => setText("obstacle", error.message));
