import { Text } from "../../../art/tft/texts.js";
import { hasMember } from "../../../core/bits.js";
import { fullNameOf, nameOf } from "../../../game/queries.js";
import { say } from "./text.js";

export function playerName(player: number): string {
  return fullNameOf(player) || say(Text.Player, nameOf(player));
}

/** Of a set of players, a bit each: "1, 3". */
export function namesOf(players: number): string {
  const names: string[] = [];
  for (let player = 0; players >> player; player++) {
    if (hasMember(players, player)) names.push(fullNameOf(player) || nameOf(player));
  }
  return names.join(", ");
}
