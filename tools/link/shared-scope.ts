// Espruino gives each function of an overlay its own list of the scopes around it, three JsVars
// long. They are all alike, and a call works on a copy, so one list can serve them all.

import type { Statement } from "acorn";

/** Where Espruino keeps a function's list. Anywhere else it is a property that nothing reads. */
const SCOPES_PROPERTY = '"\\xffsco"';

/** Each function costs most of a loop at every load, which a small overlay does not repay. */
const FEWEST_SHARERS = 30;

/** A longer chain of assignments would nest too deeply in the parser. */
const CHAIN_LENGTH = 6;

/** Code to run once an overlay's `statements` have. It overwrites the variable `spare`. */
export function shareScopes(statements: Statement[], spare: string): string {
  const lists = statements.flatMap((each) =>
    each.type === "FunctionDeclaration" ? `${each.id.name}[${spare}]` : [],
  );
  if (lists.length < FEWEST_SHARERS) return "";
  let code = `;${spare}=${SCOPES_PROPERTY};`;
  for (let nth = 1; nth < lists.length; nth += CHAIN_LENGTH)
    code += `${lists.slice(nth, nth + CHAIN_LENGTH).join("=")}=${lists[0]};`;
  return code;
}
