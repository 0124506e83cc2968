// From a pasted list to grids, a link that plays them, and their sheets.

import { alphabetOf } from "../../dict-build/appendix.js";
import { TooLarge } from "../../dict-build/word-list/refusal.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { facesOfWord, findPath } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";
import { folded, makeGrids, MAX_GIVEN_WORDS, type WordGrid } from "../../puzzles/from-words.js";
import { type GivenWords, MAX_GIVEN_BYTES, readGivenWords } from "../../puzzles/given-words.js";
import { anySeed } from "../../puzzles/seeded.js";
import { byId, element, setText } from "../shared/dom.js";
import type { WordSource } from "../sheet/answers.js";
import { linkToPlay } from "../sheet/links.js";
import { offerSheets } from "./paper.js";
import { drawGrid, wordButtons } from "./picture.js";
import type { Site } from "./site.js";
import { say, voice } from "./voice.js";

/** It is kept in the tab's history, to be there after a game or a reload. */
export interface Made {
  language: Language;
  text: string;
  grids: WordGrid[];
  messages: string[];
}

/** So that the page answers while it works. */
const WORK_MS = 40;

const list = byId<HTMLTextAreaElement>("list");
const progress = byId<HTMLProgressElement>("making");
let running = new AbortController();

const tell = (messages: string[]): void =>
  byId("maker-status").replaceChildren(...messages.map((text) => element("p", {}, text)));

/** In a file, commas may part columns. Here the label says that they part words, as do a lone line's spaces. */
function oneOnEachLine(text: string): string {
  if (!/^[\p{L}\p{M} '’,;\n-]*\.?\s*$/u.test(text)) return text;
  const isLoneLine = !/[,;\n]/.test(text.trim());
  return text
    .trim()
    .replace(/\.$/, "")
    .replace(isLoneLine ? / +/g : /[,;] *\n?/g, "\n");
}

function read(text: string, dictionary: Dictionary): GivenWords {
  const tooMany = say("tooMany", { most: MAX_GIVEN_WORDS });
  if (text.length > MAX_GIVEN_BYTES) throw new Error(tooMany);
  const options = {
    language: dictionary.language,
    alphabet: alphabetOf(dictionary),
    encoding: "utf-8",
  };
  try {
    return readGivenWords(new TextEncoder().encode(oneOnEachLine(text)), "", options);
  } catch (cause) {
    throw new Error((cause as Error).cause instanceof TooLarge ? tooMany : say("unreadable"), {
      cause,
    });
  }
}

async function finish<Result>(
  work: Generator<number, Result>,
  signal: AbortSignal,
): Promise<Result> {
  // A hidden tab's timers are slowed, and its messages are not.
  const { port1, port2 } = new MessageChannel();
  for (let pauseAt = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    progress.value = step.value;
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    signal.throwIfAborted();
    pauseAt = performance.now() + WORK_MS;
  }
}

function card({ grid, words }: WordGrid, nth: number, dictionary: Dictionary): HTMLElement {
  const frame = element("div", {});
  drawGrid(frame, grid);
  const paths = words.map((shown) => ({
    shown,
    path: findPath(grid, facesOfWord(folded(dictionary, shown))) ?? [],
  }));
  const title = element("h3", {}, say("grid", { number: nth + 1 }));
  return element("li", {}, title, frame, wordButtons(frame, grid, paths));
}

function show({ language, grids, messages }: Made, source: WordSource, site: Site): void {
  const link = linkToPlay(site.address, language, grids);
  byId<HTMLAnchorElement>("made-play").href = byId<HTMLInputElement>("link").value = link;
  setText("link-note", say(site.isHosted ? "linkHides" : "linkIsLocal"));
  byId("grids").replaceChildren(...grids.map((made, nth) => card(made, nth, source.dictionary)));
  offerSheets("made", grids, source, site);
  tell(messages);
  byId("made").hidden = false;
}

async function make(site: Site, signal: AbortSignal): Promise<void> {
  const text = list.value;
  const source = await site.source();
  signal.throwIfAborted();
  const { dictionary, rude } = source;
  const { words, dropped } = read(text, dictionary);
  const leftOut = [...dropped].flatMap(
    ([reason, entries]) => voice.find(`leftOut.${reason}`, { words: entries.join(", ") }) ?? [],
  );
  if (!words.length) return tell([say("noWords", { least: MIN_WORD_LETTERS }), ...leftOut]);

  const { grids, spellRude } = await finish(makeGrids(dictionary, rude, words, anySeed()), signal);
  const messages = [
    say("made", { words: say("words", { count: words.length }), count: grids.length }),
    ...leftOut,
    ...(spellRude.length ? [say("spellRude", { words: spellRude.join(", ") })] : []),
  ];
  const made: Made = { language: dictionary.language, text, grids, messages };
  history.replaceState(made, "");
  show(made, source, site);
}

/** The grids on show are no longer those of the list. */
export function clearMaker(): void {
  running.abort();
  running = new AbortController();
  progress.hidden = byId("made").hidden = true;
  tell([]);
}

async function copyLink(): Promise<void> {
  const link = byId<HTMLInputElement>("link");
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    setText("link-note", say("copied"));
  } catch {
    setText("link-note", say("copyIt"));
  }
}

export async function connectMaker(site: Site, earlier: Made | null): Promise<void> {
  byId("copy").onclick = copyLink;
  list.oninput = clearMaker;
  byId("make").onclick = async () => {
    clearMaker();
    const { signal } = running;
    progress.removeAttribute("value");
    progress.hidden = false;
    await make(site, signal).catch((error: Error) => signal.aborted || tell([error.message]));
    if (!signal.aborted) progress.hidden = true;
  };
  if (!earlier) return;
  list.value = earlier.text;
  show(earlier, await site.source(), site);
}
