// What the front says about its keys. A key's name stands in brackets.

import type { Game } from "../shared/game.js";
import { nextStepHint } from "../shared/hints.js";
import type { Machine } from "../../sim/machine.js";
import { FLAT_VOLTS } from "./controls.js";
import type { TerminalTexts } from "./texts.js";

/** Asked before there is a language to ask it in. */
const LANGUAGE_QUESTION =
  "[1] to play in English. [2] pour jouer en français.\n\nThe first time takes a few seconds. La première fois, il faut patienter quelques secondes.";

export function hint(machine: Machine, game: Game, texts: TerminalTexts): string {
  if (game.screen === "off" && machine.battery === FLAT_VOLTS) return texts.flat;
  if (game.screen === "language") return LANGUAGE_QUESTION;
  return game.screen === "menu" ? texts.menuHint : nextStepHint(game, texts, texts.keys);
}

const OPENS_MENU: Game["screen"][] = ["idle", "ready", "results", "standings"];

/** Each hold stands under its button, and goes by what it does where that has a name. */
export function legend({ battery, power }: Machine, game: Game, texts: TerminalTexts): string[] {
  const { keys, legend: says } = texts;
  const isPlaying = game.screen === "playing";
  const start = isPlaying ? says.pause : `${says.hold} START`;
  const enter = OPENS_MENU.includes(game.screen) ? says.menu : `${says.hold} ENTER`;
  const back = isPlaying ? says.dropWord : `${says.hold} BACK`;
  const switched = power === "off" ? says.switchOn : says.switchOff;
  const supply = battery === null ? says.onUsb : `${battery.toFixed(1)} V`;
  const rows = [
    [
      `[Tab] ${says.shake}`,
      `${keys.start} START`,
      `${keys.enter} ENTER`,
      `${keys.back} BACK`,
      `[Ctrl-C] ${says.quit}`,
    ],
    [says.arrows, `[/] ${start}`, `[=] ${enter}`, `${keys.holdBack} ${back}`],
    [
      `[,] ${says.cubeKey}`,
      `[#] ${switched}`,
      `[<][>] ${says.battery} ${supply}`.padEnd(says.widths[2] + 8),
      `[*] ${says.today}`,
    ],
  ];
  return rows.map((row) => row.map((entry, nth) => entry.padEnd(says.widths[nth] ?? 0)).join(""));
}
