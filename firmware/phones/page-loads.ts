// Sending the notepad's page, to a few phones at a time.

import { readFile } from "../../hal/device/files.js";
import { type Exchange, hasRoomAmong, Seconds, send, uptime } from "./http.js";

/** Oldest first. */
const waiting: Exchange[] = [];
const sending: Exchange[] = [];

export function queuePage(exchange: Exchange): void {
  // It may have to wait for one that has stalled.
  exchange.since = uptime + Seconds.ToRead;
  waiting.push(exchange);
}

/** Starts on the next, if its turn has come. */
export function servePages(): boolean {
  if (!hasRoomAmong(sending) || !waiting.length) return false;
  sending.push(waiting[0]);
  send(waiting.shift() as Exchange, [readFile("notepad")]);
  return true;
}
