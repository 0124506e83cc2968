// What a phone may ask. The whole of a request is in its path: /VERB/KEY/...

import { readFile } from "../../hal/device/files.js";
import { Network } from "../../hal/terms.js";
import type { Faces, Grid } from "../core/grid.js";
import { Code, FaceDigit, Most } from "../core/notepad-protocol.js";
import { letterCount, MIN_WORD_LETTERS } from "../core/scoring.js";
import { MAX_PLAYERS } from "../core/series.js";
import { turnedGrid } from "../core/turning.js";
import { closeList, noteLateList, strikeWord, takeSeat, writeWord } from "../game/moves.js";
import { phones, round, seatOf, takesWordsFrom } from "../game/queries.js";
import { Phase, Turn } from "../game/terms.js";
import { noteActivity } from "../kernel/activity.js";
import { attend, serveKeys, settle } from "../kernel/events.js";
import { showGame } from "../screens/router.js";
import { type Exchange, receive, respond, send, uptime } from "./http.js";
import { isPastGrace, refreshView, sendState, watchState } from "./view.js";

const DIGITS = "0123456789abcdef";

/** Five requests a second, after a first thirty. */
const enum Pace {
  SecondsEach = 0.2,
  BurstSeconds = 6,
}

/** Each seat has an allowance of its own, so that no phone can use up another's. */
export const enum Asker {
  Stranger = -1,
  Dns = 8,
}

/** By asker, from `Stranger`: the `uptime` at which its allowance will be whole again. */
const restedAt = new Array<number>(MAX_PLAYERS + 2).fill(0);

export function isTooOften(asker: number): boolean {
  const next = Math.max(restedAt[asker + 1], uptime) + Pace.SecondsEach;
  if (next > uptime + Pace.BurstSeconds) return true;
  restedAt[asker + 1] = next;
  return false;
}

/** The round's grid, and those of its quarter turns that have been needed. */
let turns: Grid[] = [];

/** A phone keeps the grid as it first saw it, however the table turns the tray. */
function isInTray(grid: Grid): boolean {
  if (turns.indexOf(round.grid) < 0) turns = [round.grid];
  while (turns.indexOf(grid) < 0 && turns.length < 4) {
    attend();
    turns.push(turnedGrid(turns[turns.length - 1]));
  }
  return turns.indexOf(grid) >= 0;
}

/**
 * What a path spells, or "" if it breaks a rule. A path is its cells, a hexadecimal digit each:
 * checking one is quick, where finding one for a word can take minutes.
 */
function facesOf(grid: Grid, path: string): Faces {
  let faces = "";
  let used = 0;
  let last = DIGITS.indexOf(path.charAt(0));
  for (const digit of path) {
    const cell = DIGITS.indexOf(digit);
    const rows = (cell >> 2) - (last >> 2);
    const columns = (cell & 3) - (last & 3);
    if (cell < 0 || used & (1 << cell) || rows * rows + columns * columns > 2) return "";
    used |= 1 << cell;
    faces += grid[(last = cell)];
    if (cell & 1) attend();
  }
  return letterCount(faces) < MIN_WORD_LETTERS ? "" : faces;
}

function join(key: string, seat: string, name: string): Code {
  const isWellFormed =
    key.length === Most.KeyDigits &&
    seat.length === 1 &&
    name.length > 0 &&
    name.length <= 2 * Most.NameBytes &&
    !/[^0-9a-f]/.test(key + seat + name);
  if (!isWellFormed) return Code.Malformed;
  // A phone that missed the answer asks again.
  if (seatOf(key) >= 0) return Code.Ok;
  attend();
  if (takeSeat(DIGITS.indexOf(seat), key, name)) return Code.Conflict;
  noteActivity(true);
  return Code.Ok;
}

/** `write` adds words, `last` adds them and hands the list in, and `strike` removes one. */
function changeList(verb: string, player: number, grid: string, paths: string[]): Code {
  if (player < 0) return Code.NoSeat;
  if (paths.length > (verb === "strike" ? 1 : Most.WordsInARequest)) return Code.Malformed;
  if (!isInTray(grid) || (paths.length && !takesWordsFrom(player))) return Code.Conflict;
  const words = paths.map((path) => facesOf(grid, path));
  if (words.indexOf("") >= 0) return Code.Malformed;
  for (const faces of words) {
    attend();
    if (verb === "strike") strikeWord(player, faces);
    else if (writeWord(player, faces)) return Code.ListFull;
  }
  attend();
  if (round.phase === Phase.Running) return Code.Ok;
  if (words.length && isPastGrace()) noteLateList(player);
  if (verb !== "last" || !takesWordsFrom(player)) return Code.Ok;
  closeList(player);
  // The scores on show were counted without it.
  if (round.turn === Turn.Confirm) showGame();
  return Code.Ok;
}

/** A phone looks for a portal by asking for some well-known site. The notepad's host is a number. */
function isForAnotherSite(head: string): boolean {
  const at = (head + ".").indexOf("\nHost: ");
  const host = head.substr(at + 7, 40).split("\r")[0];
  return at >= 0 && /[^0-9.:]/.test(host) && host.split(":")[0] !== "localhost";
}

function serve(exchange: Exchange, head: string): void {
  const pathStart = head.indexOf("/") + 1;
  const fields = head.substring(pathStart, head.indexOf(" ", pathStart)).split("/");
  const verb = fields[0];
  const key = fields[1] || "";
  const player = seatOf(key);
  attend();
  if (isTooOften(player)) return respond(exchange, Code.TooOften, "Too many requests.");
  // iOS opens no portal for a redirect with no body.
  if (isForAnotherSite(head))
    return respond(exchange, Code.Elsewhere, "Boggle: " + Network.Address);
  attend();
  const isGet = head[0] === "G";
  if (isGet && (!verb || verb[0] === "?")) return send(exchange, [readFile("notepad")]);
  let code = isGet && verb === "state" ? Code.Ok : Code.NotFound;
  if (!isGet && verb === "join") code = join(key, fields[2] || "", fields[3] || "");
  if (!isGet && (verb === "write" || verb === "last" || verb === "strike")) {
    const grid = (fields[2] || "").replace(/[3-7]/g, (digit) =>
      String.fromCharCode(FaceDigit.CodeOffset + +digit),
    );
    code = changeList(verb, player, grid, fields.splice(3));
  }
  attend();
  // Saved before the phone is told so.
  if (!isGet) settle();
  if (code !== Code.Ok) return respond(exchange, code, "Refused.");
  refreshView();
  attend();
  if (isGet) watchState(exchange, key, +fields[2]);
  else sendState(exchange, seatOf(key));
}

export function onData(this: Exchange, chunk: string): void {
  const head = receive(this, chunk);
  serveKeys();
  // That key may have closed the network.
  if (head && phones) serve(this, head);
  serveKeys();
}
