import { describe, expect, test } from "vitest";
import { checkEspruinoCode } from "../../tools/espruino-check.js";
import { inlineOneLiners } from "../../tools/link/inline.js";
import { useVarOnly } from "../../tools/link/minify.js";
import { place, USERS_THAT_MAKE_RESIDENT } from "../../tools/link/placement.js";
import { freeNames } from "../../tools/link/syntax.js";

describe("inlining", () => {
  const run = (f, main) =>
    new Function(`var n=1;function bump(){for(;;)return ++n}${f};${main};return main()`)();

  test.each([
    ["a small function", "function f(a){return a*2}", "return f(n+1)", true],
    ["a call for its effect", "function f(a){n=a}", "return [f(5),n]", true],
    ["an argument with an effect", "function f(a){return a+a}", "return f(bump())", false],
    ["an argument read after an effect", "function f(a){return bump()+a}", "return f(n)", false],
    ["a name that the caller hides", "function f(){return n}", "var n=9;return f()", false],
    ["a changed parameter", "function f(a){return ++a}", "return [f(n),n]", false],
    ["a missing argument", "function f(a){return a}", "return f()", false],
    ["a destructured parameter", "function f({a}){return a}", "var o={a:3};return f(o)", false],
    ["a destructured array", "function f([a]){return a}", "var o=[3];return f(o)", false],
    ["a rest parameter", "function f(...a){return a}", "return f(n)", false],
    ["a default value", "function f(a=2){return a}", "return f(undefined)", false],
    ["a spread argument", "function f(a){return a}", "var o=[3];return f(...o)", false],
    ["`arguments`", "function f(){return arguments.length}", "return f()", false],
  ])("keeps the meaning of %s", (_, f, body, isInlined) => {
    const main = `function main(){${body}}`;
    const [, linked] = inlineOneLiners([
      { name: "f", code: f, isFunction: true },
      { name: "main", code: main, isFunction: true },
    ]);
    expect(run(f, linked)).toEqual(run(f, main));
    expect(!linked.includes("f(")).toBe(isInlined);
  });
});

test("a `let` in a loop still starts each turn undefined as a `var`", () => {
  const code = "let r=[];for(const i of [1,0]){let x;if(i)x=i;r.push(x)}r";
  expect(useVarOnly(code)).not.toMatch(/let|const/);
  expect((0, eval)(useVarOnly(code))).toEqual([1, undefined]);
});

test.each(["{a}", "[a]", "...a", "a=1"])("the parameter %s then fails the build", (parameter) => {
  const code = `function f(${parameter}){return a}`;
  expect(checkEspruinoCode(code, { variables: [], properties: [] }).join()).toMatch(/the syntax/);
});

describe("placement", () => {
  const declare = (module, code) => ({
    module: `firmware/${module}.js`,
    code,
    name: /^\w+ (\w+)/.exec(code)[1],
    isFunction: code.startsWith("function"),
    uses: freeNames(code),
  });

  /** So many screens, each of which calls `use`. */
  function placed(declarations, screenCount, roots = []) {
    const screens = Array.from({ length: screenCount }, (_, nth) => `screen${nth}`);
    const { resident, overlays } = place(
      {
        declarations: [
          ...declarations.map(([module, code]) => declare(module, code)),
          ...screens.map((name) => declare(`screens/${name}`, `function ${name}(){use()}`)),
        ],
        entries: new Map(screens.map((name) => [name, name])),
      },
      roots,
    );
    const names = (list) => list.map(({ name }) => name).join(" ");
    return { resident: names(resident), firstScreen: names(overlays.get("screen0")) };
  }
  const counter = (module) => [
    [module, "let count=0"],
    [module, "function use(){count++}"],
  ];

  test.each(["game/score", "kernel/timer"])("the state of %s has one copy", (module) => {
    expect(placed(counter(module), 2)).toEqual({ resident: "count", firstScreen: "use screen0" });
  });

  test("a function that many screens use is resident", () => {
    expect(placed(counter("game/score"), USERS_THAT_MAKE_RESIDENT - 1).resident).toBe("count");
    expect(placed(counter("game/score"), USERS_THAT_MAKE_RESIDENT)).toEqual({
      resident: "count use",
      firstScreen: "screen0",
    });
  });

  test("a screen part's variable is made afresh, however many screens use it", () => {
    expect(placed(counter("screens/parts/pad"), USERS_THAT_MAKE_RESIDENT)).toEqual({
      resident: "",
      firstScreen: "count use screen0",
    });
  });

  test("a callback of the kernel's is resident, so that it holds no screen in memory", () => {
    const code = [
      ["kernel/timer", "function tick(){}"],
      ["kernel/timer", "function use(){setTimeout(tick,1)}"],
    ];
    expect(placed(code, 1).resident).toBe("tick");
  });

  test.each([
    ["a screen's variable in resident code", "screens/parts/pad", ["use"], /made afresh/],
    ["state in the core", "core/grid", [], /keeps state in count/],
    ["a folder of no layer", "extras/score", [], /in no layer/],
  ])("%s fails the build", (_, module, roots, message) => {
    expect(() => placed(counter(module), 2, roots)).toThrow(message);
  });
});
