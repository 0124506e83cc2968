// Steps 1 and 2: the board and its words. What is not chosen stays as the board has it.

import { openPacked } from "../../dict-build/packed.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import type { Wishes } from "../../install/holdings.js";
import { STORAGE_BYTES } from "../../install/image.js";
import { Problem } from "../../install/web/problem.js";
import { onFileChosen } from "../shared/backup-file.js";
import { byId, element } from "../shared/dom.js";
import { capitalised, languageName } from "../shared/wording.js";
import type { InstallerFile } from "../site/installer-file.js";
import { explain, NOTHING, ofLanguages, phrase, type Phrase, show, voice } from "./wording.js";

/** An older format takes more room than it will on the board. */
const MOST_DICTIONARY_BYTES = 4 * STORAGE_BYTES;

function addChoice(
  groupId: string,
  properties: Partial<HTMLInputElement>,
  ...caption: HTMLElement[]
): HTMLInputElement {
  const input = element("input", { name: groupId, ...properties });
  const label = element("label", { className: "switch" }, input, element("span", {}, ...caption));
  byId(groupId).append(label);
  return input;
}

async function readDictionary(file: File): Promise<Dictionary> {
  try {
    const start = await file.slice(0, MOST_DICTIONARY_BYTES).arrayBuffer();
    return openPacked(new Uint8Array(start), file.name);
  } catch (cause) {
    throw new Problem("badDictionary", { fileName: file.name }, { cause });
  }
}

function showVerdict(verdict: Phrase, isGood = false): void {
  show(byId("dictionary-verdict"), verdict).classList.toggle("good", isGood);
}

/** Gives a function that reads them. It throws while the chosen dictionary will not do. */
export function offerChoices({ boards, languages }: InstallerFile): () => Promise<Wishes> {
  const boardInputs = boards.map(({ boardName }) =>
    addChoice(
      "board-choices",
      { type: "radio", value: boardName },
      show(element("span", {}), phrase(`${boardName}.name`)),
      show(element("small", {}), phrase(`${boardName}.description`)),
    ),
  );
  const languageInputs = languages.map((language) =>
    addChoice(
      "language-choices",
      { type: "checkbox", value: language },
      show(element("span", {}), () => capitalised(languageName(language, voice.language))),
    ),
  );
  const shippedInput = byId<HTMLInputElement>("shipped-words");
  let dictionary: Promise<Dictionary> | undefined;

  onFileChosen(byId("choose-dictionary"), (file) => {
    const reading = (dictionary = readDictionary(file));
    reading.then(
      ({ language }) =>
        reading === dictionary &&
        showVerdict(ofLanguages("dictionaryReady", [language], { fileName: file.name }), true),
      (error) => reading === dictionary && showVerdict(explain(error)),
    );
  });
  byId("clear-choices").onclick = () => {
    for (const input of [...boardInputs, ...languageInputs, shippedInput]) input.checked = false;
    dictionary = undefined;
    showVerdict(NOTHING);
  };

  return async () => {
    const ticked = languages.filter((_language, nth) => languageInputs[nth].checked);
    return {
      boardName: boards.find((_board, nth) => boardInputs[nth].checked)?.boardName,
      languages: ticked.length ? ticked : undefined,
      dictionary: await dictionary,
      dropsOwnDictionaries: shippedInput.checked,
    };
  };
}
