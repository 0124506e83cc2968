import { WORDS } from "../shared/catalogues.js";
import { voiceOf } from "../shared/wording.js";

export const voice = voiceOf(WORDS);
export const { say } = voice;
