// What the phones may know of the game, and telling them when it changes. A request for the state
// is held until there is news, so a phone that only watches asks four times a minute.

import { checksum } from "../../hal/device/bytes.js";
import { entropyPool } from "../../hal/device/entropy.js";
import { noteBusy } from "../../hal/device/system.js";
import { hasMember } from "../core/bits.js";
import type { Faces } from "../core/grid.js";
import { Code, Most, Stage } from "../core/notepad-protocol.js";
import {
  alphabet,
  awaitedAmong,
  endedSeries,
  enteredBytes,
  isHourglassRunning,
  listOf,
  listsEdition,
  listShareBytes,
  ownList,
  round,
  roundEdition,
  seating,
  seatOf,
  secondsLeft,
  shortestFor,
} from "../game/queries.js";
import { Phase, Turn } from "../game/terms.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { type Exchange, exchanges, hasRoomAmong, respond, uptime } from "./http.js";

/** Half of the connections. Further phones are answered at once, and ask again a second later. */
const MOST_HELD = 4;

/** For the words that are on their way at the buzzer. */
const GRACE_SECONDS = 3;

export const lostWords: Faces[][] = [];
export const roster = { names: [], initials: [], line: "", seated: 0 };
let knownSeating = "";

let stage = Stage.Waiting;
let graceEndsAt = 0;
/** What the state was last worked out from, and what the phones were last woken for. */
let basis = "";
let announced = "";
/** It starts anywhere, so that one from before a restart is not taken for the same. */
let version = checksum(entropyPool.join()) & 0xfffff;
let ended = "";
let report: string[] = [];

interface Question {
  exchange: Exchange;
  key: string;
  /** It is answered once that is not the state's. */
  knownVersion: number;
}

/** Oldest first. */
let questions: Question[] = [];
/** Those that are being sent a report. */
const answering: Exchange[] = [];
/** By player: the `uptime` at which their phone last asked or was answered. */
export const heardAt: number[] = [];

export function awaited(): number {
  if (knownSeating !== seating()) {
    knownSeating = seating();
    Object.assign(roster, loadTask("roster")());
  }
  return awaitedAmong(roster.seated);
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
  stage = stageNow(missing);
  attend();
  noteBusy(stage === Stage.Playing);
  if (stage === Stage.Playing && (before === Stage.Waiting || before > Stage.Paused))
    lostWords.splice(0);
  ended = stage === Stage.Waiting ? (endedSeries() || []).join() : "";
  report = stage >= Stage.Scores ? loadTask("report")() : [];
  // Waking every phone is dear, and most of all from the buzzer to the scores. Each has its clock.
  const isExpected = stage === Stage.Gathering && before !== Stage.Paused;
  const latest = [stage, missing, round.grid, knownSeating].join();
  if (isExpected || (latest === announced && stage < Stage.Scores)) return;
  announced = latest;
  version++;
}

/** False, and quickly, if nothing has changed. */
export function refreshView(): boolean {
  if (round.phase === Phase.Running) graceEndsAt = uptime + GRACE_SECONDS;
  const lists = round.phase !== Phase.Running && "," + listsEdition() + "," + enteredBytes;
  const latest = roundEdition() + isHourglassRunning() + (uptime < graceEndsAt) + seating() + lists;
  if (latest === basis) return false;
  basis = latest;
  attend();
  followGame();
  return true;
}

/** By its key, since the seat may have gone to another phone while it waited. */
function sendState(exchange: Exchange, key: string): void {
  attend();
  const player = seatOf(key);
  const showsGrid = player >= 0 && stage !== Stage.Waiting && stage !== Stage.Paused;
  const list = showsGrid ? ownList(key, player) : "";
  if (player >= 0) heardAt[player] = uptime;
  attend();
  const lines = [
    version,
    stage,
    player,
    showsGrid ? round.grid : "",
    Math.round(1000 * secondsLeft()),
    awaitedAmong(roster.seated) | round.unheard,
    showsGrid ? shortestFor(player) : 0,
    showsGrid ? listShareBytes() - listOf(player).length + list.length : 0,
    alphabet,
    ended,
  ];
  const showsReport = player >= 0 && report.length > 0 && !hasMember(round.unheard, player);
  // The long lines are sent from where they lie.
  const more = [roster.line].concat(list || [], showsReport ? report : []);
  respond(exchange, Code.Ok, lines.join("\n") + "\n", more);
}

export function sendStateSoon(exchange: Exchange, key: string): void {
  questions.push({ exchange, key, knownVersion: NaN });
}

/** Has the state sent once it is no longer the one of `knownVersion`. */
export function watchState(
  exchange: Exchange,
  key: string,
  player: number,
  knownVersion: number,
): void {
  if (player < 0 || knownVersion !== version) return sendStateSoon(exchange, key);
  attend();
  questions = questions.filter((each) => exchanges.indexOf(each.exchange) >= 0);
  const held = questions.filter((each) => each.knownVersion === version);
  const hasRoom = held.length < MOST_HELD && !held.some((each) => each.key === key);
  // The time to read the answer starts when the wait ends.
  if (hasRoom) exchange.since = uptime + Most.HeldSeconds;
  questions.push({ exchange, key, knownVersion: hasRoom ? version : NaN });
}

/** Any request that the seat's phone has open is answered, so that it shows whether it is there. */
export function isSeatSilent(player: number): boolean {
  const open = questions.filter((each) => seatOf(each.key) === player);
  for (const question of open) question.knownVersion = NaN;
  return !open.length && uptime > (heardAt[player] || 0) + Most.SilentSeconds;
}

/** Answers one request that is due. False if there was none. */
export function serveView(): boolean {
  if (!hasRoomAmong(answering)) return false;
  const due = questions.findIndex(
    (each) => each.knownVersion !== version || uptime >= each.exchange.since,
  );
  if (due < 0) return false;
  const question = questions.splice(due, 1)[0];
  if (report.length) answering.push(question.exchange);
  sendState(question.exchange, question.key);
  return true;
}
