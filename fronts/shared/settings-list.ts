// The device's settings in words, for any front. One that is not named here comes last.

import type { SettingState } from "../../firmware/console/api.js";
import type { GameKey } from "./catalogues.js";
import { capitalised, languageName, type Voice } from "./wording.js";

const GROUPS = {
  round: "time find-all words shortest verdicts practice grids fair-deal cubes",
  table: "players counting series goal tie bilingual phones",
  device: "language sound light",
};

export type Group = keyof typeof GROUPS;

export interface ListedSetting extends SettingState {
  group: Group;
  title: string;
  sentence: string;
}

/** A player's own, such as `handicap-2`, goes by the name of its kind. */
const kindOf = (name: string): string => name.replace(/-\d$/, "");

export function choiceName(name: string, value: string | number, voice: Voice<GameKey>): string {
  if (name === "language") return capitalised(languageName(String(value), String(value)));
  const text = voice.find(`choice.${kindOf(name)}.${value}`) ?? voice.find(`choice.${value}`);
  return text ?? String(value).toUpperCase().replace("-", " ");
}

export function describeSetting(state: SettingState, { find }: Voice<GameKey>): ListedSetting {
  const groups = Object.keys(GROUPS) as Group[];
  // Each sentence begins with the setting's title, and a colon.
  const [title, ...rest] = (find(`${kindOf(state.name)}.sentence`) ?? state.name).split(/\s?: /);
  const group = groups.find((each) => GROUPS[each].split(" ").includes(state.name)) ?? "device";
  return { ...state, group, title, sentence: capitalised(rest.join(": ")) };
}

/** In groups, without the players' own, or any that offers no choice now. */
export function listSettings(states: SettingState[], voice: Voice<GameKey>): ListedSetting[] {
  const order = Object.values(GROUPS).join(" ").split(" ");
  const placeOf = ({ name }: SettingState): number => order.indexOf(name) + 1 || order.length + 1;
  return states
    .filter(
      ({ name, choices, highest }) =>
        kindOf(name) === name && (choices?.length ?? highest ?? 0) > 1,
    )
    .sort((one, other) => placeOf(one) - placeOf(other))
    .map((state) => describeSetting(state, voice));
}
