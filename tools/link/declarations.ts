// Flattens the firmware's compiled modules into one list of uniquely named declarations.

import { join, relative, sep } from "node:path";
import type { OutputChunk } from "rollup";
import { DIST_DIR } from "../../host/paths.js";
import { inlineOneLiners } from "./inline.js";
import { freeNames, parseCode } from "./syntax.js";

export interface Declaration {
  name: string;
  code: string;
  isFunction: boolean;
  /** The source module, such as `hal/led/keys.js`. */
  module: string;
  uses: Set<string>;
}

export interface Program {
  /** In the order in which they must run. */
  declarations: Declaration[];
  /** The name of the function that starts it. */
  main: string;
  /** The name of each overlay's default export, by Storage file. */
  entries: Map<string, string>;
}

/** Modules are named from the root of the source, as compiled: `firmware/main.js`. */
export interface Sources {
  main: string;
  /** By Storage file. */
  overlays: Map<string, string>;
  /** A module whose every export is one more overlay. */
  tasks?: string;
}

function declarationsIn(module: string, code: string): Declaration[] {
  const declare = (name: string, text: string, isFunction: boolean): Declaration => ({
    name,
    code: text,
    isFunction,
    module,
    // Known once the one-liners are inlined.
    uses: new Set(),
  });
  return parseCode(code).body.flatMap((node) => {
    if (node.type === "FunctionDeclaration") {
      return [declare(node.id.name, code.slice(node.start, node.end), true)];
    }
    if (node.type !== "VariableDeclaration") {
      throw new Error(`${module} runs a statement as it loads. Put it in a function.`);
    }
    return node.declarations.map(({ id, start, end }) => {
      if (id.type !== "Identifier")
        throw new Error(`${module} destructures, which Espruino cannot.`);
      return declare(id.name, `${node.kind} ${code.slice(start, end)};`, false);
    });
  });
}

/** The code of a module that exports the start and every overlay, for Rollup to gather. */
export function rootModule({ main, overlays, tasks }: Sources): string {
  const quoted = (module: string): string => JSON.stringify(join(DIST_DIR, module));
  return [main, ...overlays.values()]
    .map((module, nth) => `export { default as e${nth} } from ${quoted(module)};`)
    .concat(tasks ? `export * from ${quoted(tasks)};` : [])
    .join("\n");
}

/** From what Rollup made of the `rootModule`. */
export function flatten(chunk: OutputChunk, { overlays }: Sources): Program {
  const exports = chunk.code.slice(chunk.code.lastIndexOf("export {"));
  const nameOf = (exported: string): string =>
    new RegExp(`([\\w$]+) as ${exported}\\b`).exec(exports)?.[1] ?? exported;
  const taskNames = chunk.exports.filter((name) => !/^e\d+$/.test(name));
  const program: Program = {
    declarations: Object.entries(chunk.modules).flatMap(([id, { code }]) =>
      declarationsIn(relative(DIST_DIR, id).replaceAll(sep, "/"), code ?? ""),
    ),
    main: nameOf("e0"),
    entries: new Map([
      ...[...overlays.keys()].map((file, nth) => [file, nameOf(`e${nth + 1}`)] as const),
      ...taskNames.map((name) => [`${name}.task`, nameOf(name)] as const),
    ]),
  };
  const codes = inlineOneLiners(program.declarations);
  program.declarations.forEach((each, nth) =>
    Object.assign(each, { code: codes[nth], uses: freeNames(codes[nth]) }),
  );
  return program;
}
