// A finger that goes anywhere, in either language. The harness fails on any crash.

import { expect, test } from "vitest";
import { tapAt } from "../../sim/cyd/finger.js";
import { Noise } from "../../sim/noise.js";
import { bothLanguages } from "../support/device.js";
import { cyd } from "./glass.js";

const EVENTS = 350;
/** These pass by themselves. */
const PASSING = ["starting", "rolling", "gathering", "asleep"];
/** From the nearest way home to the furthest. */
const WAYS_HOME =
  "Home Accueil Pause Cancel Annuler No Non Scores List Liste Done Terminé Back Retour".split(" ");

function act(device, noise) {
  const { machine } = device;
  const pick = (items) => items[noise.below(items.length)];
  const controls = machine.screen.texts.filter(({ kind }) => kind === "button");
  const roll = noise.below(100);
  if (roll < 62 && controls.length) tapAt(machine, pick(controls));
  else if (roll < 80) tapAt(machine, { x: noise.below(240), y: noise.below(320) });
  else if (roll < 88)
    device.drag(...Array.from({ length: 2 + noise.below(3) }, () => noise.below(16)));
  else if (roll < 92) device.hold(pick(["start", "enter", "back"]));
  else if (roll < 99) device.wait(pick([1, 1, 4]));
  else device.restart();
}

function goHome(device) {
  for (let taps = 0; taps < 20 && device.screen !== "idle"; taps++) {
    const way = WAYS_HOME.find((label) => device.buttons.includes(label));
    if (way) device.tap(way);
    else device.wait(2).press("start");
  }
  return device.screen;
}

test.each([
  [1, { language: "en" }],
  [2, { language: "fr" }],
  [3, { language: "fr", players: 6, counting: "lists", series: "wins" }],
  [4, { language: "en", players: 3, series: "time" }],
  [5, { language: "fr", "find-all": "on" }],
])(
  "seed %i never cuts a text off, or leaves the player without a button or a way home",
  (seed, settings) => {
    const device = cyd({ seed, dictionaries: bothLanguages() }).choose(settings).begin();
    const noise = new Noise(seed);
    const screens = new Set();
    for (let event = 1; event <= EVENTS; event++) {
      act(device, noise);
      const { screen, text, buttons } = device;
      screens.add(screen);
      expect(text).not.toContain("…");
      if (!PASSING.includes(screen)) expect(buttons, screen).not.toEqual([]);
      if (event % 70 === 0) expect(goHome(device), text).toBe("idle");
    }
    expect(screens.size).toBeGreaterThan(7);
  },
);
