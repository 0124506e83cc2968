import { expect, test } from "vitest";
import { inScratchFolder, runEspruino } from "../../sim/replay/find-espruino.js";
import { shareScopes } from "../../tools/link/shared-scope.js";
import { parseCode } from "../../tools/link/syntax.js";
import { anyEspruino } from "../support/espruino.js";

const FUNCTIONS = 40;

/** Each function adds the kernel's 1 and the overlay's 2 to what the one before gives. */
function overlay(functions, isShared) {
  const code = Array.from(
    { length: functions },
    (_, nth) => `function f${nth}(){return kernel+own+${nth % 4 ? `f${nth - 1}()` : 0}}`,
  ).join("");
  const sharing = isShared ? shareScopes(parseCode(code).body, "$") : "";
  return `${code}var own=2;${sharing}(f${functions - 1})`;
}

test("a small overlay is left as it is", () => {
  expect(overlay(8, true)).toBe(overlay(8, false));
});

test("on Espruino, shared scopes give the same result in three JsVars fewer a function", (context) => {
  const { binary } = anyEspruino(context);
  const [apart, shared] = [false, true].map((isShared) => {
    const code = `var text=${JSON.stringify(overlay(FUNCTIONS, isShared))};
      var load=(function(kernel){return function($){return eval(text)}})(1);
      var before=process.memory().usage,last=load("file");
      print("gave",last(),last(),process.memory().usage-before)`;
    const printed = inScratchFolder((folder) => runEspruino(binary, folder, code));
    const [, results, jsVars] = /gave (\d+ \d+) (\d+)/.exec(printed);
    return { results, jsVars: +jsVars };
  });
  expect([apart.results, shared.results]).toEqual(["12 12", "12 12"]);
  expect(apart.jsVars - shared.jsVars).toBe(3 * (FUNCTIONS - 1));
});
