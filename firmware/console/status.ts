// boggle.status()

import { sensorName } from "../../hal/device/motion.js";
import type { ScreenName, Status } from "./api.js";
import { hasMember } from "../core/bits.js";
import { spell } from "../core/grid.js";
import { MAX_PLAYERS } from "../core/series.js";
import { everydayCount, pointCount, wordCount } from "../core/solution.js";
import { secondsLeft } from "../game/hourglass.js";
import { wordsThatCount } from "../game/lists.js";
import { rankFor } from "../core/ranks.js";
import { everydayTotal, soloTally } from "../game/solo.js";
import { currentMode, Mode, modeRules, roundPoints } from "../game/modes.js";
import { currentRecord } from "../game/records.js";
import { Phase, round, savedPoints, trayGrid } from "../game/round.js";
import { currentStanding, hasSeries, secondsPlayed } from "../game/series.js";
import { currentLanguage, roundSeconds, Setting, settings } from "../game/settings.js";
import { isNative } from "../game/solver-choice.js";
import { isSolved, solution } from "../game/solving.js";
import { trace } from "../game/trace.js";
import { dictionaryState } from "../game/words.js";
import { readCrashNote } from "../kernel/crashes.js";
import { screenName } from "../kernel/events.js";
import { canSave } from "../kernel/journal.js";
import { batteryVolts } from "../kernel/power.js";
import { phonesStatus } from "./phones-status.js";

function publicScreenName(): ScreenName {
  if (screenName === "review") return "results";
  if (screenName === "numbered") return "number";
  return screenName === "writing" || screenName === "time-up" ? "playing" : screenName;
}

function seriesStatus(): Status["series"] {
  if (!hasSeries()) return null;
  const standing = currentStanding();
  const players = savedPoints().map((_, player) => player);
  return {
    format: (["rounds", "target", "time", "wins"] as const)[settings[Setting.SeriesFormat] - 1],
    goal: settings[Setting.SeriesGoal],
    roundsPlayed: standing.roundsPlayed,
    secondsPlayed: secondsPlayed(),
    totals: players.map((player) => standing.totals[player] || 0),
    wins: players.map((player) => standing.wins[player] || 0),
    winners: players
      .filter((player) => hasMember(standing.winners, player))
      .map((player) => player + 1),
  };
}

export default function status(): Status {
  const isRolling = screenName === "rolling";
  const hasStarted = round.phase !== Phase.None && !round.rolled && !isRolling;
  const seconds = hasStarted ? secondsLeft() : roundSeconds();
  const totals = isSolved && !isRolling && trayGrid() ? solution : null;
  // At a table, the words and the score are those of the player being counted, or else the first.
  const player = round.turn > 0 && round.turn < MAX_PLAYERS ? round.turn : 0;
  const keysTrace = ["counting", "list", "playing"].indexOf(screenName) >= 0;
  const points = hasStarted ? roundPoints() : [];
  const found =
    totals && hasStarted && currentMode() === Mode.Solo ? soloTally().everydayWords : null;
  const ranks = ["rookie", "good", "great", "expert", "master", "genius", "perfect"] as const;
  const counted = modeRules().countedPlayers();
  return {
    screen: publicScreenName(),
    grid: (!isRolling && trayGrid()) || null,
    secondsLeft: seconds < Infinity ? Math.ceil(seconds) : null,
    words: hasStarted ? wordsThatCount(player).map((faces) => spell(faces)) : [],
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
    path: keysTrace ? trace.path.concat() : null,
    players: settings[Setting.Players],
    points: points.map((scored, nth) => (hasMember(counted, nth) ? scored : null)),
    series: seriesStatus(),
    phones: phonesStatus(),
    accelerometer: sensorName(),
    batteryVolts: batteryVolts && Math.round(batteryVolts * 100) / 100,
    lastCrash: readCrashNote().cause || null,
    saving: canSave,
  };
}
