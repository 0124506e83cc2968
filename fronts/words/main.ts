// words.html: makes grids from a list of words, and solves a grid that is typed in.

import { byId, element, setText } from "../shared/dom.js";
import { fillLabels, preferredLanguage } from "../shared/speak.js";
import { languageName } from "../shared/wording.js";
import { clearMaker, connectMaker, type Made } from "./maker.js";
import { connectPaper } from "./paper.js";
import { openSite } from "./site.js";
import { connectSolver, refreshSolver } from "./solver.js";
import { voice } from "./voice.js";

async function start(): Promise<void> {
  const wish = new URLSearchParams(location.hash.slice(1)).get("lang");
  document.documentElement.lang = voice.language = preferredLanguage([wish]);
  fillLabels(voice, document);

  const choice = byId<HTMLSelectElement>("dictionary");
  const site = await openSite(() => choice.value);
  const earlier = history.state as Made | null;
  choice.append(
    ...site.languages.map((value) =>
      element("option", { value }, languageName(value, voice.language)),
    ),
  );
  choice.value = preferredLanguage([earlier?.language, wish], site.languages);
  choice.onchange = () => {
    clearMaker();
    refreshSolver(site);
  };
  connectPaper();
  connectSolver(site);
  byId("tools").hidden = false;
  await connectMaker(site, earlier?.language === choice.value ? earlier : null);
}

start().catch((error: Error) => setText("obstacle", error.message));
