// A table with phones, recorded for the real interpreter: its memory, and how soon it is counted.

import { Code, Line, Most, Stage } from "../firmware/core/notepad-protocol.js";
import type { BoardName } from "../hal/board-names.js";
import { EntryOffset } from "../hal/esp32/machine-code.js";
import { BOARD_STATIONS } from "../sim/air.js";
import { JSVARS } from "../sim/espruino/radios.js";
import type { Machine } from "../sim/machine.js";
import { type Call, pathDigits, Phone } from "../sim/phones/phone.js";
import { deal, hold, press, set } from "../sim/player.js";
import { readPanel } from "../sim/read-panel.js";
import { MACHINE_CODE_CALL } from "../sim/replay/recording.js";
import { endsFrame, PROBES } from "./probes.js";
import { during, recordingDevice, RICHEST_GRID, type Span, wordsOn } from "./scenarios.js";
import { type CallTest, sum, Timeline, worst } from "./timeline.js";
import type { Rig } from "./timings.js";

export interface PhoneTable {
  phones: number;
  wordsEach: number;
}

/** As many phones as the board admits, with lists near their limit; and as many as the simulator does. */
export const PHONE_TABLES: PhoneTable[] = [
  { phones: 4, wordsEach: 80 },
  { phones: 8, wordsEach: 40 },
];

const BATCHES = 20;
const BATCH_MS = 4000;
const KEYS_REST_MS = 2000;
/** How long after the buzzer the page hands its list in, on average. */
const PAGE_DELAY_MS = 100;
const STEP_MS = 10;
const DNS_QUERY = "\xab\xcd\x01\0\0\x01\0\0\0\0\0\0\x01a\x04test\0\0\x01\0\x01";

const isMachineCode: CallTest = ({ name }) => name === MACHINE_CODE_CALL;

/** Undefined on the LED handheld. */
const showsText = ({ screen }: Machine, wanted: string): boolean | undefined =>
  screen?.texts.some(({ text }) => text === wanted);

/** It always has a request for the state open, as the page does. */
class Watcher {
  stage = Stage.Waiting;
  private call: Call | null = null;
  private version = "-";
  private asksAtMs = 0;

  constructor(readonly phone: Phone) {}

  tend(nowMs: number): void {
    if (this.call?.isClosed) {
      const { code, lines } = this.call;
      const isNews = code === Code.Ok && lines[Line.Version] !== this.version;
      if (isNews)
        [this.version, this.stage] = [lines[Line.Version], Number(lines[Line.CurrentStage])];
      [this.call, this.asksAtMs] = [null, nowMs + (isNews ? 0 : 1000)];
    }
    if (this.call || nowMs < this.asksAtMs) return;
    this.call = this.phone.begin("GET", `/state/${this.phone.key}/${this.version}`);
  }
}

