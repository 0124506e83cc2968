// A hosted page names its release in the address of every file, so that no cache can mix two.

import type { Language } from "../../firmware/core/language.js";
import { WORKER_FILE_NAME } from "../site/device-file.js";

const { search } = new URL((document.currentScript as HTMLScriptElement).src);

export const addressOf = (fileName: string): string => fileName + search;

/** Where a browser has no service workers, or refuses them, the page just needs the network. */
export function keepForOffline(): void {
  navigator.serviceWorker
    ?.register(WORKER_FILE_NAME)
    .then((registration) => registration.update())
    .catch(() => {});
}

/** It waits for ever where there is no service worker. */
export function keepLanguageForOffline(language: Language): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(language));
}

export async function isKeptOffline(fileName: string): Promise<boolean> {
  return Boolean(navigator.serviceWorker?.controller && (await caches.match(addressOf(fileName))));
}
