// Solo records, one for each dictionary and set of rules: ";en0/0/0:57,12,chats".
// The one in use has a slot to itself, so that a round rewrites only that.

import type { Faces } from "../core/grid.js";
import { letterCount } from "../core/scoring.js";
import { appendToSlot, setSlot, slots } from "../kernel/slots.js";
import { Slot } from "./saved.js";
import { currentLanguage, rules, settings } from "./settings.js";
import { Grids, Mode, Setting } from "./terms.js";
import { dictionary } from "./words.js";

export interface SoloRecord {
  best: number;
  rounds: number;
  longest: Faces;
}

/** Some 180 sets of rules, where a dictionary has 56; more would not fit in RAM. Those first played keep their place. */
const MAX_OLDER_BYTES = 5000;

function recordKey(): string {
  const listId = dictionary ? dictionary.listId : 0;
  const length = rules.mode === Mode.FindAll ? "all" : settings[Setting.RoundLength];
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

function recordUnder(key: string): SoloRecord {
  const text = fieldsIn(slots[Slot.LatestRecord], key) || fieldsIn(slots[Slot.OlderRecords], key);
  const fields = (text || "0,0,").split(",");
  return { best: +fields[0], rounds: +fields[1], longest: fields[2] };
}

export function currentRecord(): SoloRecord {
  return recordUnder(recordKey());
}

/** False if there is no room for another set of rules. */
function saveRecord(key: string, record: SoloRecord): boolean {
  if (!fieldsIn(slots[Slot.LatestRecord], key)) {
    const others = slots[Slot.OlderRecords];
    const own = fieldsIn(others, key);
    if (!own && others.length > MAX_OLDER_BYTES) return false;
    if (own) setSlot(Slot.OlderRecords, others.replace(key + own, ""));
    if (slots[Slot.LatestRecord]) appendToSlot(Slot.OlderRecords, slots[Slot.LatestRecord]);
  }
  setSlot(Slot.LatestRecord, key + [record.best, record.rounds, record.longest].join());
  return true;
}

/** True if the round is the best so far. */
export function countRecordRound(points: number, longest: Faces): boolean {
  const key = recordKey();
  const record = recordUnder(key);
  const isSaved = saveRecord(key, {
    best: Math.max(record.best, points),
    rounds: record.rounds + 1,
    longest: letterCount(longest) > letterCount(record.longest) ? longest : record.longest,
  });
  return isSaved && points > record.best;
}
