// What only the terminal says. A key's name stands in brackets.

import type { Language } from "../../firmware/core/language.js";
import { type Texts, textsIn } from "../shared/texts/texts.js";

const EN = {
  keys: {
    shake: "[Tab]",
    start: "[Space]",
    enter: "[Enter]",
    back: "[Backspace]",
    holdStart: "[/]",
    holdEnter: "[=]",
    holdBack: "[Esc]",
    power: "[#]",
  },
  menuHint:
    "[Arrows] choose a setting. [Enter] changes it. [Tab] turns the page. [Backspace] leaves.",
  flat: "The battery is flat. [>] charges it, then [#] switches on.",
  noPath: "no path",
  tooSmall: (size: string, needed: string) =>
    `This window is ${size}. Enlarge it to ${needed}, or quit with Ctrl-C.`,
  legend: {
    widths: [16, 16, 16, 18],
    shake: "shake",
    quit: "quit",
    arrows: "[Arrows] move",
    pause: "pause",
    menu: "menu",
    dropWord: "drop word",
    hold: "hold",
    cubeKey: "cube key",
    switchOn: "power on",
    switchOff: "power off",
    battery: "battery",
    onUsb: "on USB",
    today: "today's grid",
  },
};

const FR: typeof EN = {
  keys: { ...EN.keys, start: "[Espace]", enter: "[Entrée]", back: "[Retour]", holdBack: "[Échap]" },
  menuHint:
    "[Flèches] : choisir un réglage. [Entrée] le change. [Tab] tourne la page. [Retour] quitte.",
  flat: "La batterie est vide. [>] la recharge, puis [#] allume.",
  noPath: "sans chemin",
  tooSmall: (size, needed) =>
    `Cette fenêtre fait ${size}. Agrandissez-la à ${needed}, ou quittez avec Ctrl-C.`,
  legend: {
    widths: [16, 16, 16, 15],
    shake: "secouer",
    quit: "quitter",
    arrows: "[Flèches] viser",
    pause: "pause",
    menu: "menu",
    dropWord: "vider",
    hold: "tenir",
    cubeKey: "appuyer",
    switchOn: "allumer",
    switchOff: "éteindre",
    battery: "batterie",
    onUsb: "sur USB",
    today: "grille du jour",
  },
};

export type TerminalTexts = Texts & typeof EN;

const OWN: Partial<Record<Language, typeof EN>> = { en: EN, fr: FR };

export function terminalTextsIn(language: Language): TerminalTexts {
  return { ...textsIn(language), ...(OWN[language] ?? EN) };
}
