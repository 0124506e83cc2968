import { Message } from "../../../art/messages.js";
import { handicapOf, shortestWith } from "../../../game/queries.js";
import { Handicap } from "../../../game/terms.js";
import { say } from "./text.js";
import { namePlayers } from "./player-rows.js";

/** "@M 4+" or "@M SAFE"; empty for a player with none. */
export function describeHandicap(player: number): string {
  const handicap = handicapOf(player);
  if (!handicap) return "";
  const text = handicap === Handicap.Safe ? say(Message.Safe) : shortestWith(handicap) + "+";
  return namePlayers(1 << player) + " " + text;
}
