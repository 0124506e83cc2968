// The steps that set a table up, each of which is also reached from the settings.

import { rules } from "../../../game/queries.js";
import type { Place } from "./wishes.js";

export interface Step {
  /** A setting's, or "roster". */
  name: string;
  isGuided: boolean;
  /** Of the roster: the one to show. */
  player?: number;
}

const STEPS = "players roster time series goal counting";

export function placeOf(name: string, isGuided: boolean): Place {
  return [name === "roster" ? "players" : "setting", { name, isGuided }];
}

/** `direction` is 1 or -1. `hasGoal` is for a series that is about to be chosen. */
export function placeBeside(step: Step, direction: number, hasGoal?: boolean): Place {
  if (!step.isGuided) return ["menu", step.name];
  const skipsGoal = hasGoal === undefined ? !rules.seriesFormat : !hasGoal;
  const names = (skipsGoal ? STEPS.replace(" goal", "") : STEPS).split(" ");
  const name = names[names.indexOf(step.name) + direction];
  if (name) return placeOf(name, true);
  return direction < 0 ? ["idle"] : [];
}
