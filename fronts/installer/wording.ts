// What the installer says. All that it has said is said again when its language changes.

import type { Language } from "../../firmware/core/language.js";
import { BadBackup } from "../../install/backup.js";
import { WANTED_VERSION } from "../../install/espruino-version.js";
import { Failure } from "../../install/failure.js";
import { type DownloadFault, Problem, type Problems } from "../../install/web/problem.js";
import { INSTALLER, type InstallerKey } from "../shared/catalogues.js";
import { setText } from "../shared/dom.js";
import { speak } from "../shared/speak.js";
import { languageName, type Values, voiceOf } from "../shared/wording.js";

export type Phrase = () => string;

/** Those that cannot go into a text as they are. */
interface Facts {
  fault?: DownloadFault;
  fileNames?: string[];
  size?: string;
  address?: number;
  version?: string;
  chipName?: string;
}

export const voice = voiceOf(INSTALLER);
const phrases = new Map<Element, Phrase>();

export const NOTHING: Phrase = () => "";

export function phrase(key: InstallerKey, values?: Values): Phrase {
  return () => voice.say(key, { wanted: WANTED_VERSION, ...values });
}

/** The text's `{languages}` are these, and its `count` their number. */
export function ofLanguages(key: InstallerKey, codes: Language[], values?: Values): Phrase {
  return () => {
    const names = codes.map((code) => languageName(code, voice.language));
    const languages = new Intl.ListFormat(voice.language).format(names);
    return voice.say(key, { ...values, languages, count: codes.length });
  };
}

export function together(...parts: (Phrase | false)[]): Phrase {
  return () => parts.flatMap((part) => (part ? part() : [])).join(" ");
}

export function show<Target extends Element>(element: Target, said: Phrase): Target {
  phrases.set(element, said);
  setText(element, said());
  return element;
}

function describe(kind: keyof Problems, facts: Facts): string {
  const { fault, fileNames = [], size = "", address } = facts;
  if (kind === "needsEspruino" && !facts.version) return phrase("problem.noEspruino")();
  if (kind === "otherChip" && !facts.chipName) return phrase("problem.unknownChip")();
  return phrase(`problem.${kind}`, {
    ...facts,
    fault: fault && voice.say(`fault.${fault}`),
    fileNames: new Intl.ListFormat(voice.language).format(fileNames),
    megabytes: (parseInt(size) / (size.endsWith("KB") ? 1024 : 1)).toLocaleString(voice.language),
    address: address?.toString(16),
  })();
}

export function explain(error: unknown): Phrase {
  if (error instanceof Failure) return phrase(`failure.${error.kind}`, { subject: error.subject });
  if (error instanceof BadBackup)
    return phrase(`backup.${error.fault}`, { fileName: error.fileName });
  if (!(error instanceof Problem))
    return phrase("unexpected", { detail: (error as Error).message });
  const { kind, facts } = error as Problem;
  return () => describe(kind, facts as Facts);
}

export function changeLanguage(language: Language): void {
  speak(voice, language);
  for (const [element, said] of phrases) show(element, said);
}
