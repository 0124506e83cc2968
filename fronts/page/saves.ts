// The device's raw flash, kept whole in local storage. Like the handheld, it is in one place at a
// time: the tab opened last owns it, and any other stops.

import type { Language } from "../../firmware/core/language.js";
import { isLanguageCode } from "../../host/languages.js";
import type { Backup } from "../../install/backup.js";
import { RAW_FLASH_BYTES } from "../../sim/chips/nor-flash.js";
import { fromBase64, toBase64 } from "./base64.js";
import { notify } from "./dialogs.js";
import { say } from "./voice.js";

const SAVES_KEY = "boggle.saves";
const OWNER_KEY = "boggle.owner";
const UNREADABLE_KEY = "boggle.unreadable-saves";

/** Whatever else the page keeps for the player. Other pages may share this storage. */
const isKeptBeside = (key: string): boolean =>
  key.startsWith("boggle.") && key !== SAVES_KEY && key !== OWNER_KEY;

const keptBeside = (storage: Storage): Backup["browser"] =>
  Object.fromEntries(Object.entries<string>(storage).filter(([key]) => isKeptBeside(key)));

function replaceKeptBeside(storage: Storage, texts: Backup["browser"]): void {
  for (const key of Object.keys(keptBeside(storage))) storage.removeItem(key);
  for (const key of Object.keys(texts).filter(isKeptBeside)) storage.setItem(key, texts[key]);
}

export interface Saved {
  /** Tells the page which dictionary to fetch before the firmware runs. */
  language: Language;
  flash: Uint8Array;
}

function decode(text: string): Saved | null {
  try {
    const stored = JSON.parse(text) as { language: Language; flash: string };
    const flash = fromBase64(stored.flash);
    const isWhole = flash.length === RAW_FLASH_BYTES && isLanguageCode(stored.language);
    return isWhole ? { language: stored.language, flash } : null;
  } catch {
    return null;
  }
}

const encode = ({ language, flash }: Saved): string =>
  JSON.stringify({ language, flash: toBase64(flash) });

export class Saves {
  private readonly tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private isClaimed = false;
  private hasWarned = false;
  /** Even where storage is blocked, there is something to back up. */
  private latest: Uint8Array | undefined;

  /** Takes the saves from any other tab. Null for a new device. */
  claim(): Saved | null {
    return this.withStorage((storage) => {
      const text = storage.getItem(SAVES_KEY);
      const saved = text === null ? null : decode(text);
      if (text !== null && !saved) {
        storage.setItem(UNREADABLE_KEY, text);
        storage.removeItem(SAVES_KEY);
        notify(say("savesUnreadable"));
      }
      storage.setItem(OWNER_KEY, this.tabId);
      this.isClaimed = true;
      this.latest = saved?.flash;
      return saved;
    });
  }

  /** Whether another tab has claimed them since. */
  get areTaken(): boolean {
    if (!this.isClaimed) return false;
    const owner = this.withStorage((storage) => storage.getItem(OWNER_KEY));
    return owner !== null && owner !== this.tabId;
  }

  write(saved: Saved): void {
    this.latest = saved.flash;
    if (!this.isClaimed || this.areTaken) return;
    this.withStorage((storage) => storage.setItem(SAVES_KEY, encode(saved)));
  }

  backup(): Backup | undefined {
    return this.latest && { saves: this.latest, browser: this.withStorage(keptBeside) ?? {} };
  }

  /** False, with nothing changed, if it cannot be stored. Otherwise the page must be reloaded. */
  restore({ saves, browser }: Backup, language: Language): boolean {
    const isStored = this.withStorage((storage) => {
      const before = keptBeside(storage);
      try {
        // A board's or a terminal's backup has nothing to put in their place.
        if (Object.keys(browser).length) replaceKeptBeside(storage, browser);
        storage.setItem(SAVES_KEY, encode({ language, flash: saves }));
      } catch {
        replaceKeptBeside(storage, before);
        return false;
      }
      // No tab that is still playing may write over them, this one included.
      this.isClaimed = false;
      storage.setItem(OWNER_KEY, this.tabId);
      return true;
    });
    return isStored ?? false;
  }

  /** Even naming `localStorage` throws where it is forbidden. */
  private withStorage<Result>(action: (storage: Storage) => Result): Result | null {
    try {
      return action(localStorage);
    } catch {
      if (!this.hasWarned) notify(say("storageBlocked"));
      this.hasWarned = true;
      return null;
    }
  }
}
