import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RAIL_RISE_MS } from "../../sim/chips/display-chain.js";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { boot, DISPLAY, KEYS } from "./snippet.js";

describe("parsing", () => {
  test("takes comments, any case, any line ending and a byte-order mark", () => {
    const source = "\ufeff# a game\r\n\r\n  Hold KEY 2  3 # why\rword Cœur\nwait .5\nbattery none";
    expect(parseScript(source)).toEqual([
      { kind: "hold", key: 6, line: 3 },
      { kind: "word", word: "cœur", line: 4 },
      { kind: "wait", seconds: 0.5, line: 5 },
      { kind: "battery", volts: null, line: 6 },
    ]);
  });

  test.each([
    ["jump", 'there is no step "jump"'],
    ["constructor", "there is no step"],
    ["press", "found nothing"],
    ["key 0 1", "each 1 to 4"],
    ["key 1 2 3", "each 1 to 4"],
    ["wait -1", "seconds from 0"],
    ["wait 1e9", "seconds from 0"],
    ["word two words", "one word"],
    ["deal abc", "face 4 is missing"],
    ["power up", "on or off"],
    ["battery 12", "0 to 5 volts"],
    ["status now", "nothing after status"],
  ])("refuses %s and names its line", (step, cause) => {
    expect(() => parseScript(`show\n${step}`)).toThrow(new RegExp(`^Script line 2: .*${cause}`));
  });

  test("any text gives steps or an error with a line in it", () => {
    const words = "press hold key word wait deal power battery down start on 1 4 0.5 # \n \n".split(
      " ",
    );
    const token = fc.oneof(fc.constantFrom(...words), fc.string({ unit: "binary", maxLength: 4 }));
    const check = fc.property(fc.array(token, { maxLength: 6 }), (tokens) => {
      const source = tokens.join(" ");
      const lineCount = source.split(/\r\n?|\n/).length;
      let lines;
      try {
        lines = parseScript(source).map(({ line }) => line);
      } catch (error) {
        lines = [
          Number(/^Script line (\d+): (expected|there is no|The grid)/.exec(error.message)?.[1]),
        ];
      }
      return lines.every((line) => line >= 1 && line <= lineCount);
    });
    fc.assert(check, { seed: 1, numRuns: 5000 });
  });
});

describe("running", () => {
  /** Notes each press, and takes 3 s to roll. */
  const FIRMWARE = `${KEYS} ${DISPLAY}
    setTimeout(() => { start(); one(16, 1, 0xc1); }, ${RAIL_RISE_MS});
    var state = { screen: "idle", grid: null, presses: [] }, last = "";
    setInterval(function () {
      var down = scan().concat(digitalRead(D34) ? [] : "enter").join();
      if (down && down !== last) state.presses.push(down);
      last = down;
    }, 20);
    function roll() { state.screen = "rolling"; setTimeout(() => (state.screen = "ready"), 3000); }
    boggle = { status: () => state, deal: (grid) => (state.grid = grid) };
    boggle.details = () => ({ alphabet: { letters: "", folds: {} } });`;

  function play(source) {
    const machine = boot(FIRMWARE);
    const printed = [];
    const fromMs = machine.nowMs;
    runScript(machine, parseScript(source), (text) => printed.push(text));
    return { printed, status: machine.status(), tookMs: machine.nowMs - fromMs };
  }

  test("a word is its path and ENTER, at a tenth of a second a press", () => {
    const { status, tookMs } = play("deal qiet xxxx xxxx xxxx\nword QUIÉT");
    expect(status.presses).toEqual(["0", "1", "2", "3", "enter"]);
    expect(tookMs).toBe(500);
  });

  test("a hold takes a second and a half, and down lasts until up", () => {
    const { status, tookMs } = play("hold key 4 4\ndown key 1 1\nkey 2 2\nup key 1 1");
    expect(status.presses).toEqual(["15", "0,5", "0"]);
    expect(tookMs).toBe(1600);
  });

  test("a shake waits for the cubes, ten seconds at most", () => {
    expect(play("console roll()\nshake")).toMatchObject({
      tookMs: 3000,
      status: { screen: "ready" },
    });
    expect(play(`console state.screen = "rolling"\nshake`).tookMs).toBe(11_000);
  });

  test("status leaves the device asleep, and deal wakes it", () => {
    const { printed, status } = play(
      "console ESP32.deepSleepExt1([D4], 1)\nstatus\ndeal abcdefghijklmnop",
    );
    expect(printed).toEqual(['{"screen":"asleep"}']);
    expect(status.grid).toBe("abcdefghijklmnop");
  });

  test("show draws the LEDs", () => {
    const lines = play("wait 1\nshow").printed[0].trimEnd().split("\n");
    expect(lines).toHaveLength(5 * 9 - 1);
    expect(lines[0]).toBe("##.....#  ........  ........  ........");
  });

  test.each([
    ["power off\ndeal abcdefghijklmnop", "the device is off"],
    ["show\nword cat", "there is no grid"],
    ["deal abcdefghijklmnop\nword cat", "CAT has no path"],
    ["deal qatxxxxxxxxxxxxx\nword qat", "QAT has no path"],
    ["battery 2\npower on", "the battery is flat"],
    ["show\nconsole nothing()", "the console says: Uncaught ReferenceError"],
  ])("%j fails at its second line", (source, cause) => {
    expect(() => play(source)).toThrow(`Script line 2: ${cause}`);
  });
});
