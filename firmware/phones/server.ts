// The phones' network and its server. Unlike other tasks, it stays in memory until it closes,
// so what it seldom needs is in tasks of its own.
// Its work is done in short steps, each a callback of its own, so that no key waits long.

import {
  closeNetwork,
  dropConnection,
  leakedJsVars,
  openNetwork,
} from "../../hal/device/network.js";
import { kickWatchdog, nowSeconds, restart } from "../../hal/device/system.js";
import { forgetPhones } from "../game/moves.js";
import {
  awaitedAmong,
  networkName,
  networkPassword,
  type PhoneServer,
  round,
} from "../game/queries.js";
import { Phase } from "../game/terms.js";
import { lastActivityAt } from "../kernel/activity.js";
import { attend, screenName, serveKeys, settle } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { showGame } from "../screens/router.js";
import { admit, enforceTimeLimits, type Exchange, exchanges, forget, receive } from "./http.js";
import { closeHandedIn, handedIn, takeHandedIn } from "./list-changes.js";
import { servePages } from "./page-loads.js";
import { Asker, isTooOften, saveChanges, serve, serveChange } from "./requests.js";
import { awaited, lostWords, refreshView, roster, serveView } from "./view.js";

const TICK_MS = 200;

/** Only a restart gives leaked memory back. It waits for a lull between rounds. */
const enum Renewal {
  LeakedJsVars = 300,
  QuietSeconds = 5,
}

let isOpen = true;
let isStepDue = false;

function showScoresOnceAllAreIn(): boolean {
  if (screenName !== "gathering" || awaitedAmong(roster.seated) & ~handedIn) return false;
  loadTask("gathered")(takeHandedIn());
  showGame();
  settle();
  return true;
}

/** The table's scores come before the phones' answers, and so does saving their words. */
function step(): void {
  isStepDue = false;
  serveKeys();
  // That key may have closed the network.
  if (!isOpen) return;
  const hasWorked =
    serveChange() ||
    showScoresOnceAllAreIn() ||
    closeHandedIn() ||
    saveChanges() ||
    refreshView() ||
    serveView() ||
    servePages();
  if (hasWorked) scheduleStep();
}

function scheduleStep(): void {
  if (!isStepDue) setTimeout(step, 1);
  isStepDue = true;
}

function onData(this: Exchange, chunk: string): void {
  const head = receive(this, chunk);
  if (!head || !isOpen) return;
  serve(this, head);
  // After the buzzer the table waits for its scores, and not on a key. Answers can wait for a tick.
  if (screenName === "gathering") {
    do attend();
    while (serveChange());
    if (!showScoresOnceAllAreIn()) return;
  }
  scheduleStep();
}

/** Another answer may have been waiting for its turn. */
function onHangUp(this: Exchange): void {
  forget(this);
  scheduleStep();
}

function isDueForRenewal(): boolean {
  const isBetweenRounds = round.phase === Phase.None || round.phase === Phase.Finished;
  return isBetweenRounds && nowSeconds() > lastActivityAt + Renewal.QuietSeconds;
}

function tick(): void {
  if (!isOpen) return;
  if (screenName === "selftest") return (closeNetwork as () => void)();
  if (leakedJsVars > Renewal.LeakedJsVars && isDueForRenewal()) return restart();
  setTimeout(tick, TICK_MS);
  scheduleStep();
  attend();
  enforceTimeLimits();
}

function onClosed(): void {
  isOpen = false;
  for (const exchange of exchanges) dropConnection(exchange);
  forgetPhones();
}

export default function openPhoneNetwork(): PhoneServer {
  const isNew = loadTask("sitting")();
  attend();
  kickWatchdog();
  openNetwork(
    networkName(),
    networkPassword(),
    (connection) => admit(connection, onData, onHangUp),
    (query) => (isOpen && !isTooOften(Asker.Dns) ? loadTask("dns")(query) : ""),
    onClosed,
  );
  setTimeout(tick, TICK_MS);
  // Learns the names, before any screen shows them.
  awaited();
  return { isNew, awaited, roster, lostWords };
}
