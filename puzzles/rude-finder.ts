// Finds the rude words on a tray, even one that is part blank.

import type { Faces } from "../firmware/core/grid.js";
import { ALL_CELLS, lowestCell, NEIGHBOURS, type Tray } from "./tray.js";

interface Branch {
  next: Map<number, Branch>;
  word?: Faces;
}

export class RudeFinder {
  private readonly root: Branch = { next: new Map() };

  constructor(private readonly words: ReadonlySet<Faces>) {
    for (const word of words) {
      let branch = this.root;
      for (let nth = 0; nth < word.length; nth++) {
        const next = branch.next.get(word.charCodeAt(nth)) ?? { next: new Map() };
        branch.next.set(word.charCodeAt(nth), next);
        branch = next;
      }
      branch.word = word;
    }
  }

  /** A word comes once for each of its paths. */
  on(tray: Tray): Faces[] {
    const found: Faces[] = [];
    function walk({ next, word }: Branch, choices: number, used: number): void {
      if (word) found.push(word);
      for (let left = choices; left; left &= left - 1) {
        const cell = lowestCell(left);
        const branch = next.get(tray[cell]);
        if (branch) walk(branch, NEIGHBOURS[cell] & ~used, used | (1 << cell));
      }
    }
    walk(this.root, ALL_CELLS, 0);
    return found;
  }

  /** Those that lie along the word's own path, either way, and so are on every grid that has it. */
  within(word: Faces): Faces[] {
    const stretches = [word, [...word].reverse().join("")].flatMap((way) =>
      [...way].flatMap((_, from) => [...way].map((_, to) => way.slice(from, to + 1))),
    );
    return stretches.filter((stretch) => this.words.has(stretch));
  }
}
