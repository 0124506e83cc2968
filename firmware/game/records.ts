// Solo records, one for each dictionary and set of rules: ";en0/0/0:57,12,chats".
// The one in use has a slot to itself, so that a round rewrites only that.

import type { Faces } from "../core/grid.js";
import { letterCount } from "../core/scoring.js";
import { Slot } from "./saved.js";
import { dictionary } from "./words.js";
import { currentLanguage, rules, settings } from "./settings.js";
import { Grids, Setting } from "./terms.js";
import { setSlot, slots } from "../kernel/slots.js";

export interface SoloRecord {
  best: number;
  rounds: number;
  longest: Faces;
}

/** About fifty records. The stalest go first. */
const MAX_OLDER_BYTES = 1500;

function recordKey(): string {
  const listId = dictionary ? dictionary.listId : 0;
  const length = rules.seeksEveryWord ? "all" : settings[Setting.RoundLength];
  const mode = length + "/" + settings[Setting.VerdictsAtBuzzer];
  const level =
    (settings[Setting.EverydayOnly] ? "e" : "") +
    (settings[Setting.ExtraLetters] ? "4" : "") +
    (settings[Setting.Grids] === Grids.Easy ? "g" : "");
  return ";" + currentLanguage() + listId + "/" + mode + (level && "/" + level) + ":";
}

/** What follows `key` in `records`; empty if it is not there. */
function fieldsIn(records: string, key: string): string {
  const start = records.indexOf(key);
  return start < 0 ? "" : records.substr(start + key.length, 40).split(";")[0];
}

export function currentRecord(): SoloRecord {
  const key = recordKey();
  const text = fieldsIn(slots[Slot.LatestRecord], key) || fieldsIn(slots[Slot.OlderRecords], key);
  const fields = (text || "0,0,").split(",");
  return { best: +fields[0], rounds: +fields[1], longest: fields[2] };
}

function saveRecord(record: SoloRecord): void {
  const key = recordKey();
  if (!fieldsIn(slots[Slot.LatestRecord], key)) {
    const others = slots[Slot.OlderRecords];
    const older = slots[Slot.LatestRecord] + others.replace(key + fieldsIn(others, key), "");
    const cut = older.indexOf(";", MAX_OLDER_BYTES);
    setSlot(Slot.OlderRecords, cut < 0 ? older : older.substr(0, cut));
  }
  setSlot(Slot.LatestRecord, key + [record.best, record.rounds, record.longest].join());
}

/** True if the round is the best so far. */
export function countRecordRound(points: number, longest: Faces): boolean {
  const record = currentRecord();
  saveRecord({
    best: Math.max(record.best, points),
    rounds: record.rounds + 1,
    longest: letterCount(longest) > letterCount(record.longest) ? longest : record.longest,
  });
  return points > record.best;
}
