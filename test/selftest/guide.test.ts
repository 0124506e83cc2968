import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { currentSections } from "../../tools/hardware/guide.js";
import { runAutomaticChecks, switchedOn } from "./builder.js";

const committed = (name) => readFileSync(join(PACKAGE_ROOT, "docs", name), "utf8");

test("the self-test's manual shows what the console prints, readings aside", () => {
  const machine = switchedOn();
  const verdict = runAutomaticChecks(machine);
  const printed = machine.output.slice(0, machine.output.indexOf(verdict) + 1).join("\n");
  const withoutReadings = (text) => text.replace(/\d\.\d+/g, "#");
  expect(withoutReadings(committed("self-test.md"))).toContain(withoutReadings(printed));
});

// Not exactly, since the rolls change with any change to the firmware's timing.
test("the guide's currents and battery life are within 15% of simulated play", () => {
  const figuresIn = (text) =>
    [...text.matchAll(/([\d.]+) (?:(?:mA|h) *\||hours)/g)].map(([, it]) => +it);
  const sections = committed("hardware.md").match(/generated (life|current).*?<!-- end/gs);
  const { life, current } = currentSections();
  const [stated, simulated] = [sections.join(), life + current].map(figuresIn);
  expect(stated).toHaveLength(21);
  stated.forEach((figure, nth) => {
    expect(Math.abs(figure - simulated[nth]), "Run: npm run guide").toBeLessThanOrEqual(
      0.15 * simulated[nth],
    );
  });
});
