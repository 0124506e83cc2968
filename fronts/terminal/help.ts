// What the front says about its keys. A key's name stands in brackets.

import type { Machine } from "../../sim/machine.js";
import type { TerminalKey } from "../shared/catalogues.js";
import { type Game, offeredLanguages } from "../shared/game.js";
import { goesByTheGlass, nextStepHint } from "../shared/hints.js";
import type { Voice } from "../shared/wording.js";
import { FLAT_VOLTS } from "./controls.js";
import type { Paint, Theme } from "./theme.js";

const ENTRY_COLUMNS = 16;
const LEGEND_COLUMNS = 79;

const HELP =
  "word buttons holds shake cubes today looking result settings battery power quit".split(" ");

export const paintKeys = (line: string, key: Paint, rest: Paint = String): string =>
  line
    .split(/\[(.+?)\]/)
    .map((part, nth) => (nth % 2 ? key : rest)(part))
    .join("");

export function helpLines(
  { battery }: Machine,
  { say, find }: Voice<TerminalKey>,
  theme: Theme,
): string[] {
  const supply = battery === null ? say("legend.onUsb") : `${battery.toFixed(1)} V`;
  const lines = HELP.map((name) => paintKeys(find(`help.${name}`, { supply }) ?? "", theme.keycap));
  return [theme.strong(say("help.rules")), say("scale"), "", ...lines];
}

export function hint(
  machine: Machine,
  game: Game,
  voice: Voice<TerminalKey>,
  isEndInDoubt: boolean,
): string {
  if (isEndInDoubt) return voice.say("typedInPause");
  const languages = offeredLanguages(game);
  if (machine.power === "off" && machine.battery === FLAT_VOLTS) return voice.say("flat");
  if (goesByTheGlass(machine, game) && !languages.length) return voice.say("prompt.glass");
  if (!languages.length) return nextStepHint(game, voice);
  // There is no language to ask it in yet, so each speaks for itself.
  const inEach = (key: TerminalKey): string[] =>
    languages.map((language, nth) => voice.sayIn(language, key, { key: nth + 1 }));
  return [...inEach("chooseLanguage"), "", ...inEach("firstTime")].join("\n");
}

/** Each hold stands under its button, and goes by what it does where that has a name. */
export function legend(game: Game, { say }: Voice<TerminalKey>): string[] {
  const isPlaying = game.stage === "playing";
  const hold = (button: string): string => say("legend.hold", { button });
  const quit = `[Ctrl-C] ${say("legend.quit")}`;
  const [buttons, ...others] = [
    [
      `[Tab] ${say("legend.shake")}`,
      `${say("control.start")} START`,
      `${say("control.enter")} ENTER`,
      `${say("control.back")} BACK`,
    ],
    [
      say("legend.arrows"),
      `[/] ${isPlaying ? say("legend.pause") : hold("START")}`,
      `[=] ${game.opensMenu ? say("legend.menu") : hold("ENTER")}`,
      `${say("control.holdBack")} ${isPlaying ? say("legend.dropWord") : hold("BACK")}`,
    ],
    [
      game.looking === "offered"
        ? `[+] ${say("keep-looking.caption")}`
        : `[,] ${say("legend.cubeKey")}`,
      `[:] ${say("legend.settings")}`,
      `[*] ${say("legend.today")}`,
      `[?] ${say("legend.help")}`,
      game.stage === "scored" ? `[!] ${say("legend.result")}` : "",
    ],
  ].map((row) =>
    row
      .map((entry) => entry.padEnd(ENTRY_COLUMNS))
      .join("")
      .trimEnd(),
  );
  return [buttons.padEnd(LEGEND_COLUMNS - quit.length) + quit, ...others];
}
