// The firmware's generator, started from a number, so that a result can be had again.

import { randomBelow, type RandomState } from "../firmware/core/random.js";

export const SEED_LIMIT = 2 ** 32;

/** Seeds that differ by a bit give alike first draws. */
const WARM_UP_DRAWS = 32;

export const anySeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export function seeded(seed: number): RandomState {
  if (!Number.isInteger(seed) || seed < 0 || seed >= SEED_LIMIT) {
    throw new Error(`A seed is a whole number from 0 to ${SEED_LIMIT - 1}, not ${String(seed)}.`);
  }
  const random = new Int32Array([seed, 0x576f7264, 0x73206f6e, 0x20637562]);
  for (let draws = 0; draws < WARM_UP_DRAWS; draws++) randomBelow(random, 2);
  return random;
}

export function shuffled<Item>(items: readonly Item[], random: RandomState): Item[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(random, left.length), 1)[0]);
}
