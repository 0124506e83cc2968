// The phones' page as one Storage file. It holds the whole HTTP answer, headers and all, so that
// the board only has to copy it out.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, strToU8 } from "fflate";
import type { Plugin } from "rollup";
import { minify } from "terser";
import { BOARD_NAMES } from "../hal/board-names.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { emitStorageFiles, takeChunk } from "./emit.js";
import { loadCatalogues } from "./locales.js";

const FOLDER = join("firmware", "phones", "notepad");
const CSS_PADDING = /(?<=[{};:,]) | (?=[{}])/g;

function readCompactly(name: string): string {
  return readFileSync(join(PACKAGE_ROOT, FOLDER, name), "utf8").replace(/\s*\n\s*/g, " ");
}

function packNotepad(script: string): Uint8Array {
  const page = readCompactly("page.html")
    .replace("<style>", (tag) => tag + readCompactly("page.css").replace(CSS_PADDING, ""))
    .replace("<script>", (tag) => tag + script);
  const scriptHash = createHash("sha256").update(script).digest("base64");
  // It takes a third of the flash, the heap and the time. Every browser reads it.
  const body = gzipSync(strToU8(page), { level: 9, mtime: 0 });
  const headers = [
    "HTTP/1.0 200 OK",
    "Content-Type: text/html; charset=utf-8",
    "Content-Encoding: gzip",
    `Content-Length: ${body.length}`,
    "Cache-Control: no-store",
    `Content-Security-Policy: default-src 'none'; script-src 'sha256-${scriptHash}'; ` +
      "style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'",
  ];
  return Buffer.concat([strToU8(`${headers.join("\r\n")}\r\n\r\n`), body]);
}

export function notepad(): Plugin {
  return {
    name: "notepad",
    load: loadCatalogues,
    outputOptions: (options) => ({ ...options, format: "iife" }),
    async generateBundle(_, bundle) {
      const { code = "" } = await minify(takeChunk(bundle).code);
      for (const board of BOARD_NAMES)
        emitStorageFiles(this, board, { notepad: packNotepad(code) });
    },
  };
}
