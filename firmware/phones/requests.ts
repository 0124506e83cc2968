// What a phone may ask. The whole of a request is in its path: /VERB/KEY/...

import { Network } from "../../hal/terms.js";
import type { Faces } from "../core/grid.js";
import { Code, FaceDigit } from "../core/notepad-protocol.js";
import { MAX_PLAYERS } from "../core/series.js";
import { alphabet, hasStandIns, seatOf } from "../game/queries.js";
import { attend, settle } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { type Exchange, respond, uptime } from "./http.js";
import { startListChange } from "./list-changes.js";
import { queuePage } from "./page-loads.js";
import { heardAt, isSeatSilent, sendStateSoon, watchState } from "./view.js";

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

function facesIn(field: string): Faces {
  if (!alphabet) return field;
  return field.replace(/[3-7]/g, (digit) => String.fromCharCode(FaceDigit.CodeOffset + +digit));
}

/** A phone looks for a portal by asking for some well-known site. The notepad's host is a number. */
function isForAnotherSite(head: string): boolean {
  const at = (head + ".").indexOf("\nHost: ");
  const host = head.substr(at + 7, 40).split("\r")[0];
  return at >= 0 && /[^0-9.:]/.test(host) && host.split(":")[0] !== "localhost";
}

interface Change {
  exchange: Exchange;
  key: string;
  step: () => Code | 0;
}

/** Oldest first. */
const changes: Change[] = [];
let hasUnsavedChanges = false;

function answer(exchange: Exchange, key: string, code: Code): void {
  if (code === Code.Ok) sendStateSoon(exchange, key);
  else respond(exchange, code, "Refused.");
}

function serveGet(exchange: Exchange, head: string, fields: string[], player: number): void {
  if (fields[0] === "state") watchState(exchange, fields[1] || "", player, +fields[2]);
  // iOS opens no portal for a redirect with no body.
  else if (isForAnotherSite(head)) respond(exchange, Code.Elsewhere, "Boggle: " + Network.Address);
  else if (fields[0] && fields[0][0] !== "?") answer(exchange, "", Code.NotFound);
  else queuePage(exchange);
}

/** `head` is a whole request's start. Whatever takes long is left for later steps. */
export function serve(exchange: Exchange, head: string): void {
  const pathStart = head.indexOf("/") + 1;
  const fields = head.substring(pathStart, head.indexOf(" ", pathStart)).split("/");
  const verb = fields[0];
  const key = fields[1] || "";
  const player = seatOf(key);
  if (isTooOften(player)) return respond(exchange, Code.TooOften, "Too many requests.");
  if (player >= 0) {
    heardAt[player] = uptime;
    if (hasStandIns()) loadTask("reclaim")(key);
  }
  let step = (): Code | 0 => Code.NotFound;
  if (head[0] === "G") {
    attend();
    return serveGet(exchange, head, fields, player);
  }
  if (verb === "join") step = () => loadTask("join")(key, fields.splice(2), isSeatSilent);
  else if (verb === "lost") step = () => loadTask("lost")(player, fields.splice(2).map(facesIn));
  else if (verb === "write" || verb === "last" || verb === "strike") {
    if (player < 0) return answer(exchange, key, Code.NoSeat);
    step = startListChange(verb, key, player, facesIn(fields[2] || ""), fields.splice(3));
  }
  changes.push({ exchange, key, step });
}

/** Does one short step of the oldest change. False if there is none. */
export function serveChange(): boolean {
  const change = changes[0];
  if (!change) return false;
  const code = change.step();
  hasUnsavedChanges = true;
  if (code) answer(change.exchange, (changes.shift() as Change).key, code);
  return true;
}

/** Call it before any phone is told that its words are in. False if there was nothing to save. */
export function saveChanges(): boolean {
  if (!hasUnsavedChanges) return false;
  hasUnsavedChanges = false;
  settle();
  return true;
}
