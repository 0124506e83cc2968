// A Rollup plugin that links the compiled firmware into Storage files: `start`, `fault`, `kernel`,
// and one for each screen and task.
//
// Everything is minified as one program, each overlay as a function inside the kernel's scope,
// and the overlays are then cut out. The kernel evaluates them back into that scope, so they
// call its functions directly, by the same short names, with no table of exports to keep in RAM.

import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { FunctionExpression, Literal } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import type { Plugin } from "rollup";
import type { BoardName } from "../../hal/board-names.js";
import { emitStorageFiles, takeChunk } from "../emit.js";
import { checkEspruinoCode, ESPRUINO_PROPERTIES } from "../espruino-check.js";
import { DIST_DIR, PACKAGE_ROOT } from "../../host/paths.js";
import {
  type Declaration,
  flatten,
  type Program,
  rootModule,
  type Sources,
} from "./declarations.js";
import { minifyProgram } from "./minify.js";
import { place } from "./placement.js";
import { publicNames } from "./public-names.js";
import { hotNames } from "./scope-order.js";
import { shareScopes } from "./shared-scope.js";
import { freeNames, parseCode, scopesOf } from "./syntax.js";

/** Overlays can see the loader's parameter, so no other variable may get its name. It is read once. */
const FILE_PARAMETER = "$";

// The minifier would rename nothing in sight of a real `eval`.
const LOADER = `function loadOverlay(${FILE_PARAMETER}){return EVAL(readFile(${FILE_PARAMETER}))}`;

/** The touch board's canvas takes 290 JsVars, and it wins some back by copying more into its overlays. */
const RESIDENT_USERS: Record<string, number> = { cyd: 16 };

/** It must keep up with a finger, and from an overlay each of its names would take longer to find. */
const HURRIED_MODULE = "hal/cyd/cubes.js";

/** The fields that the console's callers and the installer know by name. */
const PUBLIC_NAMES = publicNames(
  ["firmware/console/api.ts", "hal/led/wiring-config.ts"].map((file) => join(PACKAGE_ROOT, file)),
);

const codeOf = (declarations: Declaration[]): string =>
  declarations.map(({ code }) => code).join("\n");

/** A function's body as a script with the same result. It runs in the loader's own scope. */
function asScript(program: string, { body }: FunctionExpression): string {
  const last = body.body.at(-1);
  if (last?.type !== "ReturnStatement" || !last.argument)
    throw new Error("An overlay has no result.");
  const result = program.slice(last.argument.start, last.argument.end);
  const sharing = shareScopes(body.body, FILE_PARAMETER);
  return `${program.slice(body.start + 1, last.start)}${sharing}(${result})`;
}

function cutOutOverlays(program: string, kernelFile: string): Map<string, string> {
  const files = new Map<string, string>();
  const kernel = new MagicString(program);
  simple(parseCode(program), {
    CallExpression({ callee, arguments: parts, start, end }) {
      if (callee.type !== "Identifier") return;
      if (callee.name === "EVAL") kernel.overwrite(callee.start, callee.end, "eval");
      if (callee.name !== "OVERLAYS") return;
      for (let nth = 0; nth < parts.length; nth += 2) {
        const name = (parts[nth] as Literal).value as string;
        files.set(name, asScript(program, parts[nth + 1] as FunctionExpression));
      }
      kernel.overwrite(start, end, "0");
    },
  });
  return new Map([[kernelFile, kernel.toString()], ...files]);
}

function kernelNames(kernel: string): string[] {
  const scope = scopesOf(parseCode(kernel)).globalScope?.childScopes[0];
  return scope?.variables.map(({ name }) => name) ?? [];
}

async function linkProgram(
  file: string,
  program: Program,
  residentUsers?: number,
): Promise<Map<string, string>> {
  const loader = program.entries.size ? LOADER : "";
  const hurried = program.declarations.filter(({ module }) => module === HURRIED_MODULE);
  const { resident, overlays } = place(
    program,
    [program.main, ...freeNames(loader), ...hurried.map(({ name }) => name)],
    residentUsers,
  );
  const bodies = [...overlays].map(
    ([name, own]) => `"${name}", function(){${codeOf(own)}\nreturn ${program.entries.get(name)}}`,
  );
  const whole = `${loader}\n${codeOf(resident)}\nOVERLAYS(${bodies.join()});return ${program.main}()`;
  const ownNames = [...PUBLIC_NAMES, "boggle"];
  const kept = { variables: [FILE_PARAMETER], properties: [...ESPRUINO_PROPERTIES, ...ownNames] };
  const files = cutOutOverlays(await minifyProgram(whole, hotNames(resident), kept), file);

  const inScope = [FILE_PARAMETER, ...kernelNames(files.get(file) ?? "")];
  const problems = [...files].flatMap(([name, code]) =>
    checkEspruinoCode(code, { variables: inScope, properties: ownNames }).map(
      (problem) => `${name}: ${problem}`,
    ),
  );
  if (problems.length) throw new Error(`This would not run on Espruino:\n${problems.join("\n")}`);
  return files;
}

/** Every module directly in one of these folders is a screen, bar the router. */
function screensIn(folder: string): [file: string, module: string][] {
  return readdirSync(join(PACKAGE_ROOT, folder))
    .filter((file) => file.endsWith(".ts") && file !== "router.ts")
    .sort()
    .map((file) => [file.replace(/ts$/, "screen"), `${folder}/${file.replace(/ts$/, "js")}`]);
}

function sourcesOf(file: string, board: BoardName): Sources {
  if (file !== "kernel") return { main: `firmware/${file}.js`, overlays: new Map() };
  const screens = [...screensIn("firmware/screens"), ...screensIn(`firmware/screens/${board}`)];
  return { main: "firmware/main.js", overlays: new Map(screens), tasks: "firmware/tasks.js" };
}

/** The step's input names the program. It fails if any file would not run on Espruino. */
export function link(board: BoardName): Plugin {
  // These stand in for the modules of `hal/device`, which only declare.
  const drivers = join(DIST_DIR, "hal", board, "drivers.js");
  return {
    name: "link",
    resolveId(id, importer) {
      if (!importer) return `\0${id}`;
      const path = resolve(dirname(importer), id);
      return dirname(path) === join(DIST_DIR, "hal", "device") ? drivers : path;
    },
    load: (id) => (id.startsWith("\0") ? rootModule(sourcesOf(id.slice(1), board)) : null),
    // Placement drops what is unused, and knows that a screen's variables are new at each load.
    options: (options) => ({ ...options, treeshake: false }),
    // Shared drivers reach a board's own through the device interface.
    onLog: (_, { code, ids }) => !(code === "CIRCULAR_DEPENDENCY" && ids?.includes(drivers)),
    async generateBundle(_, bundle) {
      const chunk = takeChunk(bundle);
      const file = chunk.facadeModuleId?.slice(1) ?? "";
      const program = flatten(chunk, sourcesOf(file, board));
      const files = await linkProgram(file, program, RESIDENT_USERS[board]);
      emitStorageFiles(this, board, Object.fromEntries(files));
    },
  };
}
