// Decides what stays in RAM and what is loaded with each screen or task.
//
// A function costs about ten JsVars while it is loaded, and its length in flash for each copy.
// So one that the kernel or many overlays use is resident, and any other is copied into the few
// that use it. A variable's folder says how long it lives, and placement never changes that.

import { simple } from "acorn-walk";
import type { Declaration, Program } from "./declarations.js";
import { parseCode } from "./syntax.js";

/** Fewer slows the wake. More raises the peak, when a screen, phones and the console hold copies. */
export const USERS_THAT_MAKE_RESIDENT = 21;

export interface Placement {
  resident: Declaration[];
  overlays: Map<string, Declaration[]>;
}

/** A lasting variable has one value from boot to sleep. An overlay's is made afresh at each load. */
type Lifetime = "lasting" | "overlay" | "constant";

const LIFETIMES: [RegExp, Lifetime][] = [
  [/^(hal|firmware\/(kernel|game))\/|^firmware\/[\w-]+\.js$/, "lasting"],
  [/^firmware\/(screens|console|phones|system)\//, "overlay"],
  [/^firmware\/(core|art)\//, "constant"],
];

function lifetimeOf({ module, name, code, isFunction }: Declaration): Lifetime {
  const lifetime = LIFETIMES.find(([folders]) => folders.test(module))?.[1];
  if (!lifetime) {
    throw new Error(`${module} is in no layer that the linker knows. See tools/link/placement.ts.`);
  }
  if (lifetime === "constant" && !isFunction && !code.startsWith("const ")) {
    throw new Error(`${module} keeps state in ${name}, and each overlay would get a copy of it.`);
  }
  return lifetime;
}

/** The names that some code hands to a call, as it does a timer's or an event's callback. */
function passedNames({ code }: Declaration): string[] {
  const names: string[] = [];
  simple(parseCode(code), {
    CallExpression(call) {
      for (const given of call.arguments) if (given.type === "Identifier") names.push(given.name);
    },
  });
  return names;
}

/** `roots` are resident, with all that they use. */
export function place(
  { declarations, entries }: Omit<Program, "main">,
  roots: string[],
  usersThatMakeResident = USERS_THAT_MAKE_RESIDENT,
): Placement {
  const byName = new Map(declarations.map((declaration) => [declaration.name, declaration]));
  const lifetimes = new Map(declarations.map((each) => [each, lifetimeOf(each)]));
  const isLasting = (each: Declaration): boolean => lifetimes.get(each) === "lasting";
  const isOverlayState = (each: Declaration): boolean =>
    !each.isFunction && lifetimes.get(each) === "overlay";

  /** All that `names` lead to, in program order, without passing through `known`. */
  function reach(names: Iterable<string>, known: Declaration[] = []): Declaration[] {
    const reached = new Set(names);
    for (const name of reached) {
      const declaration = byName.get(name);
      if (declaration && !known.includes(declaration))
        declaration.uses.forEach((use) => reached.add(use));
    }
    return declarations.filter((each) => reached.has(each.name) && !known.includes(each));
  }

  const needs = [...entries.values()].map((entry) => reach([entry]));
  // A callback that outlived its overlay would keep the whole overlay in RAM.
  const callbacks = new Set(declarations.flatMap(passedNames));
  const shared = declarations.filter((declaration) => {
    const users = needs.filter((needed) => needed.includes(declaration)).length;
    if (isLasting(declaration) && (!declaration.isFunction || callbacks.has(declaration.name))) {
      return users > 0;
    }
    return users >= usersThatMakeResident && !reach([declaration.name]).some(isOverlayState);
  });
  const resident = reach([...roots, ...shared.map(({ name }) => name)]);
  const trapped = resident.find(isOverlayState);
  if (trapped) {
    throw new Error(
      `Resident code uses ${trapped.name} of ${trapped.module}, which must be made afresh with ` +
        "each screen. Move it to firmware/game or firmware/kernel if it is meant to last.",
    );
  }
  const overlays = [...entries].map(([file, entry]) => [file, reach([entry], resident)] as const);
  return { resident, overlays: new Map(overlays) };
}
