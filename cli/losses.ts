// --lang, --dict and --grid can end a saved game, and so can leaving out --dict. They do so only if the player agrees.

import { shippedDictionaryQuietly } from "../dict-build/shipped.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { TERMINAL } from "../fronts/shared/catalogues.js";
import type { DeviceSetup } from "../fronts/shared/device-setup.js";
import { voiceOf } from "../fronts/shared/wording.js";
import { languagesAmong } from "../host/languages.js";
import { readySetUp } from "../sim/cyd/calibrated.js";
import type { Machine, MachineFile } from "../sim/machine.js";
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
  const startWith = (held: MachineFile[]): Machine => {
    const setUp = readySetUp(boardName);
    const machine = createMachine({ files: held, wiring, boardName, setUp, saves });
    switchOn(machine);
    return machine;
  };
  // Without its own dictionary, the game would take up another language as it starts, unasked.
  const system = files.filter(({ name }) => !name.endsWith(".dict"));
  const spoken = startWith(system).status().language ?? LANGUAGES[0];
  const installed = languagesAmong(files.map(({ name }) => name));
  const isHeld = installed.includes(spoken);
  const next = language ?? (isHeld ? undefined : installed[0]);
  if (!next && !grid) return undefined;
  const machine = startWith(
    isHeld ? files : [{ name: `${spoken}.dict`, data: Uint8Array.of(0) }, ...files],
  );
  const refusal =
    (next && move(machine, "set", "language", next)) || (grid && move(machine, "lay", grid));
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
