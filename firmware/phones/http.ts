// Just enough HTTP: one request with no body on each connection, within limits of size and time.
// Only a request's start is kept, and an answer is sent piece by piece from where it lies.

import { dropConnection, sendOn } from "../../hal/device/network.js";
import { nowSeconds } from "../../hal/device/system.js";
import { type Connection, Network, Sockets } from "../../hal/terms.js";
import { Code } from "../core/notepad-protocol.js";
import { attend } from "../kernel/events.js";

const enum Bytes {
  Request = 4096,
  /** The longest request line of the page's, and the host that follows it. */
  Kept = 360,
  /** What Espruino sends in one turn of its idle loop. */
  Piece = 536,
}

export const enum Seconds {
  ToAsk = 3,
  /** Browsers open connections in advance, which must not keep a phone out. */
  ToAskInACrowd = 0.5,
  ToRead = 10,
  /** A longer gap between two looks at the clock was the handheld's own doing. */
  LongestStep = 0.4,
}

/** Of each kind of long answer. A page holds 9 KB of the heap while it goes, and a report 100 JsVars. */
const MOST_AT_ONCE = 2;

/** A connection, with what is known of its request and its answer. */
export interface Exchange extends Connection {
  /** The request's start, and its last four bytes so far. */
  head: string;
  tail: string;
  /** Bytes received of the request, and then bytes sent of the first of `parts`. */
  offset: number;
  /** What is left to send; null while the request is arriving. */
  parts: string[] | null;
  /** When the request or the answer began, by `uptime`. */
  since: number;
}

export const exchanges: Exchange[] = [];

/** Seconds in which the server was free to listen. Nobody is timed out by the handheld's own work. */
export let uptime = 0;
let lastLookAt = 0;

function sendPiece(this: Exchange): void {
  const parts = this.parts;
  if (!parts || !parts.length) return;
  sendOn(this, parts[0].substr(this.offset, Bytes.Piece));
  this.offset += Bytes.Piece;
  if (this.offset < parts[0].length) return;
  this.offset = 0;
  parts.shift();
  if (!parts.length) this.end();
}

/** `parts` are the whole answer, headers and all. None may be empty. */
export function send(exchange: Exchange, parts: string[]): void {
  exchange.parts = parts;
  exchange.offset = 0;
  exchange.since = uptime;
  sendPiece.apply(exchange);
}

/** The answer is `text`, and then `more`. */
export function respond(exchange: Exchange, code: Code, text: string, more?: string[]): void {
  const rest = more || [];
  let length = text.length;
  for (const part of rest) length += part.length;
  attend();
  const headers =
    "HTTP/1.0 " +
    code +
    (code === Code.Elsewhere ? " Found\r\nLocation: http://" + Network.Address + "/" : " ") +
    "\r\nContent-Type: text/plain\r\nCache-Control: no-store\r\nContent-Length: ";
  send(exchange, [headers + length + "\r\n\r\n" + text].concat(rest));
}

/** Whether another answer may join `sending`, which is rid of those that have gone. */
export function hasRoomAmong(sending: Exchange[]): boolean {
  for (let nth = sending.length; nth--;)
    if (exchanges.indexOf(sending[nth]) < 0) sending.splice(nth, 1);
  return sending.length < MOST_AT_ONCE;
}

export function forget(exchange: Exchange): void {
  const at = exchanges.indexOf(exchange);
  if (at >= 0) exchanges.splice(at, 1);
}

/** Takes in a chunk. Once the request is whole it gives its start, and until then "". */
export function receive(exchange: Exchange, chunk: string): string {
  if (exchange.parts) return "";
  // Most are whole in one chunk, which need not be copied.
  const head = exchange.head
    ? exchange.head + chunk.substr(0, Bytes.Kept - exchange.head.length)
    : chunk;
  exchange.tail = (exchange.tail + chunk.substr(-4)).substr(-4);
  // With no body, it ends where its headers do. Searching for that would take far longer.
  const isWhole = exchange.tail === "\r\n\r\n";
  exchange.offset += chunk.length;
  exchange.head = isWhole ? "" : head.substr(0, Bytes.Kept);
  attend();
  if ("GET /".indexOf(head.substr(0, 5)) && "POST /".indexOf(head.substr(0, 6))) {
    respond(exchange, Code.Malformed, "Use GET or POST.");
  } else if (exchange.offset > Bytes.Request) {
    respond(exchange, Code.TooLong, "The limit is " + Bytes.Request + " bytes.");
  } else if (isWhole) {
    exchange.parts = [];
    return head;
  }
  return "";
}

export function admit(
  connection: Connection,
  onData: (chunk: string) => void,
  onClose: () => void,
): void {
  const exchange = Object.assign(connection, {
    head: "",
    tail: "",
    offset: 0,
    parts: null,
    since: uptime,
  });
  exchanges.push(exchange);
  exchange.on("close", onClose);
  exchange.on("drain", sendPiece);
  attend();
  exchange.on("data", onData);
}

/** Call it a few times a second. */
export function enforceTimeLimits(): void {
  const now = nowSeconds();
  uptime += Math.min(now - lastLookAt, Seconds.LongestStep);
  lastLookAt = now;
  const toAsk = exchanges.length < Sockets.Connections - 1 ? Seconds.ToAsk : Seconds.ToAskInACrowd;
  for (const exchange of exchanges) {
    const age = uptime - exchange.since;
    if (!exchange.parts && age > toAsk) {
      // A browser would take words on a connection that it has not used yet for its answer.
      if (exchange.offset) respond(exchange, Code.TooSlow, "The request took too long.");
      else dropConnection(exchange);
    } else if (age > Seconds.ToRead) dropConnection(exchange);
  }
}
