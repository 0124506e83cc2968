import { expect, test } from "vitest";
import { cubeSetsOf } from "../../dict-build/locale.js";
import { openPacked } from "../../dict-build/packed.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { cubesOf } from "../support/cubes.js";
import { FAIR_DEAL_WORDS, rollCubes } from "../../firmware/core/cubes.js";
import { runSearch } from "../../dict-build/solve.js";
import { wordCount } from "../../firmware/core/solution.js";

const ROLLS = 2000;

test.each([
  ["en", "1987", cubesOf(0)],
  ["en", "classic", cubesOf(1)],
  ["en", "French", cubesOf(2)],
  ["fr", "French", cubesOf(2)],
  ["fr", "1987", cubesOf(0)],
  ["fr", "classic", cubesOf(1)],
  ["es", "Spanish", cubeSetsOf("es")[0].faces.split(" ")],
  ["de", "German", cubeSetsOf("de")[0].faces.split(" ")],
])("in %s, fair deal refuses at most one roll in ten of the %s cubes", (language, _, cubes) => {
  const dictionary = openPacked(shippedDictionaryQuietly(language), language);
  const random = Int32Array.of(1, 22, 333, 4444);
  let refused = 0;
  for (let roll = 0; roll < ROLLS; roll++) {
    if (wordCount(runSearch(dictionary, rollCubes(cubes, random))) < FAIR_DEAL_WORDS) refused++;
  }
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThanOrEqual(ROLLS / 10);
});
