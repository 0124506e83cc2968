// The game, for other programs. docs/library.md describes every export.

export { listWords } from "./dict-build/packed.js";
export { shippedDictionary } from "./dict-build/shipped.js";
export type { Dictionary } from "./firmware/core/dictionary.js";
export { areAdjacent, canExtend, CELL_COUNT, type Grid, type Path } from "./firmware/core/grid.js";
export { type Language, LANGUAGES } from "./firmware/core/language.js";
export { MIN_WORD_LETTERS, pointsForLetters } from "./firmware/core/scoring.js";
export { parseGrid } from "./host/grid.js";
export type { GridsFromWords, WordGrid } from "./puzzles/from-words.js";
export * from "./puzzles/library.js";
export type { ScoredList, ScoredWord } from "./puzzles/table.js";
