import { readFile } from "../../hal/device/files.js";
import type { Language } from "../core/language.js";

/** By save ID: each set's name, and then its cubes. */
function cubeSets(): string[] {
  return readFile("cubes").split("\n");
}

export function cubeSetNames(): string[] {
  return cubeSets().map((set) => set.substr(0, set.indexOf(" ")));
}

export function cubesOfSet(saveId: number): string[] {
  const cubes = cubeSets()[saveId].split(" ");
  cubes.shift();
  return cubes;
}

/** A language's usual set is the first whose name begins with its code. */
export function usualCubeSet(language: Language): number {
  return cubeSets().findIndex((set) => set.substr(0, language.length) === language);
}
