// Storage, which is only ever read.

import type { Dictionary } from "../../firmware/core/dictionary.js";
import type { Appendix } from "../../firmware/core/dictionary-format.js";
import type { Language } from "../../firmware/core/language.js";

/** A file that every install has. The string points into flash. */
export declare function readFile(name: string): string;
/** The same as a view. */
export declare function readFileBytes(name: string): Uint8Array;
export declare function hasFile(name: string): boolean;
/** Those that have a dictionary, in the order of the install. */
export declare function installedLanguages(): Language[];
/** Null if the dictionary has none, or that is damaged. */
export declare function readAppendix(language: Language): Appendix | null;
/** Checks only the header and the length, which is quick enough for every wake. */
export declare function openStoredDictionary(
  language: Language,
): Dictionary | "missing" | "damaged";
/** Each call checks one more block, and gives undefined until it knows if the file is whole. */
export declare function startChecksum(language: Language): () => boolean | undefined;
