// boggle.solver(mode)

import { distrustMachineCode, isNative, restartSolver, retryMachineCode } from "../game/upkeep.js";
import type { SolverMode } from "./api.js";
import { isAwakeForConsole } from "./awake.js";

export default function solver(mode: SolverMode): SolverMode {
  if (mode !== "native" && mode !== "interpreted") {
    console.log('Boggle: solver takes "native" or "interpreted".');
  } else if (isAwakeForConsole()) {
    if (mode === "native") retryMachineCode();
    else distrustMachineCode("it was asked to");
    restartSolver();
  }
  return isNative ? "native" : "interpreted";
}
