import { syncBuiltinESMExports } from "node:module";
import vm from "node:vm";
import { expect, test, vi } from "vitest";
import { bytesOf } from "../../install/storage-file.js";
import { LoopGuard, withCounting } from "../../sim/espruino/loop-guard.js";
import { boot } from "./snippet.js";

// A host so slow that every time limit on a script runs out, and a minute passes between looks.
const { runInContext } = vm;
vi.spyOn(vm, "runInContext").mockImplementation((code, context, options) => {
  if (!options?.timeout) return runInContext(code, context);
  throw Object.assign(new Error("Timed out"), { code: "ERR_SCRIPT_EXECUTION_TIMEOUT" });
});
syncBuiltinESMExports();
let hostMs = 0;
for (const clock of [Date, performance]) {
  vi.spyOn(clock, "now").mockImplementation(() => (hostMs += 60_000));
}

test("however slow the host, a line that waits for a file to be made runs to its end", () => {
  const machine = boot("", { files: [{ name: "words", data: () => bytesOf("cat") }] });
  const line = `for (var n = 0, read = ""; n < 2; n++) read += require("Storage").read("words"); read`;
  expect(machine.evaluate(line)).toBe("catcat");
  expect(vm.runInContext).toHaveBeenCalled();
});

test("long lines are counted apart, and do not add up to a hang", () => {
  const machine = boot("");
  const line = "for (var n = 0; n < 20000; n++) getTime(); n";
  expect([machine.evaluate(line), machine.evaluate(line)]).toEqual([20000, 20000]);
  expect(machine.evaluate("for (var n = 0; n < 1e7; n++); n")).toBe(1e7);
});

test.each([
  "while (true);",
  "while (getTime() >= 0);",
  "for (;;) try { do {} while (1) } catch (error) {}",
  "reset(); for (;;);",
  "setTimeout(() => { for (;;) {} }, 1)",
  "((f) => f(f, 90))((f, n) => n && f(f, n - 1) + f(f, n - 1))",
  `try { void eval("for (;;);") } catch (error) {} print("ran on")`,
  `(0, eval)("for (;" + ";);")`,
  `var run = eval; run("for (;;);")`,
  `["while (1);"].map(global.eval)`,
  `new Function("n", "for (;;) if (n) return")(0)`,
])("%s is left to the watchdog", (code) => {
  const machine = boot("E.enableWatchdog(4)");
  const causes = [];
  machine.on("boot", (cause) => causes.push(cause));
  machine.evaluate(code);
  machine.advance(3999);
  expect(() => machine.evaluate("1")).toThrow("hung");
  machine.advance(300);
  expect([causes, machine.output]).toEqual([["watchdog"], []]);
});

test.each([
  "let sum = 0; for (const n of [1, 2]) for (let m = 0; m < 3; m++) sum += n; sum",
  "[1].map((a) => (b) => ({ a, b }))[0](2).b",
  "let n = 0; again: do if (++n < 3) continue again; else break; while (true); n",
  "(function (a) { var a; function b() { return a } return b() })(4)",
  "if (0) while (1); else 'while (1);'",
  "(function (a) { return eval('for (;;) if (a++ > 5) break; a') + eval(1) })(4)",
])("counting leaves the meaning of %s alone", (code) => {
  const counted = withCounting(code);
  expect(counted).not.toBe(code);
  expect(vm.runInNewContext(counted, { $guard: new LoopGuard() })).toBe(vm.runInNewContext(code));
});
