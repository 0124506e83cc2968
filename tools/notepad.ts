// The phones' page as one Storage file. It holds the whole HTTP answer, headers and all, so that
// the board only has to copy it out.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rollup } from "rollup";
import { minify } from "terser";
import { PACKAGE_ROOT } from "../host/paths.js";

const FOLDER = join("firmware", "phones", "notepad");

function readCompactly(name: string): string {
  return readFileSync(join(PACKAGE_ROOT, FOLDER, name), "utf8").replace(/\s*\n\s*/g, " ");
}

async function bundleScript(): Promise<string> {
  const bundle = await rollup({ input: join(PACKAGE_ROOT, "dist", FOLDER, "main.js") });
  const { output } = await bundle.generate({ format: "iife" });
  return (await minify(output[0].code)).code ?? "";
}

export async function packNotepad(): Promise<Uint8Array> {
  const script = await bundleScript();
  const page = readCompactly("page.html")
    .replace("<style>", (tag) => tag + readCompactly("page.css"))
    .replace("<script>", (tag) => tag + script);
  const scriptHash = createHash("sha256").update(script).digest("base64");
  const headers = [
    "HTTP/1.0 200 OK",
    "Content-Type: text/html; charset=utf-8",
    `Content-Length: ${Buffer.byteLength(page)}`,
    "Cache-Control: no-store",
    `Content-Security-Policy: default-src 'none'; script-src 'sha256-${scriptHash}'; ` +
      "style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-ancestors 'none'",
  ];
  return new TextEncoder().encode(`${headers.join("\r\n")}\r\n\r\n${page}`);
}
