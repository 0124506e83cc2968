// What a front asks the device.

import type {
  Details,
  MissedPage,
  PastRound,
  Sheet,
  View,
  WordsLeft,
} from "../../firmware/console/api.js";
import type { Language } from "../../firmware/core/language.js";
import { isLanguageCode } from "../../host/languages.js";
import type { Machine, MachineStatus } from "../../sim/machine.js";
import { isRunning } from "../../sim/player.js";
import { plain } from "../../sim/replay/recording.js";
import { readPhoneName } from "./phone-name.js";

/** A device that is not running has a prompt too. */
export type DeviceView = Omit<View, "prompt"> & {
  prompt: View["prompt"] | MachineStatus["screen"];
};

interface Answers extends Details {
  sheets: Sheet[];
  history: PastRound[];
  /** Only while every everyday word is sought. */
  wordsLeft: WordsLeft | null;
  missed: MissedPage["words"];
}

/** All that the device tells of its game. Unless it is running one, the answers are missing. */
export type Game = MachineStatus & DeviceView & Partial<Answers>;

/** Null unless the firmware is running. */
export function query<Answer>(
  machine: Machine,
  code: string,
  status = machine.status(),
): Answer | null {
  try {
    return isRunning(status) ? (plain(machine.evaluate(code)) as Answer) : null;
  } catch (error) {
    // A hung device's console does not answer. What the firmware throws is of its own realm.
    if (error instanceof Error) return null;
    throw error;
  }
}

export function viewOf(machine: Machine, status = machine.status()): DeviceView {
  const view = query<View>(machine, "boggle.view()", status);
  return (
    view ?? { prompt: status.screen, keys: null, selectedKey: null, page: null, opensMenu: false }
  );
}

/** Those that a new device asks about. */
export const offeredLanguages = ({ prompt, keys }: DeviceView): Language[] =>
  prompt === "language" ? [...new Set(keys)].filter(isLanguageCode) : [];

export const isInMenu = ({ page }: DeviceView): boolean => page !== null;

/** No stage tells these two from what comes before them. */
export const showsLobby = ({ prompt }: DeviceView): boolean => prompt === "lobby";
export const showsStandings = ({ prompt }: DeviceView): boolean => prompt === "standings";

export const awaitsRound = ({ stage, opensMenu }: Game): boolean => opensMenu && stage !== "scored";

export const showsSoloResult = (game: Game): boolean =>
  game.players === 1 && game.stage === "scored" && game.opensMenu && !showsStandings(game);

function readMissed(machine: Machine, from: number | null = 0): Answers["missed"] {
  const page = from === null ? null : query<MissedPage>(machine, `boggle.missed(${from})`);
  return page ? [...page.words, ...readMissed(machine, page.next)] : [];
}

export const isInRound = ({ stage }: Game): boolean =>
  stage === "playing" || stage === "paused" || stage === "counting";

export const isFindingAll = ({ settings, players, looking }: Game): boolean =>
  players === 1 && settings?.["find-all"] === "on" && looking !== "under-way";

function readGame(machine: Machine, status: MachineStatus): Game {
  const sheets = Array.from(
    { length: status.players ?? 0 },
    (_, nth) => `boggle.sheet(${nth + 1})`,
  );
  const code = `Object.assign(boggle.details(),
    { history: boggle.history(), sheets: [${sheets.join()}] })`;
  const game = { ...status, ...viewOf(machine, status), ...query<Answers>(machine, code, status) };
  for (const sheet of game.sheets ?? []) sheet.name = readPhoneName(sheet.phoneName) || sheet.name;
  const isSeeking =
    game.stage === "playing" && (isFindingAll(game) || game.looking === "under-way");
  return { ...game, wordsLeft: isSeeking ? query(machine, "boggle.wordsLeft()", status) : null };
}

/** Long lists take a moment to read, so they are read only when they may have changed. */
export class GameReader {
  private last: Game | null = null;
  private missed = { basis: "", words: [] as Answers["missed"] };

  constructor(private readonly machine: Machine) {
    machine.on("flash", () => this.forget());
  }

  /** For a change that saves nothing, such as a hint. */
  forget(): void {
    this.last = null;
  }

  read(): Game {
    const { machine, last } = this;
    const status = machine.status();
    const isSame = last?.screen === status.screen && last.possibleWords === status.possibleWords;
    if (last?.sheets && isSame && status.path && status.saving) {
      return (this.last = { ...last, ...status });
    }
    const game = readGame(machine, status);
    const basis = JSON.stringify([
      game.stage,
      game.grid,
      game.possibleWords,
      game.sheets,
      game.looking,
    ]);
    // To read the words missed is to show them, after which nobody may keep looking.
    if (basis !== this.missed.basis)
      this.missed = { basis, words: game.looking ? [] : readMissed(machine) };
    return (this.last = { ...game, missed: this.missed.words });
  }
}
