// One run of random play, and what must hold after each of its events.

import assert from "node:assert/strict";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { ALL_CLOSED } from "../../sim/espruino/radios.js";
import { press, set } from "../../sim/player.js";
import { readSlots } from "../saves/format.js";
import { dictionaryFile } from "../support/device.js";
import { configure, handheld, screen, WORDS } from "../support/moves.js";
import { EVENTS } from "./events.js";
import { Losses } from "./losses.js";
import { pointsOf, rulesIn, wordsThatCount } from "./recount.js";
import { WAYS_OUT } from "./ways-out.js";

/** Backwards, so that the second language has words that the first lacks. */
const OTHER_WORDS = WORDS.filter((word) => word.length === 3 && !word.includes("q")).map((word) =>
  [...word].reverse().join(""),
);
const isEveryday = (word) => word.charCodeAt(1) % 2 === 1;
const LISTS = { en: WORDS, fr: OTHER_WORDS };
const DICTIONARIES = Object.entries(LISTS).map(([language, words]) =>
  dictionaryFile({ language, words, common: new Set(words.filter(isEveryday)) }),
);
const WORD_SETS = { en: new Set(WORDS), fr: new Set(OTHER_WORDS) };

function allowedWords(language, { everydayOnly, bilingual }) {
  const sets = bilingual ? Object.values(WORD_SETS) : [WORD_SETS[language]];
  return {
    has: (word) => sets.some((set) => set.has(word)) && (!everydayOnly || isEveryday(word)),
  };
}

const SELDOM_MET = ["records", "history", "number", "roster", "initial", "gathering"];
const YES_KEYS = ["enter", 7];
const ALL_KEYS = [...Array(16).keys(), "start", "enter", "back"];
/** A key's tune can run into the buzzer, which lasts 810 ms, and a busy processor stretches both. */
const LONGEST_SOUND_MS = 1500;
/** Each of three reads on a stuck bus holds up the end of a note for a second. */
const STUCK_BUS_MS = 3000;
/** The recount goes by the saves, which get a phone's word a step later, just before it is answered. */
const PHONE_SAVE_MS = 250;
const DISPLAY_LIMIT_MA = 700 + 20 * 8;

/** What the runs have covered: `scored` counts recounts above 0, and `left` has screens. */
export const newTally = () => ({ events: 0, boots: 0, scored: 0, left: new Set() });

class Run {
  private readonly machine;
  private readonly faults = [];
  private savedSlots = null;
  /** The later of the start of the sound that is on, and the last thing that could start another. */
  private soundFromMs = 0;
  private soundLimitMs = LONGEST_SOUND_MS;
  private isCrashExpected = false;
  private last;
  private readonly losses = new Losses();
  private isBackDown = false;
  private phoneSavedByMs = 0;

  constructor(
    { settings, levels, batteryCalibration, ...options },
    private readonly tally,
  ) {
    const wiring = { ...DEFAULT_WIRING, batteryCalibration };
    const machine = (this.machine = handheld({ dictionaries: DICTIONARIES, wiring, ...options }));
    if (settings) {
      press(machine, 1);
      configure(machine, settings);
      for (const [name, value] of Object.entries(levels)) set(machine, name, value);
    }
    this.watch(machine);
    this.last = machine.status();
  }

  get screen() {
    return screen(this.machine);
  }

  private watch(machine) {
    machine.on("error", (error) => this.faults.push(`uncaught ${error}`));
    machine.on("flash", () => (this.savedSlots = null));
    machine.on("boot", (cause) => {
      this.tally.boots++;
      const isAsked = cause === "power-on" || cause === "wake" || this.isCrashExpected;
      if (!isAsked) this.faults.push(`a restart by ${cause}`);
    });
    let wasSounding = machine.toneHz > 0;
    this.soundFromMs = machine.nowMs;
    machine.on("tone", (toneHz) => {
      if (wasSounding) this.checkSoundLength();
      else this.soundFromMs = machine.nowMs;
      wasSounding = toneHz > 0;
    });
    const setKey = machine.setKey.bind(machine);
    machine.setKey = (key, isDown) => {
      if (wasSounding) this.checkSoundLength();
      this.soundFromMs = machine.nowMs;
      if (key === "back") this.isBackDown = isDown;
      if (key === "back") this.losses.said.add(key);
      if (YES_KEYS.includes(key) && this.screen === "confirm") this.losses.said.add("yes");
      setKey(key, isDown);
    };
  }

