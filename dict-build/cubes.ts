// Sixteen cubes for a language that has no known edition.

import { rollCubes } from "../firmware/core/cubes.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { CELL_COUNT, facesOfWord } from "../firmware/core/grid.js";
import { kitOf } from "./appendix.js";
import { cubeSetsOf } from "./locale.js";
import { rankedWords } from "./solve.js";

const FACES_PER_CUBE = 6;
const FACE_COUNT = CELL_COUNT * FACES_PER_CUBE;
/** What `meanWords` gives for the shipped English and its usual cubes. */
export const ENGLISH_MEAN_WORDS = 135;
const SAMPLE_ROLLS = 200;
/** A face with less than this share of the letters would only be in the way. */
const LEAST_SHARE = 0.0005;
/** Each gives richer grids than the last, and more alike ones. */
const MOST_TRIALS = 12;
/** Of the 96, so that no letter crowds the grids. */
const MOST_FACES = 14;

/** Those that the game rolls unless told otherwise. */
export function usualCubesOf(dictionary: Dictionary): string[] {
  const { cubes } = kitOf(dictionary);
  const [edition] = [...cubeSetsOf(dictionary.language), ...cubeSetsOf("en")];
  return cubes.length ? cubes : edition.faces.split(" ");
}

/** The words of the same seeded rolls. */
function sampleWords(dictionary: Dictionary, cubes: string[]): string[] {
  const random = Int32Array.of(1, 22, 333, 4444);
  return Array.from({ length: SAMPLE_ROLLS }, () => rollCubes(cubes, random))
    .flatMap((grid) => rankedWords(dictionary, grid))
    .map(({ word }) => word);
}

export const meanWords = (dictionary: Dictionary, cubes: string[]): number =>
  sampleWords(dictionary, cubes).length / SAMPLE_ROLLS;

function sharesOfFaces(words: string[]): Map<string, number> {
  const faces = facesOfWord(words.join(""));
  const shares = new Map<string, number>();
  for (const face of faces) shares.set(face, (shares.get(face) ?? 0) + 1 / faces.length);
  return shares;
}

/** Each has one face, and the rest go one by one to whichever is furthest below its due. */
function apportion(faces: string[], weights: number[]): string {
  const counts = faces.map(() => 1);
  const most = Math.max(MOST_FACES, Math.ceil(FACE_COUNT / faces.length));
  for (let given = faces.length; given < FACE_COUNT; given++) {
    const claims = counts.map((count, nth) => (count < most ? weights[nth] / (count + 0.5) : -1));
    counts[claims.indexOf(Math.max(...claims))]++;
  }
  return faces.map((face, nth) => face.repeat(counts[nth])).join("");
}

/** Vowels have cubes to themselves, so that no grid lacks them. Within each kind, letters are dealt round. */
function dealOut(faces: string): string[] {
  const isVowel = (face: string): boolean => /[aeiouæø]/.test(face.normalize("NFD"));
  const order = [...faces].sort((a, b) => +isVowel(b) - +isVowel(a));
  const vowelFaces = FACES_PER_CUBE * Math.floor(order.filter(isVowel).length / FACES_PER_CUBE);
  return [order.slice(0, vowelFaces), order.slice(vowelFaces)].flatMap((kind) => {
    const cubes = kind.length / FACES_PER_CUBE;
    return Array.from({ length: cubes }, (_, cube) =>
      kind
        .filter((_face, nth) => nth % cubes === cube)
        .sort()
        .join(""),
    );
  });
}

/**
 * It starts from an even spread of the list's letters, and moves towards those of the words that
 * the rolls hold, until grids are as rich as English ones. The same words always give the same cubes.
 */
export function makeCubes(dictionary: Dictionary, words: string[]): string[] {
  const listed = sharesOfFaces(words);
  const faces = [...listed].flatMap(([face, share]) => (share < LEAST_SHARE ? [] : face)).sort();
  const roots = faces.map((face) => Math.sqrt(listed.get(face) ?? 0));
  const sum = roots.reduce((a, b) => a + b, 0);
  let weights = roots.map((root) => root / sum);
  let best = { cubes: [] as string[], gap: Infinity };
  for (let trial = 0; faces.length && trial < MOST_TRIALS; trial++) {
    const cubes = dealOut(apportion(faces, weights));
    const found = sampleWords(dictionary, cubes);
    const surplus = found.length / SAMPLE_ROLLS - ENGLISH_MEAN_WORDS;
    if (Math.abs(surplus) < best.gap) best = { cubes, gap: Math.abs(surplus) };
    if (surplus >= 0) break;
    const shares = found.length ? sharesOfFaces(found) : listed;
    weights = faces.map((face) => shares.get(face) ?? 0);
  }
  return best.cubes;
}
