// --lang, --dict and --grid can end a saved game. They do so only if the player agrees.

import { shippedDictionaryQuietly } from "../dict-build/shipped.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { TERMINAL } from "../fronts/shared/catalogues.js";
import type { DeviceSetup } from "../fronts/shared/device-setup.js";
import { voiceOf } from "../fronts/shared/wording.js";
import { readySetUp } from "../sim/cyd/calibrated.js";
import type { MachineFile } from "../sim/machine.js";
import { createMachine } from "../sim/node/create-machine.js";
import { move, switchOn } from "../sim/player.js";
import { agrees } from "./dialogue.js";

/** Each is packed only if the device reads it. */
export function shippedDictionaryFiles(): MachineFile[] {
  return LANGUAGES.map((language) => ({
    name: `${language}.dict`,
    data: () => shippedDictionaryQuietly(language),
  }));
}

/** Tries the options on a copy of the saves, and gives the game's reason for refusing them. */
function findLoss(
  { files, wiring, boardName, language, grid }: DeviceSetup,
  saves: Uint8Array,
): { refusal: string; spoken: Language } | undefined {
  if (!language && !grid) return undefined;
  // With one dictionary alone, the game would take up its language as it starts, unasked.
  const others = shippedDictionaryFiles().filter(
    ({ name }) => !files.some((file) => file.name === name),
  );
  const setUp = readySetUp(boardName);
  const machine = createMachine({ files: [...others, ...files], wiring, boardName, setUp, saves });
  switchOn(machine);
  const spoken = machine.status().language ?? LANGUAGES[0];
  const refusal =
    (language && move(machine, "set", "language", language)) ||
    (grid && move(machine, "lay", grid));
  return refusal && refusal.startsWith("ends-") ? { refusal, spoken } : undefined;
}

/** Throws unless nothing would be lost, or the player lets it go. A script cannot be asked. */
export async function requireConsent(
  setup: DeviceSetup,
  saves: Uint8Array,
  canAsk: boolean,
): Promise<void> {
  const loss = findLoss(setup, saves);
  if (!loss) return;
  const voice = voiceOf(TERMINAL);
  if (canAsk) voice.language = loss.spoken;
  const warning = voice.find(`loss.${loss.refusal}`) ?? voice.say("loss.ends-round");
  if (!canAsk) throw new Error(`${warning} ${voice.say("loss.needsDiscard")}`);
  const question = `${warning} ${voice.say("loss.question")}`;
  if (!(await agrees(question, voice.say("loss.yes")))) throw new Error(voice.say("loss.declined"));
  // The question has left it paused, and the game is about to listen.
  process.stdin.resume();
}
