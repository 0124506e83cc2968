// Makes the firmware short. Espruino parses a function again at every call and finds each name by
// a linear search, so this is about speed and RAM as much as flash.

import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { minify } from "terser";
import type { OwnNames } from "../espruino-check.js";
import { HOT_BUILT_INS } from "./scope-order.js";
import { parseCode, scopesOf } from "./syntax.js";

/** Each block with a `let` or a `const` would cost Espruino a scope of its own every time it ran. */
export function useVarOnly(code: string): string {
  const edited = new MagicString(code);
  const program = parseCode(code);
  const loopVariables = new Set<unknown>();
  simple(program, { ForOfStatement: (loop) => void loopVariables.add(loop.left) });
  simple(program, {
    VariableDeclaration(node) {
      edited.overwrite(node.start, node.start + node.kind.length, "var");
      // In a loop, `let x` starts each turn undefined and `var x` does not.
      const bare = loopVariables.has(node) ? [] : node.declarations.filter(({ init }) => !init);
      for (const { end } of bare) edited.appendLeft(end, "=void 0");
    },
  });
  return edited.toString();
}

/** Espruino takes `return}` at the end of a function for a value that was cut off. */
function closeBareReturns(code: string): string {
  const edited = new MagicString(code);
  simple(parseCode(code), {
    ReturnStatement({ start, end }) {
      if (code.slice(start, end) === "return") edited.appendLeft(end, ";");
    },
  });
  return edited.toString();
}

/** The keys of the program's own object literals. */
function ownProperties(code: string): Set<string> {
  const names = new Set<string>();
  simple(parseCode(code), {
    Property: ({ key }) => void (key.type === "Identifier" && names.add(key.name)),
  });
  return names;
}

/** Parameters come first in a function's scope, and a declaration of the same name takes that place. */
function callWithNamesFirst(declaration: string, hot: string[]): string {
  const { set: declared, through } = scopesOf(parseCode(declaration)).scopes[1];
  const builtIns = HOT_BUILT_INS.filter((name) =>
    through.some((use) => use.identifier.name === name),
  );
  const parameters = [...builtIns, ...hot.filter((name) => declared.has(name))];
  const body = declaration.slice(declaration.indexOf("{"));
  return `(function(${parameters.join()})${body})(${builtIns.join()})`;
}

/**
 * Gives `body` as one function that runs at once, with the `hot` names first in its scope. The
 * `kept` names are not shortened, and nothing else is given them.
 */
export async function minifyProgram(body: string, hot: string[], kept: OwnNames): Promise<string> {
  const compressed = await minify(`function program(){${body}}`, {
    ecma: 5,
    mangle: false,
    compress: {
      passes: 2,
      // Espruino hoists nothing.
      hoist_funs: true,
      // A function moved into its caller would be built anew, or skipped over, at every call.
      inline: false,
      reduce_funcs: false,
      // These would move variables and parameters between overlays and the kernel.
      hoist_props: false,
      keep_fargs: true,
      // Espruino skips a block far faster than it skips the same code as an expression.
      conditionals: false,
      sequences: false,
      if_return: false,
    },
  });
  const plain = callWithNamesFirst(useVarOnly(compressed.code ?? ""), hot);
  const own = [...ownProperties(plain)].filter((name) => !kept.properties.includes(name));
  const mangled = await minify(plain, {
    ecma: 5,
    compress: false,
    mangle: {
      reserved: kept.variables,
      properties: {
        builtins: true,
        reserved: kept.properties,
        regex: new RegExp(`^(${own.join("|")})$`),
      },
    },
    format: { ascii_only: true, wrap_func_args: false },
  });
  return closeBareReturns(mangled.code ?? "");
}
