// Shares words among as few trays as it can. It empties one tray at a time: a word that fits
// nowhere turns others out, and those that have been easiest to place go first.

import { CELL_COUNT } from "../firmware/core/grid.js";
import { randomBelow } from "../firmware/core/random.js";
import { cubesNeeded, layOut, type Search, type Word } from "./layout.js";
import { shuffled } from "./seeded.js";
import type { Tray } from "./tray.js";

export interface Group {
  words: Word[];
  tray: Tray;
}

const TRIES = 10;
/** What weighing one change costs, in steps of a layout. */
const STEPS_PER_CHANGE = 25;

/** To one group: a word comes in, and these go out. */
interface Change {
  nth: number;
  words: Word[];
  evicted: Word[];
  cost: number;
}

function* subsets(words: Word[], size: number): Generator<Word[], void, void> {
  if (!size) return yield [];
  for (const [nth, word] of words.entries()) {
    for (const rest of subsets(words.slice(nth + 1), size - 1)) yield [word, ...rest];
  }
}

class Packing {
  /** For each set of words that has been tried, its tray, or how often it has failed. */
  private readonly known = new Map<string, Tray | number>();
  /** How often each word has found no room. */
  private readonly refusals = new Map<Word, number>();

  constructor(private readonly search: Search) {}

  /** `sizes` are how many words it may turn out. It gives those, or null if it finds no room. */
  place(word: Word, groups: Group[], sizes: number[]): Word[] | null {
    for (const { nth, words, evicted } of this.changes(word, groups, sizes)) {
      const tray = this.trayFor(words);
      if (!tray) continue;
      groups[nth] = { words, tray };
      return evicted;
    }
    this.refusals.set(word, (this.refusals.get(word) ?? 0) + 1);
    return null;
  }

  /** Those that turn out the least awkward words first, and then, with some chance, the roomiest. */
  private changes(word: Word, groups: Group[], sizes: number[]): Change[] {
    const changes: Change[] = [];
    for (const [nth, group] of groups.entries()) {
      for (const evicted of sizes.flatMap((size) => [...subsets(group.words, size)])) {
        this.search.steps += STEPS_PER_CHANGE;
        const words = [...group.words.filter((kept) => !evicted.includes(kept)), word];
        const cubes = cubesNeeded(words);
        const refusals = evicted.reduce((sum, it) => sum + 1 + (this.refusals.get(it) ?? 0), 0);
        const cost = 2 * CELL_COUNT * refusals + cubes + randomBelow(this.search.random, 3);
        if (cubes <= CELL_COUNT) changes.push({ nth, words, evicted, cost });
      }
    }
    return changes.sort((a, b) => a.cost - b.cost);
  }

  private trayFor(words: Word[]): Tray | null {
    const key = words
      .map(({ faces }) => faces)
      .sort()
      .join();
    const known = this.known.get(key) ?? 0;
    if (typeof known !== "number") return known;
    // A failure proves nothing, so a set is tried again, less and less often.
    if (randomBelow(this.search.random, known + 1)) return null;
    const tray = layOut(words, this.search, TRIES);
    this.known.set(key, tray ?? known + 1);
    return tray;
  }
}

/** `alone` has a group for each word. It yields the share of `steps` that it has used. */
export function* fewestGroups(
  alone: Group[],
  search: Search,
  steps: number,
): Generator<number, Group[]> {
  const packing = new Packing(search);
  const lastStep = search.steps + steps;
  const progress = (): number => Math.min(1, 1 - (lastStep - search.steps) / steps);

  let best: Group[] = [];
  for (const group of alone.toSorted((a, b) => b.words[0].codes.length - a.words[0].codes.length)) {
    if (!packing.place(group.words[0], best, [0])) best.push(group);
    yield progress();
  }
  const fewestPossible = Math.ceil(cubesNeeded(best.flatMap(({ words }) => words)) / CELL_COUNT);
  while (best.length > fewestPossible) {
    const [emptied, ...groups] = shuffled(best, search.random).sort(
      (a, b) => a.words.length - b.words.length,
    );
    const waiting = [...emptied.words];
    for (let word = waiting.pop(); word; word = waiting.pop()) {
      if (search.steps >= lastStep) return best;
      const evicted =
        packing.place(word, groups, [0]) ??
        packing.place(word, groups, [1, 2]) ??
        swapIn(word, groups, alone, search);
      waiting.push(...evicted);
      yield progress();
    }
    best = groups;
  }
  return best;
}

/** Gives a whole tray to a word that will share with almost none, and returns those that had it. */
function swapIn(word: Word, groups: Group[], alone: Group[], { random }: Search): Word[] {
  const own = alone.filter(({ words }) => words[0] === word);
  return groups.splice(randomBelow(random, groups.length), 1, ...own)[0].words;
}
