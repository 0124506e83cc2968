// boggle.status()

import { sensorName } from "../../hal/device/motion.js";
import { spell } from "../core/grid.js";
import { rankFor } from "../core/ranks.js";
import { MAX_PLAYERS } from "../core/series.js";
import { everydayCount, pointCount, wordCount } from "../core/solution.js";
import {
  canSave,
  currentLanguage,
  currentRecord,
  dictionaryState,
  everydayTotal,
  hasSeries,
  isCounted,
  isSolved,
  lettersOf,
  networkName,
  networkPassword,
  phones,
  round,
  roundPoints,
  rules,
  secondsLeft,
  secondsPlayed,
  settings,
  soloTally,
  solution,
  stage,
  tracedPath,
  trayGrid,
  wordsThatCount,
} from "../game/queries.js";
import { Phase, Setting, Stage } from "../game/terms.js";
import { isNative } from "../game/upkeep.js";
import { readCrashNote } from "../kernel/crashes.js";
import { screenName } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { batteryVolts } from "../kernel/power.js";
import type { Status } from "./api.js";
import { numbersOf } from "./sheet.js";
import { publicScreenName } from "./view.js";

function phonesStatus(): Status["phones"] {
  if (!phones) return null;
  const awaited = numbersOf(phones.awaited());
  const seated = numbersOf(phones.roster.seated);
  return { network: networkName(), password: networkPassword(), seated, awaited };
}

function seriesStatus(): Status["series"] {
  if (!hasSeries()) return null;
  const standing = loadTask("standing")();
  const players = new Array(rules.players).fill(0).map((_, player) => player);
  return {
    format: (["rounds", "target", "time", "wins"] as const)[rules.seriesFormat - 1],
    goal: rules.seriesGoal,
    roundsPlayed: standing.roundsPlayed,
    secondsPlayed: secondsPlayed(),
    totals: players.map((player) => standing.totals[player] || 0),
    wins: players.map((player) => standing.wins[player] || 0),
    winners: numbersOf(standing.winners),
  };
}

export default function status(): Status {
  const isRolling = screenName === "rolling";
  const hasStarted = round.phase !== Phase.None && !round.rolled && !isRolling;
  const seconds = hasStarted ? secondsLeft() : rules.seconds;
  const totals = isSolved && !isRolling && trayGrid() ? solution : null;
  // At a table, the words and the score are those of the player being counted, or else the first.
  const player = round.turn > 0 && round.turn < MAX_PLAYERS ? round.turn : 0;
  const keysTrace = ["counting", "list", "playing"].indexOf(screenName) >= 0;
  const points = hasStarted ? roundPoints() : [];
  const found = totals && hasStarted && !rules.isTable ? soloTally().everydayWords : null;
  const ranks = ["rookie", "good", "great", "expert", "master", "genius", "perfect"] as const;
  const stages = ["idle", "ready", "playing", "paused", "counting", "scored"] as const;
  return {
    screen: publicScreenName(),
    stage: stages[isRolling ? Stage.Idle : stage()],
    grid: (!isRolling && lettersOf(trayGrid())) || null,
    secondsLeft: seconds < Infinity ? Math.ceil(seconds) : null,
    words: hasStarted ? wordsThatCount(player).map((faces) => spell(lettersOf(faces))) : [],
    score: points[player] || 0,
    best: currentRecord().best,
    possibleWords: totals && wordCount(totals),
    possiblePoints: totals && pointCount(totals),
    everydayWords: totals && everydayCount(totals),
    everydayFound: found,
    rank: found === null ? null : ranks[rankFor(found, everydayTotal())],
    gridNumber: (hasStarted ? round.number : !isRolling && round.rolledNumber) || null,
    isRanked: !(hasStarted ? round.unranked : round.rolledAgain || settings[Setting.Practice]),
    solver: isNative ? "native" : "interpreted",
    language: currentLanguage(),
    dictionary: dictionaryState,
    path: keysTrace ? tracedPath.concat() : null,
    players: rules.players,
    points: points.map((scored, nth) => (isCounted(nth) ? scored : null)),
    series: seriesStatus(),
    phones: phonesStatus(),
    accelerometer: sensorName(),
    batteryVolts: batteryVolts && Math.round(batteryVolts * 100) / 100,
    lastCrash: readCrashNote().cause || null,
    saving: canSave,
  };
}
