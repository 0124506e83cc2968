import { describe, expect, test } from "vitest";
import { middleOf } from "../../sim/boards/cyd.js";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { Device } from "../support/device.js";
import { cyd, lift, slide, tap } from "./glass.js";

describe("a tap", () => {
  test("near any corner of a cube takes that cube", () => {
    const device = cyd().begin();
    for (let cell = 0; cell < 16; cell++) {
      for (const [dx, dy] of [
        [-23, -23],
        [23, -23],
        [-23, 23],
        [23, 23],
      ]) {
        tap(device, { x: middleOf(cell).x + dx, y: middleOf(cell).y + dy });
        expect(device.tiles("lit")).toEqual([cell]);
        device.press("back");
      }
    }
  });

  test("beside the buttons, or too light to place, presses nothing", () => {
    const device = cyd().begin();
    tap(device, { x: 120, y: 48 });
    for (const ohms of [9000, 50_000]) tap(device, middleOf(5), ohms);
    expect(device.status.path).toEqual([]);
  });

  test("that firms up is placed once it has", () => {
    const device = cyd().begin();
    device.machine.touch(middleOf(5), 9000);
    tap(device.wait(0.1), middleOf(5));
    expect(device.status.path).toEqual([5]);
  });
});

describe("a drag", () => {
  test.each([200, 800, 2000])(
    "at %i pixels a second traces a word, and lifting hands it in",
    (speed) => {
      const device = cyd().begin();
      slide(device, [0, 1, 2, 3], speed);
      expect([device.text.split("\n")[1], device.status.words]).toEqual(["CHAT", []]);
      lift(device);
      expect([device.tiles("green"), device.status.words]).toEqual([[0, 1, 2, 3], ["chat"]]);
    },
  );

  test("takes diagonals without their neighbours", () => {
    const device = cyd().begin();
    slide(device, [7, 10, 9, 5, 6, 3]);
    lift(device);
    expect(device.status.words).toEqual(["silent"]);
  });

  test("fills in a cube that it jumped in a straight line, and no other", () => {
    const device = cyd().begin();
    slide(device, [0, 10], 1e6);
    for (const cell of [10, 3]) {
      device.machine.touch(middleOf(cell));
      device.wait(0.1);
    }
    expect(device.status.path).toEqual([0, 5, 10]);
  });

  test("back over the last cube drops it", () => {
    const device = cyd().begin();
    slide(device, [0, 1, 5, 1, 2, 3]);
    lift(device);
    expect(device.status.words).toEqual(["chat"]);
  });

  test("survives a finger that skips", () => {
    const device = cyd().begin();
    slide(device, [0, 1, 2]);
    device.machine.touch(null);
    slide(device.wait(0.06), [2, 3]);
    lift(device);
    expect(device.status.words).toEqual(["chat"]);
  });

  test("of two cubes stays lit, for taps to finish", () => {
    const device = cyd().begin();
    slide(device, [0, 1]);
    lift(device);
    expect(device.press(2, 3, "enter").status.words).toEqual(["chat"]);
  });

  test.each([
    ["a cube that was brushed, and touches its first", (device) => device.press(5)],
    ["a cube that was brushed elsewhere", (device) => device.press(15)],
    ["its own first cube", (device) => device.press(1)],
    ["a drag of two cubes", (device) => device.drag(4, 0)],
    [
      "ENTER, which brought the last word back",
      (device) => device.drag(4, 8, 12, 13).press("enter"),
    ],
  ])("is the word that was dragged, after %s", (_, leaveLetters) => {
    const device = cyd().begin();
    leaveLetters(device);
    expect(device.drag(1, 2, 3).status.words.at(-1)).toBe("hat");
    expect(device.status.path).toEqual([]);
  });

  test("does not start when a tap wobbles over a cube's edge", () => {
    const device = cyd().begin().press(0, 1);
    for (const x of [173, 179]) {
      device.machine.touch({ x, y: middleOf(2).y });
      device.wait(0.06);
    }
    lift(device);
    expect(device.status.path).toEqual([0, 1, 2]);
  });

  test("over digits presses only the one that it landed on", () => {
    expect(cyd().tap("Numbered grid").drag(1, 2, 6).tap("Next").status.gridNumber).toBe(2);
  });

  test("that outlasts the round presses nothing on the scores", () => {
    const device = cyd().begin();
    slide(device, [0, 1, 2]);
    slide(device.runOut(), [2, 3]);
    lift(device);
    expect([device.screen, device.status.words, device.tiles("lit")]).toEqual(["results", [], []]);
  });
});

describe("a script's touch", () => {
  const run = ({ machine }, script) => runScript(machine, parseScript(script), () => {});

  test("puts a finger down, moves it and lifts it", () => {
    const device = cyd().begin();
    const steps = ["90 70", "150 70", "210 70", "none"].map((at) => `touch ${at}\nwait 0.2`);
    run(device, steps.join("\n"));
    expect(device.status.words).toEqual(["hat"]);
  });

  test("is refused off the glass, and on the LED handheld", () => {
    expect(() => parseScript("touch 240 5")).toThrow("an x below 240 and a y below 320");
    expect(() => run(new Device({ boardName: "led" }), "touch 5 5")).toThrow("--board cyd");
  });
});
