// boggle.details()

import type { Details, EnteredWord } from "./api.js";
import { kickWatchdog } from "../../hal/device/system.js";
import { Verdict } from "../core/entries.js";
import { spell } from "../core/grid.js";
import { holdersOf, isCancelledFor, listOf, verdictFor, worthOf } from "../game/lists.js";
import { playedInARow } from "../game/numbered.js";
import { Phase, round, Turn } from "../game/round.js";
import { playerRules, type SettingRule } from "../game/setting-table.js";
import { isHunting, Setting, settings } from "../game/settings.js";
import { attend, screenTopic } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";

function enteredWords(player: number, isWithheld: boolean): EnteredWord[] {
  const verdicts = ["accepted", "repeated", "short", "unknown"] as const;
  const entered: EnteredWord[] = [];
  let offset = 0;
  for (const faces of listOf(player).split(",")) {
    if (!faces) continue;
    const verdict = verdictFor(player, faces, offset);
    const isGood = verdict === Verdict.Accepted;
    const isShared = isGood && isCancelledFor(player, faces, holdersOf(faces));
    entered.push({
      word: spell(faces),
      verdict: isWithheld ? null : isShared ? "shared" : verdicts[verdict],
      points: isGood && !isShared && !isWithheld ? worthOf(faces) : 0,
    });
    offset = offset + faces.length + 1;
    attend();
    kickWatchdog();
  }
  return entered;
}

export default function details(today?: number): Details {
  const withholdsVerdicts =
    round.phase === Phase.Running && settings[Setting.VerdictsAtBuzzer] > 0 && !isHunting();
  const lists: EnteredWord[][] = [];
  const named: Details["settings"] = {};
  let rules: SettingRule[] = loadTask("settings")();
  for (let player = 0; player < settings[Setting.Players]; player++) {
    rules = rules.concat(Object.values(playerRules(player)));
    lists.push(round.phase === Phase.None ? [] : enteredWords(player, withholdsVerdicts));
  }
  for (const rule of rules) named[rule.name] = rule.choices[settings[rule.id]] || settings[rule.id];
  const isPlayersTurn = round.turn !== Turn.CheckWords && round.turn !== Turn.Confirm;
  const upToToday = today ? playedInARow(today) : 0;
  return {
    topic: screenTopic as Details["topic"],
    turn: round.phase === Phase.Counting && isPlayersTurn ? round.turn + 1 : null,
    isFinished: round.phase === Phase.Finished,
    withholdsVerdicts,
    lists,
    settings: named,
    hasPlayedToday: upToToday > 0,
    streakDays: upToToday || (today ? playedInARow(today - 1) : 0),
  };
}
