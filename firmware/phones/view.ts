// What the phones may know of the game, and telling them when it changes. A request for the state
// is held until there is news, so a phone that only watches asks four times a minute.

import { checksum } from "../../hal/device/bytes.js";
import { entropyPool } from "../../hal/device/entropy.js";
import { hasMember } from "../core/bits.js";
import { Code, Most, Stage } from "../core/notepad-protocol.js";
import {
  alphabet,
  awaitedAmong,
  enteredBytes,
  isHourglassRunning,
  listOf,
  listsEdition,
  listShareBytes,
  round,
  roundEdition,
  seatedPlayers,
  seating,
  seatNames,
  seatOf,
  secondsLeft,
  shortestFor,
} from "../game/queries.js";
import { Phase, Turn } from "../game/terms.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { type Exchange, exchanges, respond, uptime } from "./http.js";

/** Half of the connections. Further phones are answered at once, and ask again a second later. */
const MOST_HELD = 4;

/** For the words that are on their way at the buzzer. */
const GRACE_SECONDS = 3;

/** By player: the words that count, as the last count found them, until they are reported. */
export const counted: (string | null)[] = [];
let seated = 0;
let knownSeating = "";
let names = "";

let stage = Stage.Waiting;
let graceEndsAt = 0;
/** What the state was last worked out from, and what the phones were last woken for. */
let basis = "";
let announced = "";
/** It starts anywhere, so that one from before a restart is not taken for the same. */
let version = checksum(entropyPool.join()) & 0xfffff;
/** Empty until it is made. Confirming the scores changes only its first part. */
let report: string[] = [];
let reportedLists = "";
let reportedStage = Stage.Waiting;
let isReportDue = false;
let continueReport: (() => string[] | null) | null = null;

/** The requests that are waiting for news, oldest first. */
let held: { exchange: Exchange; key: string; knownVersion: number }[] = [];

export function awaited(): number {
  if (knownSeating !== seating()) {
    knownSeating = seating();
    attend();
    names = seatNames().join() + "\n";
    attend();
    seated = seatedPlayers();
  }
  return awaitedAmong(seated);
}

export function isPastGrace(): boolean {
  return round.phase !== Phase.Running && uptime >= graceEndsAt;
}

function stageNow(missing: number): Stage {
  if (round.phase === Phase.None) return Stage.Waiting;
  if (round.phase === Phase.Finished) return Stage.Confirmed;
  if (round.phase === Phase.Running) {
    return isHourglassRunning() || !secondsLeft() ? Stage.Playing : Stage.Paused;
  }
  if (missing) return uptime < graceEndsAt ? Stage.Gathering : Stage.Missing;
  return round.turn === Turn.Confirm ? Stage.Scores : Stage.Counting;
}

function followGame(): void {
  const before = stage;
  const missing = awaited();
  const lists = listsEdition() + "," + enteredBytes;
  stage = stageNow(missing);
  attend();
  if (lists !== reportedLists) {
    reportedLists = lists;
    report = [];
    continueReport = null;
  }
  isReportDue = stage >= Stage.Scores && (!report.length || reportedStage !== stage);
  if (isReportDue) stage = Stage.Counting;
  // Waking every phone is dear, and most of all from the buzzer to the scores. Each has its clock.
  const isExpected = stage === Stage.Gathering && before !== Stage.Paused;
  const latest = [stage, missing, round.grid, seating()].join();
  if (isExpected || isReportDue || (latest === announced && stage < Stage.Scores)) return;
  announced = latest;
  version++;
}

/** It is quick while nothing changes. */
export function refreshView(): void {
  if (round.phase === Phase.Running) graceEndsAt = uptime + GRACE_SECONDS;
  const isInGrace = uptime < graceEndsAt;
  const latest = roundEdition() + isHourglassRunning() + isInGrace + seating();
  attend();
  if (latest !== basis) followGame();
  basis = latest;
}

export function sendState(exchange: Exchange, player: number): void {
  const isSeated = player >= 0;
  const showsGrid = isSeated && stage !== Stage.Waiting && stage !== Stage.Paused;
  const lines = [
    version,
    stage,
    player,
    showsGrid ? round.grid : "",
    Math.round(1000 * secondsLeft()),
    awaitedAmong(seated) | round.unheard,
    showsGrid ? shortestFor(player) : 0,
    listShareBytes(),
    alphabet,
  ];
  attend();
  const showsReport = stage >= Stage.Scores && isSeated && !hasMember(round.unheard, player);
  // The long lines are sent from where they lie.
  const list = showsGrid && listOf(player) ? [listOf(player)] : [];
  const more = [names].concat(list, showsReport ? report : []);
  respond(exchange, Code.Ok, lines.join("\n") + "\n", more);
}

/** Answers now, or once the state is no longer the one of `knownVersion`. */
export function watchState(exchange: Exchange, key: string, knownVersion: number): void {
  const player = seatOf(key);
  held = held.filter((each) => exchanges.indexOf(each.exchange) >= 0);
  const hasRoom = held.length < MOST_HELD && !held.some((each) => each.key === key);
  if (player < 0 || knownVersion !== version || !hasRoom) return sendState(exchange, player);
  // The time to read the answer starts when the wait ends.
  exchange.since = uptime + Most.HeldSeconds;
  held.push({ exchange, key, knownVersion });
}

/** Does one short piece of what the phones are waiting for. False if there was none. */
export function serveView(): boolean {
  if (isReportDue) {
    const made = continueReport && continueReport();
    continueReport = made ? null : continueReport || loadTask("report")(counted, report);
    if (made) {
      report = made;
      reportedStage = stageNow(0);
      followGame();
    }
    return true;
  }
  const oldest = held[0];
  if (!oldest || (oldest.knownVersion === version && uptime < oldest.exchange.since)) return false;
  held.shift();
  // By its key, since the seat may have gone to another phone meanwhile.
  sendState(oldest.exchange, seatOf(oldest.key));
  return true;
}
