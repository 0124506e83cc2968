// What a front asks the device beyond its status.

import type { Details, PastRound } from "../../firmware/console/api.js";
import { gridNumberOfDay } from "../../host/calendar.js";
import type { Machine, MachineStatus } from "../../sim/machine.js";
import { plain } from "../../sim/replay/recording.js";

/** All that the device tells of its game. Unless it is running one, the details are missing. */
export type Game = MachineStatus & Partial<Details & { history: PastRound[]; today: number }>;

const SILENT_SCREENS: MachineStatus["screen"][] = ["off", "asleep", "starting", "fault"];

export const todaysNumber = (): number => gridNumberOfDay(new Date(Date.now()));

/** Whether a new grid would cost the round under way. */
export function isInRound({ screen, isFinished }: Game): boolean {
  const screens = ["playing", "paused", "gathering", "counting", "points", "list", "ranking"];
  return screens.includes(screen) && !isFinished;
}

export function readGame(machine: Machine): Game {
  const status = machine.status();
  if (SILENT_SCREENS.includes(status.screen)) return status;
  const today = todaysNumber();
  try {
    const answer = machine.evaluate(`[boggle.details(${today}), boggle.history()]`);
    const [details, history] = plain(answer) as [Details, PastRound[]];
    return { ...status, ...details, history, today };
  } catch (error) {
    // A hung device's console does not answer. What the firmware throws is of its own realm.
    if (error instanceof Error) return status;
    throw error;
  }
}

/** Judging long lists again at every cube would hold up a trace, and they change only with a save. */
export function gameReader(machine: Machine): () => Game {
  let last: Game | null = null;
  machine.on("flash", () => (last = null));
  return () => {
    const status = machine.status();
    const isSame = last?.lists && last.screen === status.screen && status.path && status.saving;
    return (last = isSame ? { ...last, ...status } : readGame(machine));
  };
}
