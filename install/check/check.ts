// Tries an installed board through its console, with nobody pressing keys.

import type { Status } from "../../firmware/console/api.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import type { Language } from "../../firmware/core/language.js";
import { languagesAmong } from "../../host/languages.js";
import { Memory } from "../../hal/terms.js";
import type { BoardConsole } from "../board-console.js";
import { identifyBoard, requireMemory, requireVersion } from "../board-fitness.js";
import { versionWarning } from "../espruino-version.js";
import { Failure } from "../failure.js";
import { awaitStart } from "../running-game.js";
import { inspectBoardKind } from "./board-kind.js";
import { type Finding, Findings, requireFields } from "./findings.js";
import {
  dictionaryOnBoard,
  inspectBattery,
  inspectFiles,
  inspectRadios,
  inspectSensor,
  inspectSolver,
  type Manifest,
  readManifest,
  readSaveCrcs,
} from "./inspection.js";
import { beginSolo, checkErase, playTable, resumeSolo, type SoloRound } from "./rounds.js";
import { Trial } from "./trial.js";

export interface CheckOptions {
  allowsAnyVersion?: boolean;
  /** Spares reading the dictionary from a board that has this very one. */
  shippedDictionary?: (
    language: Language,
  ) => Uint8Array | undefined | Promise<Uint8Array | undefined>;
  onFinding: (finding: Finding) => void;
  onMessage: (message: string) => void;
}

async function playRounds(trial: Trial, dictionary: Dictionary, findings: Findings): Promise<void> {
  let round: SoloRound | undefined;
  await findings.attempt("solo round", async () => {
    await trial.set("language", dictionary.language);
    const [begun, result] = await beginSolo(trial, dictionary);
    round = begun;
    return result;
  });
  await findings.attempt("flash", () => checkErase(trial));
  if (round) await findings.attempt("restart", () => resumeSolo(trial, round as SoloRound));
  await findings.attempt("table round", () => playTable(trial, dictionary));
  await findings.attempt("peak memory", async () => {
    requireFields(await awaitStart(trial.board), { lastCrash: null });
    const detail = `${trial.peakJsVars} JsVars after any key, of ${Memory.PeakJsVars} allowed`;
    if (trial.peakJsVars > Memory.PeakJsVars) throw new Error(detail);
    return detail;
  });
}

async function runTrial(
  board: BoardConsole,
  dictionary: Dictionary,
  manifest: Manifest,
  status: Status,
  findings: Findings,
): Promise<void> {
  const trial = new Trial(board);
  await findings.attempt("saves", async () => {
    await trial.restart(false);
    await trial.useSolver(status.solver);
    const crcs = await readSaveCrcs(board);
    await playRounds(trial, dictionary, findings);
    // Last, since it leaves the keys unusable until the restart, which a trial is sure to have.
    await findings.attempt("board", () => inspectBoardKind(board, manifest, status));
    requireFields({ crcs: await readSaveCrcs(board) }, { crcs });
    await board.reboot("E.reboot()");
    await awaitStart(board);
    return "untouched, and back in use";
  });
}

/** A failure stops only the steps that depend on it. */
export async function checkBoard(board: BoardConsole, options: CheckOptions): Promise<Finding[]> {
  const findings = new Findings(options.onFinding);
  const known: { version?: string; manifest?: Manifest; status?: Status; dictionary?: Dictionary } =
    {};

  await findings.attempt("Espruino", async () => {
    const version = (known.version = await identifyBoard(board));
    requireVersion(version, options.allowsAnyVersion);
    const warning = versionWarning(version);
    return warning ? { note: warning } : version;
  });
  if (!known.version) return findings.all;
  await findings.attempt("memory", async () => `${await requireMemory(board)} JsVars`);
  await findings.attempt("radios", () => inspectRadios(board));
  await findings.attempt("files", async () =>
    inspectFiles(board, (known.manifest = await readManifest(board))),
  );
  await findings.attempt("game", async () => {
    const { lastCrash, language } = (known.status = await awaitStart(board));
    const manifest = known.manifest ?? {};
    const installed = [language, ...languagesAmong(Object.keys(manifest))].find(
      (code) => `${code}.dict` in manifest,
    );
    if (!installed)
      throw new Failure("notInstalled", "No dictionary is installed. Run boggle flash.");
    const shipped = await options.shippedDictionary?.(installed);
    known.dictionary = await dictionaryOnBoard(
      board,
      installed,
      manifest,
      shipped,
      options.onMessage,
    );
    return lastCrash ? { note: `running; it once crashed with: ${lastCrash}` } : "running";
  });

  const { manifest, status, dictionary } = known;
  if (!status) return findings.all;
  await findings.attempt("solver", () => inspectSolver(status));
  await findings.attempt("sensor", () => inspectSensor(status));
  await findings.attempt("battery", () => inspectBattery(status));
  await findings.attempt("display", () => ({
    note: "its chips cannot be read back, so a missing one goes unseen: watch for letters now",
  }));
  if (manifest && dictionary) await runTrial(board, dictionary, manifest, status, findings);
  if (board.panic) {
    await findings.attempt("chip", () => {
      throw new Error(`It reset itself during the check: ${board.panic}`);
    });
  }
  return findings.all;
}
