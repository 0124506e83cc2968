// The dictionaries are most of the download, so each is fetched only when it is about to be read.

import { openSpellingFile, type SpellingLookup } from "../../dict-build/lexicons/spelling-file.js";
import type { Language } from "../../firmware/core/language.js";
import { bytesOf } from "../../install/storage-file.js";
import type { MachineFile } from "../../sim/machine.js";
import { dictionaryName, spellingsName } from "../site/device-file.js";
import { addressOf, isKeptOffline, keepLanguageForOffline } from "./release.js";

const SLOW_MS = 6000;
const NO_SPELLINGS: SpellingLookup = () => undefined;

/** Calls `onSlow` if the download keeps the player waiting. It may still arrive. */
export async function awaitDownload<Result>(
  download: Promise<Result>,
  onSlow: () => void,
): Promise<Result> {
  const timer = setTimeout(onSlow, SLOW_MS);
  try {
    return await download;
  } finally {
    clearTimeout(timer);
  }
}

/** The firmware cannot wait for a promise in the middle of a read. Empty after a failure. */
function fetchAtOnce(name: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(name), false);
  // The one way to get raw bytes from a request that blocks.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  return bytesOf(request.status === 200 ? request.responseText : "");
}

export class Dictionaries {
  onSpellings: () => void = () => {};
  private readonly arrived = new Map<Language, Uint8Array>();
  private readonly requests = new Map<Language, Promise<void>>();
  private readonly spellings = new Map<Language, SpellingLookup>();
  private readonly spellingRequests = new Map<Language, Promise<void>>();

  constructor(readonly installed: readonly Language[]) {}

  get files(): MachineFile[] {
    return this.installed.map((language) => ({
      name: dictionaryName(language),
      data: () => {
        keepLanguageForOffline(language);
        return this.arrived.get(language) ?? fetchAtOnce(dictionaryName(language));
      },
    }));
  }

  /** With those that are kept: a read that cannot wait goes past the service worker, and fails offline. */
  async prefetchFirst(language: Language): Promise<void> {
    await Promise.all(
      this.installed.map(async (code) => {
        if (code === language || (await isKeptOffline(dictionaryName(code))))
          await this.prefetch(code);
      }),
    );
  }

  /** Spares the page a freeze when the device comes to read it. That read is also the retry. */
  prefetch(language: Language): Promise<void> {
    const request = this.requests.get(language) ?? this.download(language).catch(() => {});
    this.requests.set(language, request);
    return request;
  }

  /** Words go without their accents until these have arrived. */
  readonly spellingsIn = (language: Language): SpellingLookup => {
    if (!this.spellings.has(language)) {
      this.spellings.set(language, NO_SPELLINGS);
      this.spellingRequests.set(
        language,
        this.downloadSpellings(language).catch(() => {}),
      );
    }
    return this.spellings.get(language) ?? NO_SPELLINGS;
  };

  /** Or have failed to. */
  async spellingsHaveCome(language: Language): Promise<void> {
    this.spellingsIn(language);
    await this.spellingRequests.get(language);
  }

  private async download(language: Language): Promise<void> {
    const download = fetch(addressOf(dictionaryName(language))).then((response) =>
      response.ok ? response.arrayBuffer() : null,
    );
    // A read that waited for a stalled download would freeze the page for as long.
    const bytes = await awaitDownload(download, () => this.arrived.set(language, new Uint8Array()));
    if (bytes) this.arrived.set(language, new Uint8Array(bytes));
  }

  private async downloadSpellings(language: Language): Promise<void> {
    const response = await fetch(addressOf(spellingsName(language)));
    if (!response.ok) return;
    this.spellings.set(language, openSpellingFile(await response.text()));
    this.onSpellings();
  }
}
