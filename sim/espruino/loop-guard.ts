// Finds the endless loops of code from the console. The code is rewritten to count its own work, so
// whether it hangs the device never depends on how fast or how busy the host is.

import { type AnyNode, parse } from "acorn";
import { full } from "acorn-walk";

/** In one run. Either takes the board far longer than its watchdog allows. */
const MOST_TURNS = 30_000_000;
const MOST_CALLS = 30_000;

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const FUNCTION = /Function(Declaration|Expression)$/;

const isEval = (node: AnyNode): boolean =>
  node.type === "MemberExpression"
    ? !node.computed && isEval(node.property)
    : node.type === "Identifier" && node.name === "eval";

/** Code that does not parse is left for the console to complain of. */
export function withCounting(code: string): string {
  // Most lines are one plain call, which is not worth parsing.
  if (!/for|while|eval|Function|=>|\{/.test(code)) return code;
  const edits: [at: number, text: string][] = [];
  function wrap({ start, end }: AnyNode, before: string, after: string): void {
    // Inner nodes come first, and must end up innermost.
    edits.unshift([start, before]);
    edits.push([end, after]);
  }
  const calls: number[] = [];
  function visit(node: AnyNode): void {
    if (isEval(node) && !/^\s*\(/.test(code.slice(node.end))) {
      // Under another name, or in another's hands, its calls cannot be told from any others.
      wrap(node, "$guard.counting(", ")");
    } else if (node.type === "CallExpression" || node.type === "NewExpression") {
      calls.push(node.start);
      const last = node.arguments.at(-1);
      const takesCode = /\b(eval|Function)\)?$/.test(
        code.slice(node.callee.start, node.callee.end),
      );
      if (takesCode && last && last.type !== "SpreadElement") wrap(last, "$guard.code(", ")");
    } else if (LOOP.test(node.type) || FUNCTION.test(node.type)) {
      const { body } = node as { body: AnyNode };
      const count = `$guard.count(${calls.some((start) => start >= node.start)})`;
      if (LOOP.test(node.type) || body.type === "BlockStatement") wrap(body, `{${count};`, "}");
      else wrap(body, `(${count},`, ")");
    }
  }
  try {
    const options = { preserveParens: true, allowReturnOutsideFunction: true };
    full(parse(code, { ecmaVersion: "latest", ...options }), visit);
  } catch {
    return code;
  }
  const insert = (text: string, [at, added]: [number, string]): string =>
    text.slice(0, at) + added + text.slice(at);
  return edits.sort(([a], [b]) => a - b).reduceRight(insert, code);
}

/** What the rewritten code knows as `$guard`. */
export class LoopGuard {
  private turns = 0;

  get isTripped(): boolean {
    return this.turns > MOST_TURNS;
  }

  reset(): void {
    this.turns = 0;
  }

  /** One turn of a loop, or one run of a function. */
  count(makesCalls: boolean): void {
    this.turns += makesCalls ? MOST_TURNS / MOST_CALLS : 1;
    if (this.isTripped) throw new Error("Execution interrupted");
  }

  counting(evaluate: (code: unknown) => unknown): (code: unknown) => unknown {
    return (given) => evaluate(this.code(given));
  }

  code(given: unknown): unknown {
    return typeof given === "string" ? withCounting(given) : given;
  }
}
