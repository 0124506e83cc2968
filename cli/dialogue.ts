// What a command says to its user, and asks.

import { createInterface } from "node:readline";
import { printable } from "../host/printable.js";

export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** `question` ends with its choices. Only a yes agrees: not Enter, Ctrl-C or the end of the input. */
export async function agrees(question: string, yes = "y"): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string | undefined>((resolve) => {
    lines.on("close", () => resolve(undefined));
    lines.question(`${printable(question)} `, resolve);
  });
  lines.close();
  if (answer === undefined || !process.stdin.isTTY) say("");
  return ["y", yes].includes(answer?.trim().toLowerCase()[0] ?? "");
}
