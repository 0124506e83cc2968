// `boggle check`: a report on an installed board, short enough to paste.

import { shippedDictionaryQuietly } from "../dict-build/shipped.js";
import { LANGUAGES } from "../firmware/core/language.js";
import { printable } from "../host/printable.js";
import { BoardConsole } from "../install/board-console.js";
import { checkBoard } from "../install/check/check.js";
import type { Finding } from "../install/check/findings.js";
import { portNamed } from "../install/port.js";

export interface CheckOptions {
  port: string;
  json?: boolean;
  anyVersion?: boolean;
}

const MARKS: Record<Finding["outcome"], string> = { ok: "ok  ", note: "note", failed: "FAIL" };

function printTo(stream: NodeJS.WriteStream, line: string): void {
  stream.write(`${printable(line)}\n`);
}

export async function runCheck({ port, json, anyVersion }: CheckOptions): Promise<void> {
  const board = await BoardConsole.open(portNamed(port));
  // With --json the lines are only progress.
  const stream = json ? process.stderr : process.stdout;
  const checks = await checkBoard(board, {
    allowsAnyVersion: anyVersion,
    shippedDictionary: (language) =>
      LANGUAGES.includes(language) ? shippedDictionaryQuietly(language) : undefined,
    onFinding: ({ outcome, name, detail }) =>
      printTo(stream, `${MARKS[outcome]} ${name}: ${detail}`),
    onMessage: (message) => printTo(process.stderr, message),
  }).finally(() => board.close());

  const failed = checks.filter(({ outcome }) => outcome === "failed").map(({ name }) => name);
  const fields = ["passed", "checks", "name", "outcome", "detail"];
  if (json) printTo(process.stdout, JSON.stringify({ passed: !failed.length, checks }, fields));
  if (failed.length) throw new Error(`The board failed: ${failed.join(", ")}.`);
  printTo(stream, "The board passed.");
}
