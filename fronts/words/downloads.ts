// The site's files, for the pages that cannot begin without them.

import { openPacked } from "../../dict-build/packed.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { addressOf } from "../page/release.js";
import type { Voice } from "../shared/wording.js";
import { DEVICE_FILE_NAME, type DeviceFile } from "../site/device-file.js";

type Say = Voice<"notLoaded">["say"];

async function fetchFile(name: string, say: Say): Promise<Uint8Array> {
  try {
    const response = await fetch(addressOf(name));
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(say("notLoaded", { name }), { cause });
  }
}

export const fetchText = async (name: string, say: Say): Promise<string> =>
  new TextDecoder().decode(await fetchFile(name, say));

export const fetchPacked = async (name: string, say: Say): Promise<Dictionary> =>
  openPacked(await fetchFile(name, say), name);

export const fetchDevice = async (say: Say): Promise<DeviceFile> =>
  JSON.parse(await fetchText(DEVICE_FILE_NAME, say)) as DeviceFile;