  private checkSoundLength() {
    const lastedMs = this.machine.nowMs - this.soundFromMs;
    if (lastedMs > this.soundLimitMs && !this.isCrashExpected) {
      this.faults.push(`a sound left on for ${lastedMs} ms`);
    }
  }

  happen([name, ...parameters]) {
    const { machine } = this;
    this.isCrashExpected = name === "crash";
    if (name === "stuck bus" && parameters[0]) this.soundLimitMs = LONGEST_SOUND_MS + STUCK_BUS_MS;
    if (name === "phone") this.losses.said.add(name);
    EVENTS[name][2](machine, ...parameters);
    if (name === "phone") this.phoneSavedByMs = machine.nowMs + PHONE_SAVE_MS;
    this.tally.events++;
    this.check();
    if (machine.power === "off") this.refit();
  }

  /** The next event may find it still booting. */
  private refit() {
    const { machine } = this;
    if (machine.battery !== null && machine.battery < 2.9) machine.battery = 4.1;
    machine.powerOn();
  }

  private check() {
    const { machine } = this;
    const status = machine.status();
    if (machine.toneHz) this.checkSoundLength();
    assert.deepEqual(this.faults, []);
    assert.ok(machine.currentMa.display <= DISPLAY_LIMIT_MA, "the display draws too much");
    if (machine.power !== "on")
      assert.deepEqual([machine.toneHz, machine.currentMa.display], [0, 0]);
    if (status.screen === "starting" || machine.power !== "on") return;

    const { accessPoint } = machine.radios;
    assert.deepEqual(machine.radios, { ...ALL_CLOSED, accessPoint });
    if (accessPoint) {
      const { usesPhones } = rulesIn((this.savedSlots ??= readSlots(machine.flash.bytes)));
      assert.ok(usesPhones, "a network that no table asked for");
    }
    if (machine.nowMs >= this.phoneSavedByMs) this.checkScore(status);
    this.losses.check(machine.flash.bytes, this.last.series);
    this.losses.said.clear();
    if (this.isBackDown) this.losses.said.add("back");
    this.last = status;
  }

  private checkScore({ words, score, points, players, language, possiblePoints }) {
    if (!points.length) return assert.deepEqual([words, score], [[], 0]);
    const slots = (this.savedSlots ??= readSlots(this.machine.flash.bytes));
    const [, , , , tracesLists, turn] = slots.round.split(",").map(Number);
    const player = turn >= 0 && turn < players ? turn : 0;
    if (players > 1 && !tracesLists) {
      return assert.equal(score, Number(slots.points.split(",")[player]));
    }
    // Confirmed points stand, whatever handicap is chosen afterwards.
    if (players > 1 && slots.round.startsWith("3"))
      return assert.equal(points.join(), slots.points);
    const lists = wordsThatCount(slots, players, allowedWords(language, rulesIn(slots)));
    assert.deepEqual(words, lists[player]);
    assert.equal(score, pointsOf(slots, words));
    assert.deepEqual(
      points,
      lists.map((list, nth) => (points[nth] === null ? null : pointsOf(slots, list))),
    );
    if (players === 1) assert.ok(score <= (possiblePoints ?? score), "more than the grid holds");
    if (score) this.tally.scored++;
  }

  /** With the keys let go and a charged cell, and by keys alone, a new round can be started. */
  findWayOut() {
    const { machine } = this;
    this.isCrashExpected = false;
    machine.flash.cancelPowerCut();
    machine.battery = 4;
    for (const key of ALL_KEYS) machine.setKey(key, false);
    machine.advance(100);
    const route = [];
    while (this.screen !== "playing" || !route.includes("ready")) {
      route.push(this.screen);
      assert.ok(route.length < 100, `no way out: ${route.join(" ")}`);
      assert.ok(route.at(-1) in WAYS_OUT, `no way out is known from ${route.at(-1)}`);
      WAYS_OUT[route.at(-1)](machine);
      this.check();
    }
    for (const name of route) this.tally.left.add(name);
    return machine;
  }
}

/** Throws if an invariant breaks. Gives the machine. */
export function play({ screensToLeave, ...setUp }, events, tally) {
  const run = new Run(setUp, tally);
  const yetToLeave = new Set(screensToLeave);
  for (const event of events) {
    // A screen that is seldom met must not slip by untried.
    const isUntried = SELDOM_MET.includes(run.screen) && !tally.left.has(run.screen);
    if (yetToLeave.delete(run.screen) || isUntried) run.findWayOut();
    run.happen(event);
  }
  return run.findWayOut();
}
