import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder } from "../../sim/replay/find-espruino.js";
import { minifyProgram } from "../../tools/link/minify.js";
import { publicNames } from "../../tools/link/public-names.js";

const ELSEWHERE = `
  export type Sheet = { rows: [first: { word: string }, ...{ verdict: string }[]] };
  export interface Passed { onwards: number }
  export interface Unrelated { neverImported: number }`;

const API = `
  import type { Sheet } from "./elsewhere.js";
  export type { Passed } from "./elsewhere.js";
  interface Base { inherited: number }
  interface Unused { neverReached: number }
  type Choice = { choices: readonly { label: string }[] } | ({ highest: 1 } & { lowest?: 0 });
  export interface Status extends Base {
    clock: { isTicking: boolean }; "quoted": Status | null;
    readonly byName: { [name: string]: Record<"left" | "right", Partial<{ deep: Uint8Array }>> };
  }
  export interface Console {
    sheet(options?: { player: number }, tell?: (news: { isDone: boolean }) => void): Sheet;
    set<Given extends Choice>(choice: Given): string;
  }
  export function helper(given: { ofAValue: number }) {}`;

const names = inScratchFolder((folder) => {
  writeFileSync(join(folder, "elsewhere.ts"), ELSEWHERE);
  writeFileSync(join(folder, "api.ts"), API);
  return publicNames([join(folder, "api.ts")]);
});

test("the public names are all that the exported types lead to, and no others", () => {
  const expected = `rows word verdict onwards inherited choices label highest lowest clock isTicking
    quoted byName left right deep sheet player isDone set`;
  expect(names.toSorted()).toEqual(expected.split(/\s+/).sort());
});

test("a nested public name is linked as it is, and a private one is shortened", async () => {
  const body = "return { clock: { isTicking: true, neverReached: 1 } }";
  const linked = await minifyProgram(body, [], { variables: [], properties: names });
  expect(Object.keys((0, eval)(linked).clock)).toEqual(["isTicking", expect.stringMatching(/^.$/)]);
});

test("a file that has moved fails the build", () => {
  expect(() => publicNames(["moved.ts"])).toThrow("moved.ts should declare public names");
});
