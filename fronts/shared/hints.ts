// What to press next, for the fronts to show beside the device.

import type { Game } from "./game.js";
import type { Texts } from "./texts/texts.js";

/** A front names these in its own way: `{start}` might become "Space" or "START". */
export type Control =
  "shake" | "start" | "enter" | "back" | "holdStart" | "holdEnter" | "holdBack" | "power";

function templateFor(game: Game, texts: Texts): string {
  const { screen, topic, path, isFinished, lists, settings, players } = game;
  const isHunt = players === 1 && settings?.["find-all"] === "on";
  if (topic) return texts.topics[topic];
  if (screen === "playing" && !path) return game.phones ? texts.writingOnPhones : texts.writing;
  if (screen === "playing" && (isHunt || settings?.practice === "on"))
    return texts.playingWithHints;
  if (screen === "paused" && isHunt) return texts.pausedHunt;
  if (screen !== "ranking" || !isFinished) return texts.screens[screen];
  return lists?.some((list) => list.length) ? texts.confirmedLists : texts.confirmed;
}

export function nextStepHint(game: Game, texts: Texts, controls: Record<Control, string>): string {
  const names = { ...controls, turn: String(game.turn) };
  if (game.accelerometer === null) names.shake = names.start;
  return templateFor(game, texts).replace(/\{(\w+)\}/g, (_, name: Control) => names[name]);
}
