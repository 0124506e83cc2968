// Steps 1 and 2: the board and the languages.

import type { Language } from "../../firmware/core/language.js";
import type { InstallerFile, OfferedBoard } from "../site/installer-file.js";
import { byId, element } from "../shared/dom.js";
import { capitalised, languageName } from "../shared/wording.js";
import { phrase, show, voice } from "./wording.js";

export interface Choices {
  board: OfferedBoard;
  languages: Language[];
}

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

/** Gives a function that reads them. */
export function offerChoices({ boards, languages }: InstallerFile): () => Choices {
  const boardInputs = boards.map(({ boardName }, nth) =>
    addChoice(
      "boards",
      { type: "radio", value: boardName, checked: nth === 0 },
      show(element("span", {}), phrase(`${boardName}.name`)),
      show(element("small", {}), phrase(`${boardName}.description`)),
    ),
  );
  const languageInputs = languages.map((language) =>
    addChoice(
      "languages",
      { type: "checkbox", value: language, checked: true },
      show(element("span", {}), () => capitalised(languageName(language, voice.language))),
    ),
  );
  return () => ({
    board: boards[boardInputs.findIndex(({ checked }) => checked)],
    languages: languages.filter((_language, nth) => languageInputs[nth].checked),
  });
}
