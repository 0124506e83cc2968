// Pieces of KiCad's file formats that the schematic and the board share.

import { createHash } from "node:crypto";
import { type Point, tidy } from "../geometry.js";

export const PROJECT = "carrier";
export const TITLE = "Boggle handheld: carrier board";
export const REVISION = "A";
export const TITLE_BLOCK = `(title_block (title "${TITLE}") (rev "${REVISION}")
 (comment 1 "Generated from hardware/source. No board has been made from these files."))`;

export const quoted = (text: string): string => JSON.stringify(text);
export const xy = (point: Point): string => point.map(tidy).join(" ");
export const points = (list: Point[]): string =>
  `(pts ${list.map((point) => `(xy ${xy(point)})`).join(" ")})`;

/** The same for the same name, so that the files change only when the design does. */
export function uuidOf(name: string): string {
  const hex = createHash("sha256").update(name).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

export const lines = (...parts: (string | string[])[]): string => parts.flat().join("\n");
