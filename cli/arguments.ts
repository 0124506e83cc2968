// What several commands read from their arguments and from standard input.

import type { Grid } from "../firmware/core/grid.js";
import { parseGridNumber } from "../host/calendar.js";
import { parseGrid } from "../host/grid.js";
import { decodeNamed } from "../host/text.js";

export function wholeNumber(
  flag: string,
  text: string | undefined,
  limit: number,
): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) < limit) return Number(text);
  throw new Error(`${flag} takes a whole number from 0 to ${limit - 1}, not "${text}".`);
}

export function gridOrNumber(text: string, ownLetters?: string): Grid | number {
  return /^(today|[\d.+-]+)$/i.test(text) ? parseGridNumber(text) : parseGrid(text, ownLetters);
}

/** `kind` names what it should hold: "a script". */
export async function readStandardInput(kind: string, limitBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limitBytes) {
      const limit = limitBytes.toLocaleString("en");
      throw new Error(`Standard input is too long for ${kind}: the limit is ${limit} bytes.`);
    }
  }
  return decodeNamed(Buffer.concat(chunks), "Standard input");
}
