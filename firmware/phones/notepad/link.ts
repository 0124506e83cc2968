// Keeps the phone and the handheld in step: one request watches the state, and one at a time
// carries words. Words go during the round, so that a phone which then drops out has lost few.

import { toBoardFaces } from "../../../dict-build/word-list/spelling.js";
import { type Faces, findPath, type Grid } from "../../core/grid.js";
import { Code, FaceDigit, Most, Stage } from "../../core/notepad-protocol.js";
import { turnedGrid } from "../../core/turning.js";
import { changePad, pad, rereadPad, without } from "./pad.js";
import { readState, type State, toHex } from "./state.js";

const enum Wait {
  BetweenBatchesMs = 3000,
  /** From here to the buzzer, words go at once. */
  LastStretchMs = 6000,
  RetryMs = 400,
  UnheldMs = 1000,
  AnswerMs = 6000,
}

const NO_ANSWER = 0;
const FAILURES_WHEN_OFFLINE = 3;

export const link = {
  state: null as State | null,
  isOffline: false,
  isListFull: false,
  onChange: (): void => {},
};

let failures = 0;
let isSending = false;
let sendsAtMs = 0;
let watching: AbortController | undefined;

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));
const isAwaited = ({ awaited, seat }: State): boolean => ((awaited >> seat) & 1) > 0;

function closePad(state: State): void {
  changePad({ late: pad.late ?? without(pad.written, state.list), written: [], struck: [] });
}

/** The table may turn the tray. On the phone the cubes stay under their owner's fingers. */
function asFirstSeen(grid: Grid): Grid {
  for (let turns = 0, turned = grid; grid && turns < 4; turns++, turned = turnedGrid(turned)) {
    if (turned === pad.grid) return turned;
  }
  return grid;
}

function adopt(state: State): void {
  rereadPad();
  state.grid = asFirstSeen(state.grid);
  const isInPlay = state.stage === Stage.Playing || state.stage === Stage.Paused;
  const isAnotherRound = (state.grid && state.grid !== pad.grid) || (isInPlay && pad.late);
  if (isAnotherRound || (state.stage === Stage.Waiting && pad.grid)) {
    const lost = without([...pad.written, ...(pad.late ?? [])], [...pad.saved, ...pad.told]);
    changePad({
      grid: state.grid,
      written: [],
      struck: [],
      late: null,
      saved: [],
      lost,
      told: [],
      draft: "",
    });
    link.isListFull = false;
  }
  // Words that stayed with another seat must not be sent again, or they would cancel themselves.
  if (state.grid && state.seat !== pad.seat)
    changePad({ written: without(pad.written, pad.saved) });
  if (state.grid) changePad({ saved: state.list, seat: state.seat });
  if (state.grid && !isInPlay && !isAwaited(state)) closePad(state);
  link.state = state;
}

/** Gives the answer's code. */
async function ask(
  verb: string,
  fields: (string | number)[],
  patienceMs: number = Wait.AnswerMs,
  giveUp = new AbortController(),
): Promise<number> {
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  let code = NO_ANSWER;
  try {
    const method = verb === "state" ? "GET" : "POST";
    const path = ["", verb, pad.key, ...fields].join("/");
    const response = await fetch(path, { method, signal: giveUp.signal });
    const text = await response.text();
    if (response.ok) adopt(readState(text));
    code = response.status < 500 ? response.status : NO_ANSWER;
  } catch {
    // Whoever asked tries again.
  }
  clearTimeout(timer);
  failures = code ? 0 : failures + 1;
  link.isOffline = failures >= FAILURES_WHEN_OFFLINE;
  link.onChange();
  return code;
}

/** The next request that the list needs, as its verb and words. */
function nextChange(state: State): string[] | null {
  const lost = without([...pad.lost, ...(state.report ? (pad.late ?? []) : [])], pad.told);
  if (lost.length) return ["lost", ...lost.slice(0, Most.WordsInARequest)];
  if (state.stage !== Stage.Playing && !isAwaited(state)) return null;
  const struck = pad.struck.find((faces) => state.list.includes(faces));
  if (struck) return ["strike", struck];
  const unsent = link.isListFull ? [] : without(pad.written, state.list);
  const isOver = isAwaited(state) || Date.now() >= state.endsAtMs;
  if (isOver && unsent.length <= Most.WordsInARequest) return ["last", ...unsent];
  return unsent.length ? ["write", ...unsent.slice(0, Most.WordsInARequest)] : null;
}

/** Call it often. It sends nothing until something is due. */
export async function sendWords(): Promise<void> {
  const { state } = link;
  const change = state && state.seat >= 0 && !isSending && nextChange(state);
  if (!change) return;
  const [verb, ...words] = change;
  const isUrgent = document.hidden || state.endsAtMs - Date.now() < Wait.LastStretchMs;
  if (!isUrgent && Date.now() < sendsAtMs && words.length < Most.WordsInARequest) return;
  isSending = true;
  const pathOf = (faces: Faces): string =>
    (findPath(state.grid, faces) ?? []).map((cell) => cell.toString(16)).join("");
  const inAddress = (faces: Faces): string =>
    toBoardFaces(faces, state.alphabet).replace(/[^a-z]/g, (face) =>
      String(face.charCodeAt(0) - FaceDigit.CodeOffset),
    );
  const fields =
    verb === "lost" ? words.map(inAddress) : [inAddress(state.grid), ...words.map(pathOf)];
  const code = await ask(verb, fields);
  if (verb === "lost" && code !== NO_ANSWER) changePad({ told: [...pad.told, ...words] });
  else if (code === Code.ListFull || (code === Code.Ok && verb === "strike")) {
    link.isListFull = code === Code.ListFull;
  } else if (code === Code.Conflict && words.length) closePad(state);
  else if (code !== Code.Ok || (verb === "last" && link.state?.stage === Stage.Playing))
    await sleep(Wait.RetryMs);
  if (code === Code.Ok && verb !== "lost") sendsAtMs = Date.now() + Wait.BetweenBatchesMs;
  isSending = false;
  link.onChange();
}

/** Gives the answer's code. */
export async function takeSeat(seat: number, name: string): Promise<number> {
  const plain = /[a-z]*/i.exec(name.normalize("NFD").replace(/\p{M}/gu, ""))?.[0] ?? "";
  const hex = toHex(new TextEncoder().encode(name));
  const code = await ask("join", [seat, hex, plain.slice(0, Most.PlainNameLetters)]);
  lookAgain();
  return code;
}

/** A request that was held while the phone slept may never be answered. */
export function lookAgain(): void {
  watching?.abort();
}

export async function watchHandheld(): Promise<never> {
  for (let known = ""; ;) {
    watching = new AbortController();
    const askedAtMs = Date.now();
    const patienceMs = Wait.AnswerMs + (known ? 1000 * Most.HeldSeconds : 0);
    const code = await ask("state", [known || "-"], patienceMs, watching);
    const latest = code === Code.Ok ? (link.state?.version ?? "") : "";
    if (!latest) await sleep(link.isOffline ? Wait.UnheldMs : Wait.RetryMs);
    else if (latest === known) await sleep(askedAtMs + Wait.UnheldMs - Date.now());
    known = latest;
  }
}
