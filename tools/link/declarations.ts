// Flattens the firmware's compiled modules into one list of uniquely named declarations.

import { dirname, join, relative, resolve, sep } from "node:path";
import { rollup } from "rollup";
import { PACKAGE_ROOT } from "../../host/paths.js";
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
  /** The module that stands in for those of `hal/device`, which only declare. */
  drivers: string;
}

const DIST = join(PACKAGE_ROOT, "dist");
const DEVICE = join(DIST, "hal", "device");
const ROOT_MODULE = "\0firmware";

function declarationsIn(module: string, code: string): Declaration[] {
  const declare = (name: string, text: string, isFunction: boolean): Declaration => ({
    name,
    code: text,
    isFunction,
    module,
    uses: freeNames(text),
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

export async function flatten({ main, overlays, tasks, drivers }: Sources): Promise<Program> {
  const root = [main, ...overlays.values()]
    .map(
      (module, nth) => `export { default as e${nth} } from ${JSON.stringify(join(DIST, module))};`,
    )
    .concat(tasks ? `export * from ${JSON.stringify(join(DIST, tasks))};` : [])
    .join("\n");
  const bundle = await rollup({
    input: ROOT_MODULE,
    // Placement drops what is unused, and knows that a screen's variables are new at each load.
    treeshake: false,
    plugins: [
      {
        name: "firmware-root",
        resolveId(id, importer = ""): string | null {
          if (id === ROOT_MODULE) return id;
          return dirname(resolve(dirname(importer), id)) === DEVICE ? join(DIST, drivers) : null;
        },
        load: (id) => (id === ROOT_MODULE ? root : null),
      },
    ],
    onwarn({ code, ids, message }) {
      // Shared drivers reach a board's own through the device interface.
      if (code === "CIRCULAR_DEPENDENCY" && ids?.includes(join(DIST, drivers))) return;
      throw new Error(message);
    },
  });
  const [chunk] = (await bundle.generate({ format: "es" })).output;

  const exports = chunk.code.slice(chunk.code.lastIndexOf("export {"));
  const nameOf = (exported: string): string =>
    new RegExp(`([\\w$]+) as ${exported}\\b`).exec(exports)?.[1] ?? exported;
  const taskNames = chunk.exports.filter((name) => !/^e\d+$/.test(name));
  const program: Program = {
    declarations: Object.entries(chunk.modules).flatMap(([id, { code }]) =>
      declarationsIn(relative(DIST, id).replaceAll(sep, "/"), code ?? ""),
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