/** All load the page at once, play a round of a series, and get the verdicts. Half is shared. */
export function playWithPhones(
  machine: Machine,
  dictionary: Uint8Array,
  table: PhoneTable,
): Record<"round" | "toScores" | "toVerdicts", Span> {
  const words = wordsOn(dictionary, RICHEST_GRID, table.phones * table.wordsEach);
  set(machine, "players", table.phones);
  set(machine, "series", "rounds");
  set(machine, "phones", "on");
  const phones = Array.from({ length: table.phones }, (_, nth) => new Phone(machine, nth));
  const watchers = phones.map((phone) => new Watcher(phone));
  const unsent = phones.map((_, nth) =>
    words.slice(0.75 * nth * table.wordsEach).slice(0, table.wordsEach),
  );
  const passUntil = (isDone: () => boolean): void => {
    for (const endMs = machine.nowMs + 100_000; !isDone(); machine.advance(STEP_MS)) {
      if (machine.nowMs > endMs) throw new Error(`Stuck on ${machine.status().screen}.`);
      for (const watcher of watchers) watcher.tend(machine.nowMs);
    }
  };
  const allReach = (wanted: Stage): void =>
    passUntil(() => watchers.every(({ stage }) => stage >= wanted));
  /** Four at a time, as the sockets allow. */
  const sendAll = (verb: string, count: number): void => {
    for (let first = 0; first < phones.length; first += 4) {
      const calls = phones.slice(first, first + 4).map((phone, nth) => {
        const paths = unsent[first + nth].splice(0, count).map((w) => pathDigits(RICHEST_GRID, w));
        return phone.begin("POST", ["", verb, phone.key, RICHEST_GRID, ...paths].join("/"));
      });
      passUntil(() => calls.every(({ isClosed }) => isClosed));
      if (calls.some(({ code }) => code !== Code.Ok)) throw new Error("Words were refused.");
    }
  };

  for (const phone of phones) phone.station.sendDatagram(53, DNS_QUERY, () => {});
  phones.map((phone) => phone.begin("GET", "/")).forEach((call) => phones[0].finish(call));
  phones.forEach((phone, player) => phone.sit(player, "N".repeat(Most.NameBytes)));
  deal(machine, RICHEST_GRID);
  press(machine, "start");
  allReach(Stage.Playing);
  // Not from the console, whose calls take memory of their own.
  const msLeft = Number(phones[0].state()[Line.MillisecondsLeft]);
  const buzzerMs = machine.nowMs + msLeft;
  const round = during(machine, () => {
    for (let batch = 1; batch < BATCHES; batch++) {
      const untilMs = machine.nowMs + BATCH_MS;
      sendAll("write", table.wordsEach / BATCHES);
      passUntil(() => machine.nowMs >= untilMs);
    }
    passUntil(() => machine.nowMs >= buzzerMs - 2000);
  });
  const fromMs = buzzerMs - STEP_MS;
  passUntil(() => machine.nowMs > buzzerMs + PAGE_DELAY_MS);
  // The callback that counts the lists also draws the scores.
  const toScores = { fromMs, toMs: NaN };
  machine.on("native", ({ offset }) => {
    if (offset === EntryOffset.Tally) toScores.toMs ||= machine.nowMs + 0.01;
  });
  sendAll("last", Most.WordsInARequest);
  allReach(Stage.Scores);
  const toVerdicts = { fromMs, toMs: machine.nowMs };
  passUntil(() => machine.nowMs > fromMs + KEYS_REST_MS);
  press(machine, "start");
  allReach(Stage.Confirmed);
  return { round, toScores, toVerdicts };
}

/** It goes on to the largest screens, the review and the menu, with a phone reloading on each. In a crowd four reload at once, during a console call. */
export function phonesPeakJsVars(
  dictionary: Uint8Array,
  table: PhoneTable,
  boardName?: BoardName,
  isCrowd = false,
): number {
  const machine = recordingDevice(dictionary, {
    boardName,
    stations: table.phones + BOARD_STATIONS,
  });
  playWithPhones(machine, dictionary, table);
  const phones = Array.from(
    { length: isCrowd ? BOARD_STATIONS : 1 },
    (_, nth) => new Phone(machine, nth),
  );
  const openMenu = (): void => (["back", "enter"] as const).forEach((key) => hold(machine, key));
  for (const openScreen of [() => press(machine, "back"), openMenu]) {
    openScreen();
    for (const path of ["/", "/state/KEY/-"]) {
      const calls = phones.map((phone) => phone.begin("GET", path.replace("KEY", phone.key)));
      machine.advance(STEP_MS);
      if (isCrowd) machine.status();
      for (const call of calls) phones[0].finish(call);
    }
  }
  if (!(showsText(machine, "Language") ?? readPanel(machine.panel()).cells[0].label === "players"))
    throw new Error("The menu did not open.");
  return new Timeline(machine, {
    countJsVars: true,
    ...(isCrowd && { jsVarLimit: JSVARS.bluetoothOff }),
  }).peakJsVars;
}

export async function timePhones(
  dictionary: Uint8Array,
  { boardName, clock }: Rig,
): Promise<
  Record<"toScores" | "toVerdicts" | "betweenScans" | "longestRequest" | "roundPerSecond", number>
> {
  const machine = recordingDevice(dictionary, { boardName });
  const spans = playWithPhones(machine, dictionary, { phones: 4, wordsEach: 40 });
  const { round, toScores, toVerdicts } = spans;
  const timeline = await Timeline.timed(machine, clock);
  const { calls, loops } = timeline.callbackWith(toScores, isMachineCode);
  const drawing = calls.slice(calls.findLastIndex(isMachineCode));
  const afterScores = loops - (drawing.find(endsFrame) ?? { atLoops: loops }).atLoops;
  const inRound = timeline.within(round).map(({ loops }) => loops);
  return {
    toScores: timeline.elapsedLoops(toScores) - afterScores,
    toVerdicts: timeline.elapsedLoops(toVerdicts),
    betweenScans: timeline.longestBlindLoops(round, PROBES[boardName].looksAtKeys),
    longestRequest: worst(inRound),
    roundPerSecond: (1000 * sum(inRound)) / (round.toMs - round.fromMs),
  };
}
