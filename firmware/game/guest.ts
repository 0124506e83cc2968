// The second language of a table that plays in two: its words count, and are among the missed.

import { installedLanguages, openStoredDictionary } from "../../hal/device/files.js";
import type { Dictionary } from "../core/dictionary.js";
import { Grade } from "../core/dictionary-format.js";
import { type Faces, facesAlong, type Grid } from "../core/grid.js";
import { type Language, languageWithId } from "../core/language.js";
import { pointsFor } from "../core/scoring.js";
import { Work } from "../core/search-layout.js";
import {
  adoptWord,
  keptCount,
  makeRoom,
  pathAt,
  rankAgain,
  restrictSearch,
  type Solution,
} from "../core/solution.js";
import { attend } from "../kernel/events.js";
import type { Job } from "../kernel/jobs.js";
import { loadTask } from "../kernel/overlays.js";
import { startSearch } from "./searching.js";
import { currentLanguage, rules, settings } from "./settings.js";
import { isNative } from "./solver-choice.js";
import { Bilingual, Setting } from "./terms.js";
import { dictionary, gradeIn, guest } from "./words.js";

/** No dictionary has this letter. */
const FOREIGN_FACE = "`";

/** The one that was chosen, or else the first other one. Undefined if only one is installed. */
export function guestLanguage(): Language | undefined {
  const others = installedLanguages().filter((language) => language !== currentLanguage());
  const chosen = languageWithId(settings[Setting.Bilingual] - Bilingual.FirstLanguage);
  return others.indexOf(chosen) < 0 ? others[0] : chosen;
}

function openGuest(): Dictionary | null {
  const language = guestLanguage();
  const opened = language ? openStoredDictionary(language) : "";
  return typeof opened === "string" ? null : opened;
}

/** Two languages may give one byte to different letters. */
function inGuestsFaces(faces: Faces): Faces {
  const host = loadTask("letters")(currentLanguage());
  const other = loadTask("letters")((guest as Dictionary).language);
  return faces.replace(/[^a-z]/g, (face) => other.facesOf(host.lettersOf(face)) || FOREIGN_FACE);
}

/** The first language's two thirds. By now Espruino may have no gap for a second array. */
function hostsShareOf(workspace: Solution): Solution {
  const guestInts = (workspace.length / 3) | 0;
  return guestInts > Work.FirstWord
    ? workspace.subarray(0, workspace.length - guestInts)
    : workspace;
}

/** Searches in each language, and then adds the guest's words to the first one's, a word a slice. */
function widenSearch(grid: Grid, workspace: Solution, solution: Solution, searchHost: Job): Job {
  if (solution === workspace) return searchHost;
  const theirs = workspace.subarray(solution.length);
  let rank = 0;
  const adoptNext = (): boolean => {
    if (!rank) makeRoom(solution, keptCount(theirs), attend);
    if (rank === keptCount(theirs)) {
      rankAgain(solution);
      return true;
    }
    const faces = facesAlong(grid, pathAt(theirs, rank));
    attend();
    const grade = gradeIn(dictionary as Dictionary, faces);
    const isNew = !grade || (grade === Grade.Rare && grade < rules.leastGrade);
    if (isNew) adoptWord(solution, theirs, rank, pointsFor(faces));
    rank++;
    return false;
  };
  const searchGuest = startSearch(guest as Dictionary, inGuestsFaces(grid), theirs, isNative);
  restrictSearch(theirs, rules.leastGrade, rules.shortest);
  const stages = [searchHost, searchGuest, adoptNext, searchHost];
  return () => {
    if (stages[0]()) stages.shift();
    return !stages.length;
  };
}

export interface Guest {
  open: typeof openGuest;
  facesFor: typeof inGuestsFaces;
  share: typeof hostsShareOf;
  widen: typeof widenSearch;
}

/** One task for them all, since each file costs Storage a header and its own copies. */
export function guestTask(): Guest {
  return { open: openGuest, facesFor: inGuestsFaces, share: hostsShareOf, widen: widenSearch };
}
