// Tells the kernel's types which screens and tasks there are. Its code knows none of them.

import type { BootCause } from "../hal/terms.js";
import type { ScreenName } from "./console/api.js";
import type { SettingRow } from "./game/queries.js";
import type { Input } from "./kernel/events.js";
import type { Question } from "./screens/led/confirm.js";

/** What `show` gives a screen, if anything. */
interface Arguments {
  starting: BootCause;
  /** Whether START has been pressed already. */
  ready: boolean;
  /** The press that led there. */
  review: Input;
  /** The name of the item to select. */
  menu: string;
  number: SettingRow;
  confirm: Question;
  /** A player. */
  roster: number;
  initial: number;
}

/** The console reports these last as screens that are like them: see console/status.ts. */
type ScreenFile = Exclude<ScreenName, "fault"> | "review" | "writing" | "time-up" | "numbered";

/** These are told whether what they show has only just happened. */
type Announcing = Record<"results" | "counting" | "gathering" | "standings", boolean>;

type ScreenArguments = Arguments &
  Announcing &
  Record<Exclude<ScreenFile, keyof Arguments | keyof Announcing>, never>;
type TaskExports = typeof import("./tasks.js");

/* eslint-disable @typescript-eslint/no-empty-object-type -- merges */
declare module "./kernel/overlays.js" {
  interface Screens extends ScreenArguments {}
  interface Tasks extends TaskExports {}
}
