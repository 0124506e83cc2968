import { FIND } from "../shared/catalogues.js";
import { voiceOf } from "../shared/wording.js";

export const voice = voiceOf(FIND);
export const { say } = voice;
