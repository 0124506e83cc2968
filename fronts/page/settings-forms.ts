// The settings as one form, and a table's in three steps. A change takes effect at once.

import type { SettingState } from "../../firmware/console/api.js";
import { byId, element } from "../shared/dom.js";
import { query } from "../shared/game.js";
import {
  choiceName,
  type Group,
  type ListedSetting,
  listSettings,
} from "../shared/settings-list.js";
import type { Challenges } from "./challenges.js";
import { Panel } from "./dialogs.js";
import { nameOf, rename } from "./names.js";
import { button } from "./parts.js";
import type { Session } from "./session.js";
import { type OnChoice, settingField } from "./setting-field.js";
import { showsTiles } from "./view.js";
import { say, voice } from "./voice.js";

const GROUPS: Group[] = ["round", "table", "device"];
const TABLE_STEPS = [
  { title: "step.players", names: ["players"] },
  { title: "step.rules", names: ["counting", "time", "words", "shortest"] },
  { title: "step.series", names: ["series", "goal", "tie"] },
] as const;
const LONGEST_NAME = 16;

export class SettingsForms {
  constructor(
    private readonly session: Session,
    private readonly challenges: Challenges,
  ) {}

  openAll(): void {
    const panel: Panel = new Panel(
      () => say("settings"),
      () =>
        GROUPS.flatMap((group) => [
          element("h3", {}, say(`group.${group}`)),
          ...this.fields(panel, (setting) => setting.group === group),
        ]),
    );
    panel.draw();
  }

  openTable(onReady: () => void): void {
    let step = 0;
    const goTo = (next: number) => (): void => {
      step = next;
      if (step < TABLE_STEPS.length) return panel.draw();
      panel.close();
      onReady();
    };
    const drawStep = (): HTMLElement[] => {
      const { title, names } = TABLE_STEPS[step];
      const onward = button(
        say(step + 1 < TABLE_STEPS.length ? "next" : "rollCubes"),
        goTo(step + 1),
        "primary",
      );
      const fields = names.flatMap((name) =>
        this.fields(panel, (setting) => setting.name === name),
      );
      Object.assign(onward, { id: "onward", disabled: this.session.game.players === 1 });
      return [
        element(
          "p",
          { className: "quiet" },
          say("stepOf", { step: step + 1, steps: TABLE_STEPS.length }),
        ),
        element("h3", {}, say(title)),
        ...fields,
        element(
          "div",
          { className: "actions" },
          step ? button(say("previous"), goTo(step - 1)) : "",
          onward,
        ),
      ];
    };
    const panel: Panel = new Panel(() => say("do.table"), drawStep);
    panel.draw();
  }

  /** Those that would change nothing as things stand are left out. */
  private isRelevant({ name, group, value }: ListedSetting): boolean {
    const { players, settings } = this.session.game;
    if (name === "light") return !showsTiles();
    if (name === "tie" && settings?.series === "off") return false;
    if (name === "phones" && showsTiles()) return value === "on";
    if (players !== 1) return !["find-all", "verdicts", "practice"].includes(name);
    return group !== "table" || ["players", "series", "goal"].includes(name);
  }

  private fields(panel: Panel, isWanted: (setting: ListedSetting) => boolean): HTMLElement[] {
    const { session } = this;
    const states =
      (session.wake() && query<SettingState[]>(session.machine, "boggle.settings()")) || [];
    const onChoice: OnChoice = (name, value) =>
      void this.challenges.offerSetting(name, value).then(() => {
        // Typing ends as the next click begins, which a new form would lose.
        const isTyped = byId(`setting-${name}`)?.matches("[type=number]");
        if (!isTyped || session.game.settings?.[name] !== value) panel.draw();
      });
    return listSettings(states, voice)
      .filter((setting) => isWanted(setting) && this.isRelevant(setting))
      .flatMap((setting) => {
        // A link may have borrowed the device for another.
        const value = setting.name === "language" ? voice.language : setting.value;
        const field = settingField({ ...setting, value }, onChoice);
        return setting.name === "players" && value !== 1
          ? [field, this.roster(states, onChoice)]
          : field;
      });
  }

  private roster(states: SettingState[], onChoice: OnChoice): HTMLElement {
    const { game } = this.session;
    const stateOf = (name: string): SettingState | undefined =>
      states.find((state) => state.name === name);
    const rows = Array.from({ length: game.players ?? 0 }, (_, nth) => {
      const player = nth + 1;
      const [initial, handicap] = [`initial-${player}`, `handicap-${player}`];
      const label = say("player", { name: player });
      const name = element("input", {
        id: `name-${player}`,
        value: nameOf(game, player),
        placeholder: label,
        ariaLabel: say("nameOf", { player: label }),
        maxLength: LONGEST_NAME,
        autocomplete: "off",
      });
      name.oninput = () =>
        void this.challenges.offerSetting(
          initial,
          rename(player, name.value.trim(), stateOf(initial)?.choices ?? []),
        );
      const options = (stateOf(handicap)?.choices ?? []).map(
        (choice) =>
          new Option(
            choiceName(handicap, choice, voice),
            choice,
            false,
            choice === stateOf(handicap)?.value,
          ),
      );
      const list = element(
        "select",
        { id: handicap, ariaLabel: say("handicapOf", { player: label }) },
        ...options,
      );
      list.onchange = () => onChoice(handicap, list.value);
      return [name, list];
    });
    const about = element("p", {}, say("handicapRule"));
    return element("div", { className: "field roster" }, ...rows.flat(), about);
  }
}
