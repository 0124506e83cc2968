// A hosted page names its release in the address of every file, so that no cache can mix two.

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

export const isKeptOffline = (): boolean => Boolean(navigator.serviceWorker?.controller);
