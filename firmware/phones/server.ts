// The phones' network and its server. Unlike other tasks, it stays in memory until it closes.

import { closeNetwork, dropConnection, openNetwork } from "../../hal/device/network.js";
import { kickWatchdog } from "../../hal/device/system.js";
import { beginSitting, endGathering, forgetPhones } from "../game/moves.js";
import {
  isSeriesDecided,
  networkName,
  networkPassword,
  type PhoneServer,
  round,
} from "../game/queries.js";
import { reserveWorkspace } from "../game/upkeep.js";
import { attend, screenName, serveKeys, settle } from "../kernel/events.js";
import { showGame } from "../screens/router.js";
import { answerLookUp } from "./dns.js";
import { admit, enforceTimeLimits, exchanges, uptime } from "./http.js";
import { Asker, isTooOften, onData } from "./requests.js";
import { awaited, counted, refreshView, serveView } from "./view.js";

const TICK_MS = 200;

/** Time for every phone to learn who has won. */
const SECONDS_OPEN_AFTER_THE_GAME = 30;

let isOpen = true;
/** By `uptime`; 0 until the standings show. */
let closesAt = 0;

function isGameOver(): boolean {
  return round.atStandings > 0 && isSeriesDecided();
}

/** The next roll opens it again, with the same password and seats. */
function hasOutlastedTheGame(): boolean {
  if (!round.atStandings) closesAt = 0;
  else if (!closesAt) closesAt = isGameOver() ? uptime + SECONDS_OPEN_AFTER_THE_GAME : Infinity;
  return closesAt > 0 && uptime > closesAt;
}

function tick(): void {
  serveKeys();
  if (!isOpen) return;
  if (screenName === "selftest" || hasOutlastedTheGame()) return (closeNetwork as () => void)();
  enforceTimeLimits();
  attend();
  if (screenName === "gathering" && !awaited()) {
    endGathering();
    showGame();
    settle();
  }
  refreshView();
  attend();
  setTimeout(tick, serveView() ? 1 : TICK_MS);
}

function onClosed(): void {
  isOpen = false;
  for (const exchange of exchanges) dropConnection(exchange);
  forgetPhones();
}

export default function openPhoneNetwork(): PhoneServer | null {
  if (isGameOver()) return null;
  // Before connections come and go, and leave no gap so large.
  reserveWorkspace();
  const isNew = beginSitting();
  attend();
  kickWatchdog();
  openNetwork(
    networkName(),
    networkPassword(),
    (connection) => admit(connection, onData),
    (query) => (isOpen && !isTooOften(Asker.Dns) ? answerLookUp(query) : ""),
    onClosed,
  );
  setTimeout(tick, TICK_MS);
  return { isNew, awaited, noteCount: (player, words) => void (counted[player] = words.join()) };
}
