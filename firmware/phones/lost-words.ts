// Words that a phone could not hand in before their round was confirmed.

import { CELL_COUNT, type Faces } from "../core/grid.js";
import { Code, Most } from "../core/notepad-protocol.js";
import { phones, type PhoneServer } from "../game/queries.js";
import { screenName } from "../kernel/events.js";
import { showGame } from "../screens/router.js";

/** For each player. */
const MOST_LOST_WORDS = 12;

export function noteLostWords(player: number, words: Faces[]): Code {
  if (player < 0) return Code.NoSeat;
  if (/[^a-\x7f,]/.test(words.join()) || words.length > Most.WordsInARequest) return Code.Malformed;
  const lostWords = (phones as PhoneServer).lostWords;
  const known = lostWords[player] || [];
  const added = words.filter(
    (faces) => faces && faces.length <= CELL_COUNT && known.indexOf(faces) < 0,
  );
  lostWords[player] = known.concat(added).splice(0, MOST_LOST_WORDS);
  if (screenName === "ranking") showGame();
  return Code.Ok;
}
