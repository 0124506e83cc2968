// A phone's request for a seat.

import { Code, Most } from "../core/notepad-protocol.js";
import { takeSeat } from "../game/moves.js";
import { seatOf } from "../game/queries.js";
import { noteActivity } from "../kernel/activity.js";
import { attend } from "../kernel/events.js";

/** `fields` are the seat, the name, and the name in letters that the displays have. */
export function join(
  key: string,
  fields: string[],
  isSeatSilent: (player: number) => boolean,
): Code {
  const seat = fields[0] || "";
  const name = fields[1] || "";
  const plain = fields[2] || "";
  attend();
  const isWellFormed =
    key.length === Most.KeyDigits &&
    seat.length === 1 &&
    name.length > 0 &&
    name.length <= 2 * Most.NameBytes &&
    plain.length <= Most.PlainNameLetters &&
    !/[^0-9a-f]/.test(key + seat + name) &&
    !/[^A-Za-z]/.test(plain);
  if (!isWellFormed) return Code.Malformed;
  const player = parseInt(seat, 16) as number;
  const isSilent = seatOf(key) < 0 && isSeatSilent(player);
  const names = name + (plain && ";" + plain[0].toUpperCase() + plain.substr(1));
  attend();
  if (takeSeat(player, key, names, isSilent)) return Code.Conflict;
  noteActivity(true);
  return Code.Ok;
}
