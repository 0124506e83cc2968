// A browser cannot interrupt a script, so a console line is rewritten to check the time as it runs.
// One that runs too long hangs the device, as it would the board, and not the tab.

import { type Node, parse } from "acorn";
import { full } from "acorn-walk";
import { createIframeRealm } from "../../sim/espruino/iframe-realm.js";
import type { Realm } from "../../sim/espruino/realm.js";

const LONGEST_RUN_MS = 1000;
const CHECK = "checkRunningTime";
const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const FUNCTION = /Function(Declaration|Expression)$/;

/** Code that does not parse is left for the console to complain of. */
export function withTimeChecks(code: string): string {
  const edits: [at: number, text: string][] = [];
  function visit(node: Node): void {
    if (!LOOP.test(node.type) && !FUNCTION.test(node.type)) return;
    const { type, start, end } = (node as Node & { body: Node }).body;
    const isExpression = type !== "BlockStatement" && FUNCTION.test(node.type);
    // Inner nodes come first, and must end up innermost.
    edits.unshift([start, isExpression ? `(${CHECK}(),` : `{${CHECK}();`]);
    edits.push([end, isExpression ? ")" : "}"]);
  }
  try {
    full(parse(code, { ecmaVersion: "latest", preserveParens: true }), visit);
  } catch {
    return code;
  }
  const insert = (text: string, [at, added]: [number, string]): string =>
    text.slice(0, at) + added + text.slice(at);
  return edits.sort(([a], [b]) => a - b).reduceRight(insert, code);
}

export function createGuardedRealm(onTooLong: () => void): Realm {
  const realm = createIframeRealm();
  let deadline: number | null = null;
  function check(): void {
    if (deadline === null) {
      deadline = performance.now() + LONGEST_RUN_MS;
      queueMicrotask(() => (deadline = null));
    }
    if (performance.now() < deadline) return;
    onTooLong();
    throw new Error("Execution interrupted");
  }
  Object.defineProperty(realm.global, CHECK, { value: check });
  return { ...realm, runGuarded: (code) => realm.run(withTimeChecks(code)) };
}
