// One setting as a form's field, with its sentence.

import { element } from "../shared/dom.js";
import { choiceName, type ListedSetting } from "../shared/settings-list.js";
import { voice } from "./voice.js";

/** More than so many side by side would not fit a phone. */
const MOST_NUMBERS_IN_A_ROW = 8;

export type OnChoice = (name: string, value: string | number) => void;

function options(
  { name, value }: ListedSetting,
  choices: (string | number)[],
  onChoice: OnChoice,
): HTMLElement {
  const labels = choices.map((choice) => {
    const radio = element("input", {
      type: "radio",
      name,
      id: `${name}-${choice}`,
      checked: choice === value,
      onchange: () => onChoice(name, choice),
    });
    return element("label", {}, radio, element("span", {}, choiceName(name, choice, voice)));
  });
  return element("div", { className: "options" }, ...labels);
}

function singleInput(
  { name, value, highest }: ListedSetting,
  onChoice: OnChoice,
): HTMLInputElement {
  const input = element("input", { id: `setting-${name}` });
  if (highest)
    Object.assign(input, { type: "number", min: 1, max: highest, value, required: true });
  else Object.assign(input, { type: "checkbox", role: "switch", checked: value === "on" });
  input.onchange = () => {
    if (!highest) onChoice(name, input.checked ? "on" : "off");
    else if (input.reportValidity()) onChoice(name, input.valueAsNumber);
  };
  return input;
}

export function settingField(setting: ListedSetting, onChoice: OnChoice): HTMLElement {
  const { name, title, sentence, highest = 0 } = setting;
  const numbers =
    highest > MOST_NUMBERS_IN_A_ROW ? [] : Array.from({ length: highest }, (_, nth) => nth + 1);
  const choices = setting.choices ?? numbers;
  const about = element("p", { id: `about-${name}` }, sentence);
  if (choices.length && String(choices) !== "off,on") {
    const legend = element("legend", {}, title);
    const field = element(
      "fieldset",
      { className: "field" },
      legend,
      about,
      options(setting, choices, onChoice),
    );
    field.setAttribute("aria-describedby", about.id);
    return field;
  }
  const input = singleInput(setting, onChoice);
  input.setAttribute("aria-describedby", about.id);
  return element(
    "div",
    { className: "field inline" },
    element("label", { htmlFor: input.id }, title),
    about,
    input,
  );
}
