// The service worker of a hosted site. Every file but the page itself names its release in its
// address, and so is safe to keep. The page comes from the network whenever that answers in time.
// A language's files are kept only once the page says that it is played.

import type { Release } from "./device-file.js";

/** The build puts it ahead of this code. */
declare const RELEASE: Release;

interface WorkerEvent {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const PAGE_PATIENCE_MS = 4000;
/** One origin can host the game in several folders, and other things besides. */
const CACHE_PREFIX = `boggle ${self.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + RELEASE.id;
const PAGE = "./";

/** Of a file such as `fr.dict`. */
const languageOf = (address: string): string | undefined =>
  /(?:^|\/)([a-z]{2})\.\w+\?release=\w+$/.exec(address)?.[1];

/** Those of these languages, where `undefined` stands for the files of none. */
async function keepFiles(languages: unknown[]): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const kept = (await cache.keys()).map(({ url }) => url.slice(self.registration.scope.length));
  await cache.addAll(
    RELEASE.files
      .filter(({ address }) => languages.includes(languageOf(address)) && !kept.includes(address))
      .map(({ address, integrity }) => new Request(address, { integrity, cache: "no-cache" })),
  );
}

/** By any release. */
async function keptLanguages(): Promise<(string | undefined)[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => languageOf(url));
}

/** All or nothing: a release that is only half uploaded fails, and the last one stays. */
async function keepRelease(): Promise<void> {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.id)) throw new Error("Another release's page");
  await keepFiles([undefined, ...(await keptLanguages())]);
  await (await caches.open(CACHE_NAME)).put(PAGE, page);
  await self.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) await caches.delete(name);
  }
  await self.clients.claim();
}

async function freshPage(): Promise<Response> {
  const signal = AbortSignal.timeout(PAGE_PATIENCE_MS);
  const fresh = await fetch(PAGE, { cache: "no-cache", signal }).catch(() => Response.error());
  if (fresh.ok && !fresh.redirected) return fresh;
  return (await caches.match(PAGE, { cacheName: CACHE_NAME })) ?? fresh;
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.split(/[?#]/)[0].slice(self.registration.scope.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) return freshPage();
  return (await caches.match(request, { cacheName: CACHE_NAME })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(keepFiles([event.data])));
