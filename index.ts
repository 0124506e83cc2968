// The game's core, for other programs. The board runs these same modules.

export { hasWord, listWords, openPacked } from "./dict-build/packed.js";
export { packDictionary } from "./dict-build/pack.js";
export { shippedDictionary } from "./dict-build/shipped.js";
export { parseGrid } from "./host/grid.js";
export { solveGrid, type SolvedGrid, type SolvedWord } from "./dict-build/solve.js";
export type { Dictionary } from "./firmware/core/dictionary.js";
export * from "./firmware/core/grid.js";
export { type Alphabet, type Language, LANGUAGES } from "./firmware/core/language.js";
export * from "./firmware/core/scoring.js";
