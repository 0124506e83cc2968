import { LANGUAGES } from "../../firmware/core/language.js";
import { cubeSetsOf } from "../../dict-build/locale.js";

/** By save ID: 1987, 1976 and French. */
export const cubesOf = (saveId) =>
  LANGUAGES.flatMap(cubeSetsOf)
    .find((set) => set.saveId === saveId)
    .faces.split(" ");
