// `boggle play --web`: the built page, and the device that the command line describes.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { shippedSpellingFile } from "../../dict-build/shipped.js";
import { LANGUAGES } from "../../firmware/core/language.js";
import type { DeviceSetup } from "../shared/device-setup.js";
import { printable } from "../../host/printable.js";
import { WEB_DIR } from "../../host/paths.js";
import { packedRudeWords } from "../../puzzles/rude-words.js";
import { describeDevice } from "./describe-device.js";
import { DEVICE_FILE_NAME, rudeWordsName, spellingsName, WORDS_FILES } from "./device-file.js";
import { INSTALLER_FILES } from "./installer-file.js";

const HOST = "127.0.0.1";
/** A browser keeps saves by port, so the default is a fixed one. */
const DEFAULT_PORT = 8044;
const ANY_FREE_PORT = 0;

const PAGE_FILES = [
  "index.html",
  "page.js",
  "page.css",
  "device.css",
  "report.css",
  "tiles.css",
  "panels.css",
  "icon.svg",
  "icon.png",
  "manifest.json",
  "NOTICE.md",
  ...INSTALLER_FILES,
  ...WORDS_FILES,
];

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".spellings": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".rude": "application/octet-stream",
  ".dict": "application/octet-stream",
};

/** Everything that is served, by name. No part of a request ever becomes a path. */
type Site = Map<string, Uint8Array | string | (() => Uint8Array | string)>;

function siteFor(setup: DeviceSetup): Site {
  const site: Site = new Map([[DEVICE_FILE_NAME, describeDevice(setup)]]);
  for (const name of PAGE_FILES) {
    const path = join(WEB_DIR, name);
    if (!existsSync(path)) throw new Error("The web page is not built. Run: npm run build");
    site.set(name, readFileSync(path));
  }
  for (const { name, data } of setup.files) if (extname(name) === ".dict") site.set(name, data);
  for (const code of LANGUAGES) site.set(spellingsName(code), () => shippedSpellingFile(code));
  for (const code of LANGUAGES) site.set(rudeWordsName(code), () => packedRudeWords(code));
  return site;
}

function respond(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const send = (status: number, body: Uint8Array | string, type = "text/plain"): void => {
    response.writeHead(status, {
      "Content-Type": type,
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body);
  };
  // Another site can point a name of its own at the loopback address.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) {
    return send(403, `Open this page as ${HOST} or localhost.\n`);
  }
  if (request.method !== "GET" && request.method !== "HEAD") return send(405, "Use GET.\n");
  const name = request.url?.split("?")[0].slice(1) || "index.html";
  const content = site.get(name);
  if (content === undefined) return send(404, "There is no such file.\n");
  try {
    send(200, typeof content === "function" ? content() : content, CONTENT_TYPES[extname(name)]);
  } catch (error) {
    console.error(`boggle: cannot make ${name}: ${printable((error as Error).message)}`);
    send(500, `Cannot make ${name}.\n`);
  }
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const fault = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
    if (port !== undefined) {
      throw new Error(`Port ${port} ${fault}. Choose another with --port.`, { cause });
    }
    console.error(`Port ${DEFAULT_PORT} ${fault}, so this is another, with saves of its own.`);
    await listen(server, ANY_FREE_PORT);
  }
}

export async function startServer(
  options: DeviceSetup & { port?: number },
): Promise<{ url: string; server: Server }> {
  const site = siteFor(options);
  const server = createServer((request, response) => respond(site, request, response));
  await listen(server, options.port);
  return { url: `http://${HOST}:${(server.address() as AddressInfo).port}/`, server };
}

/** Returns once the address is printed. The server then keeps the process alive. */
export async function serveWeb(options: DeviceSetup & { port?: number }): Promise<void> {
  const { url } = await startServer(options);
  console.error("Open this address in a browser. Ctrl+C stops the server.");
  console.log(url);
}
