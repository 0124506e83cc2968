// What the installer fetches from its own site.

import { openPacked } from "../../dict-build/packed.js";
import type { Language } from "../../firmware/core/language.js";
import type { StorageFile } from "../../install/storage-file.js";
import type { Dictionaries } from "../../install/storage.js";
import { Problem } from "../../install/web/problem.js";
import { dictionaryName } from "../site/device-file.js";
import {
  type EncodedFile,
  INSTALLER_FILE_NAME,
  type InstallerFile,
} from "../site/installer-file.js";
import { fromBase64 } from "../page/base64.js";
import { addressOf } from "../page/release.js";

const PATIENCE_MS = 120_000;

async function download<Content>(
  fileName: string,
  read: (response: Response) => Promise<Content>,
): Promise<Content> {
  try {
    return await read(
      await fetch(addressOf(fileName), { signal: AbortSignal.timeout(PATIENCE_MS) }),
    );
  } catch (cause) {
    throw new Problem("notLoaded", { fileName }, { cause });
  }
}

export function fetchOffer(): Promise<InstallerFile> {
  return download(INSTALLER_FILE_NAME, (response) => response.json() as Promise<InstallerFile>);
}

const shipped: Dictionaries = {};

export async function fetchDictionary(language: Language): Promise<Uint8Array> {
  const name = dictionaryName(language);
  return (shipped[language] ??= await download(
    name,
    async (response) => openPacked(new Uint8Array(await response.arrayBuffer()), name).bytes,
  ));
}

export function decoded({ name, base64 }: EncodedFile): StorageFile {
  return { name, data: fromBase64(base64) };
}
