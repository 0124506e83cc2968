// The notepad speaks its owner's language, whatever the table plays in.

import { NOTEPAD } from "../../../fronts/shared/catalogues.js";
import { voiceOf } from "../../../fronts/shared/wording.js";

export const voice = voiceOf(NOTEPAD);
export const { say } = voice;
