// The device's raw flash, kept whole in local storage. Like the handheld, it is in one place at a
// time: the tab opened last owns it, and any other stops.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { RAW_FLASH_BYTES } from "../../sim/chips/nor-flash.js";
import { fromBase64, toBase64 } from "./base64.js";
import { notify } from "./dialogs.js";
import { say } from "./voice.js";

const SAVES_KEY = "boggle.saves";
const OWNER_KEY = "boggle.owner";
const UNREADABLE_KEY = "boggle.unreadable-saves";

export interface Saved {
  /** Tells the page which dictionary to fetch before the firmware runs. */
  language: Language;
  flash: Uint8Array;
}

function decode(text: string): Saved | null {
  try {
    const stored = JSON.parse(text) as { language: Language; flash: string };
    const flash = fromBase64(stored.flash);
    const isWhole = flash.length === RAW_FLASH_BYTES && LANGUAGES.includes(stored.language);
    return isWhole ? { language: stored.language, flash } : null;
  } catch {
    return null;
  }
}

export class Saves {
  private readonly tabId = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private isClaimed = false;
  private hasWarned = false;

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
      return saved;
    });
  }

  /** Whether another tab has claimed them since. */
  get areTaken(): boolean {
    if (!this.isClaimed) return false;
    const owner = this.withStorage((storage) => storage.getItem(OWNER_KEY));
    return owner !== null && owner !== this.tabId;
  }

  write({ language, flash }: Saved): void {
    if (!this.isClaimed || this.areTaken) return;
    const text = JSON.stringify({ language, flash: toBase64(flash) });
    this.withStorage((storage) => storage.setItem(SAVES_KEY, text));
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
