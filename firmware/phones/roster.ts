// Who sits where, worked out whenever a seat changes.

import { type Roster, seatedPlayers, seatNames } from "../game/queries.js";
import { attend } from "../kernel/events.js";

/** `line` is the names as phones get them. */
export function readRoster(): Roster & { line: string } {
  attend();
  const given = seatNames();
  attend();
  const names = given.map((name) => name.split(";")[1] || "");
  const firsts = names.map((name) => name[0]);
  attend();
  const initials = firsts.map((own) => (own && firsts.join().split(own).length < 3 ? own : ""));
  attend();
  return { names, initials, line: given.join() + "\n", seated: seatedPlayers() };
}
