// What this phone remembers through a reload: its key, and what its owner wrote and struck out.
// What is still to send is the difference from the handheld's list, so sending twice does no harm.

import type { Faces, Grid } from "../../core/grid.js";
import { Most } from "../../core/notepad-protocol.js";
import { toHex } from "./state.js";

interface Pad {
  key: string;
  name: string;
  language: string;
  grid: Grid;
  /** The one that `saved` is of. */
  seat: number;
  written: Faces[];
  struck: Faces[];
  /** Null while the round takes words. Then, those that the handheld never got. */
  late: Faces[] | null;
  /** The handheld's copy, as last seen. */
  saved: Faces[];
  /** Of the round before: those that it ended without, while this phone was away. */
  lost: Faces[];
  /** Those of `late` and `lost` that the table has been told of. */
  told: Faces[];
  /** The word being written. */
  draft: string;
}

const STORAGE_NAME = "boggle-notepad";

function restore(): Partial<Pad> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_NAME) ?? "{}") as Partial<Pad>;
  } catch {
    return (history.state ?? {}) as Partial<Pad>;
  }
}

export const pad: Pad = {
  key: toHex(crypto.getRandomValues(new Uint8Array(Most.KeyDigits / 2))),
  name: "",
  language: "",
  grid: "",
  seat: -1,
  written: [],
  struck: [],
  late: null,
  saved: [],
  lost: [],
  told: [],
  draft: "",
  ...restore(),
};

/** Another tab of this phone may have written since. */
export const rereadPad = (): Pad => Object.assign(pad, restore());

export function changePad(changes: Partial<Pad>): void {
  Object.assign(rereadPad(), changes);
  try {
    localStorage.setItem(STORAGE_NAME, JSON.stringify(pad));
  } catch {
    // With storage turned off, this still outlives a reload.
    history.replaceState(pad, "");
  }
}

export const without = (words: Faces[], others: Faces[]): Faces[] =>
  words.filter((faces) => !others.includes(faces));

/** The list as its owner means it, given the handheld's copy. */
export function wordsWith(saved: Faces[]): Faces[] {
  return pad.late ? saved : without([...saved, ...without(pad.written, saved)], pad.struck);
}

export function write(faces: Faces): void {
  rereadPad();
  changePad({ written: [...pad.written, faces], struck: without(pad.struck, [faces]) });
}

export function strike(faces: Faces): void {
  rereadPad();
  changePad({ written: without(pad.written, [faces]), struck: [...pad.struck, faces] });
}
