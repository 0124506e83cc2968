import { readFile } from "../../hal/device/files.js";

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
