// Tells the kernel's types which screens and tasks there are. Its code knows none of them.

import type { ScreenName } from "./console/api.js";

/** The console reports these last as screens that are like them: see console/status.ts. */
type ScreenFile = Exclude<ScreenName, "fault"> | "review" | "writing" | "time-up" | "numbered";

type TaskExports = typeof import("./tasks.js");

/* eslint-disable @typescript-eslint/no-empty-object-type -- merges */
declare module "./kernel/overlays.js" {
  interface Screens extends Record<ScreenFile, true> {}

  interface Tasks extends TaskExports {}
}
