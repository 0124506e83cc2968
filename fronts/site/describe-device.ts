import type { DeviceSetup } from "../shared/device-setup.js";
import { languagesAmong } from "../../host/languages.js";
import { loaded } from "../../sim/espruino/storage.js";
import { type DeviceFile, dictionaryName } from "./device-file.js";

/** The text of device.json. It reads no dictionary, and so packs none. */
export function describeDevice(
  { files, wiring, boardName, seed, language, grid }: DeviceSetup,
  isHosted = false,
): string {
  const dictionaries = languagesAmong(files.map(({ name }) => name));
  const system = loaded(
    files.filter(({ name }) => !dictionaries.map(dictionaryName).includes(name)),
  );
  const encoded = system.map(
    ({ name, data }) => [name, Buffer.from(data).toString("base64")] as const,
  );
  const device: DeviceFile = {
    wiring,
    boardName,
    files: Object.fromEntries(encoded),
    dictionaries,
    seed,
    language,
    grid,
    isHosted,
  };
  return JSON.stringify(device);
}
