// boggle.selfTest()

import { settle, show } from "../kernel/events.js";
import { isAwakeForConsole } from "./awake.js";

export default function selfTest(): void {
  if (!isAwakeForConsole()) return;
  show("selftest");
  settle();
}
