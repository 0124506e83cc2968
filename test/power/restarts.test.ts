import { describe, expect, test } from "vitest";
import { ALL_CLOSED as CLOSED } from "../../sim/espruino/radios.js";
import { BOOT_DELAY_MS } from "../../sim/machine.js";
import { allowCrashes, buildMachine } from "../support/device.js";
import { enterWord, hold, press, shake } from "../../sim/player.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import {
  configure,
  crash,
  endRoundEarly,
  ENGLISH,
  GRID,
  handheld,
  leaveUntilAsleep,
  MINUTE,
  pullBattery,
  screen,
  SECOND,
  startRound,
  strip,
  WORDS,
} from "../support/moves.js";
import { anyEspruino, boardShapedEspruino } from "../support/espruino.js";

/** Each with what the console says of it. */
const FAILURES = {
  "an uncaught error": [(machine) => crash(machine, "oops"), "Error: oops"],
  "running out of memory": [(machine) => machine.runOutOfMemory(), "Out of memory"],
  "a hang": [(machine) => machine.hang(), "Hang"],
};

function fail(machine, name) {
  FAILURES[name][0](machine);
  machine.advance(10 * SECOND);
}

/** A best of 11, a changed setting, and a round under way in a series. */
function inARound(options = {}) {
  const machine = handheld(options);
  configure(machine, { brightness: 1, series: 1 });
  startRound(machine, ["relating"]);
  endRoundEarly(machine);
  startRound(machine, ["plate"]);
  return machine;
}

/** The firmware, with some of its files put out of order. */
function withBrokenFile(names, saves) {
  const alter = (file) =>
    [names].flat().includes(file.name)
      ? { name: file.name, data: Buffer.from(`throw new Error("broken ${file.name}")`) }
      : file;
  const machine = allowCrashes(buildMachine({ dictionaries: [ENGLISH], alter, saves }));
  machine.powerOn();
  return machine;
}

describe("every way in from the air is closed", () => {
  const asleepThen = (wake) => (machine) => {
    leaveUntilAsleep(machine);
    wake(machine);
  };

  test.for([
    ["a power-on", pullBattery],
    ["a wake by START", asleepThen((machine) => press(machine, "start"))],
    ["a wake by a shake", asleepThen(shake)],
    [
      "a jolt that comes to nothing",
      asleepThen((machine) => (machine.knock(), machine.advance(400))),
    ],
    ["load()", (machine) => (machine.evaluate("load()"), machine.advance(BOOT_DELAY_MS))],
    ...Object.keys(FAILURES).map((name) => [name, (machine) => fail(machine, name)]),
  ])("after %s", ([, restart]) => {
    const machine = handheld();
    let boots = 0;
    machine.on("boot", () => boots++);
    restart(machine);
    machine.advance(50);
    expect([boots, machine.power, machine.radios]).toEqual([1, "on", CLOSED]);
  });

  test("after a crash in the boot code", () => {
    const machine = withBrokenFile("starting.screen");
    machine.advance(500);
    expect([machine.errors, machine.radios]).toEqual([["Error: broken starting.screen"], CLOSED]);
  });
});

describe.for([
  [{ bluetooth: true, wifi: true }, 2],
  [{ bluetooth: true, wifi: false }, 3],
])("on a board with the radios %j", ([radioFlags, expectedBoots]) => {
  test("the firmware turns Bluetooth off, once", () => {
    const machine = buildMachine({ radioFlags });
    let boots = 0;
    machine.on("boot", () => boots++);
    machine.powerOn();
    machine.advance(2 * SECOND);
    expect([boots, machine.radios]).toEqual([expectedBoots, CLOSED]);
    expect(machine.status()).toMatchObject({ screen: "idle", lastCrash: null });
    expect(machine.evaluate("process.memory().total")).toBe(5872);
    pullBattery(machine);
    expect(boots).toBe(expectedBoots + 1);
  });

  test("a power cut at any moment only delays that", () => {
    for (let cutMs = 0; cutMs < 700; cutMs += 50) {
      const machine = buildMachine({ radioFlags });
      machine.powerOn();
      machine.advance(cutMs);
      pullBattery(machine);
      expect([screen(machine), machine.radioFlags]).toEqual([
        "idle",
        { bluetooth: false, wifi: true },
      ]);
    }
  });
});

test("a flag that will not clear ends in FAULT, with Bluetooth silent", () => {
  const machine = buildMachine({ radioFlags: { bluetooth: true, wifi: true } });
  machine.on("boot", () => (machine.radioFlags.bluetooth = true));
  machine.powerOn();
  machine.advance(5 * SECOND);
  expect([strip(machine), machine.radios]).toEqual(["FAULT", CLOSED]);
  expect(machine.output.at(-1)).toContain("Bluetooth will not turn off");
});

describe("crashes at every start, whose handler fails too", () => {
  function faulted() {
    const machine = withBrokenFile(["starting.screen", "crash.task"]);
    machine.advance(20 * SECOND);
    return machine;
  }

  test("end in FAULT, with a console that an error does not restart", () => {
    const machine = faulted();
    expect([screen(machine), strip(machine), machine.radios]).toEqual(["fault", "FAULT", CLOSED]);
    machine.evaluate("mark = 1; setTimeout(() => typo, 1)");
    machine.advance(MINUTE);
    expect(machine.evaluate("mark")).toBe(1);
  });

  test("START tries again, and left alone it sleeps", () => {
    const machine = faulted();
    const errors = machine.errors.length;
    press(machine, "start");
    machine.advance(11 * MINUTE);
    expect([machine.errors.length, machine.power]).toEqual([2 * errors, "asleep"]);
  });
});

describe.for(Object.keys(FAILURES))("%s", (name) => {
  const [strike, cause] = FAILURES[name];

  test("restarts the device with its round, and the console gives the cause", () => {
    const machine = inARound();
    fail(machine, name);
    expect(machine.status()).toMatchObject({ screen: "paused", grid: GRID, score: 2, best: 11 });
    expect(machine.output.at(-1)).toContain(`restarted after a crash: ${cause}`);
    machine.advance(2 * MINUTE);
    pullBattery(machine);
    expect(machine.status().lastCrash).toContain(cause);
  });

  test("in the middle of a sound leaves it off", () => {
    const machine = inARound();
    expect(machine.toneHz).toBeGreaterThan(0);
    fail(machine, name);
    expect(machine.toneHz).toBe(0);
  });

  test.for(Object.keys(FAILURES))("and then %s drop nothing; five, only the game", (second) => {
    const machine = inARound();
    fail(machine, name);
    fail(machine, second);
    expect(machine.status()).toMatchObject({
      screen: "paused",
      score: 2,
      series: { totals: [11] },
    });
    const steps = [1, 2, 3].map(() => (fail(machine, second), machine.status()));
    expect(steps).toMatchObject([
      { screen: "paused", score: 0, series: { totals: [11] } },
      { screen: "idle", grid: null, series: { totals: [11] } },
      { screen: "idle", grid: null, series: null, best: 11 },
    ]);
    expect(machine.panel().brightness[0]).toBe(5 / 32);

    startRound(machine, ["plates"]);
    pullBattery(machine);
    expect(machine.status()).toMatchObject({ screen: "paused", score: 3 });
  });

  test("twice, more than a minute apart, keeps the game", () => {
    const machine = inARound();
    fail(machine, name);
    machine.advance(70 * SECOND);
    fail(machine, name);
    expect(machine.status()).toMatchObject({ screen: "paused", score: 2 });
  });

  test("is handled in the same way on Espruino", (context) => {
    const espruino = anyEspruino(context);
    const machine = handheld({ record: true, accelerometer: null });
    startRound(machine, ["plate"], "platxxxexxxxxxxx");
    for (const expected of ["paused", "paused", "paused", "idle"]) {
      strike(machine);
      machine.advance(10 * SECOND);
      expect(screen(machine)).toBe(expected);
    }
    expect(replayOnEspruino(machine.recording, { espruino }).difference).toBeNull();
  });
});

test("on Espruino, a crash with eight full lists still has the memory to save its cause", (context) => {
  const espruino = boardShapedEspruino(context);
  const words = WORDS.filter((word) => word.length === 7);
  const counted = handheld();
  configure(counted, { players: 8, counting: 1 });
  startRound(counted);
  endRoundEarly(counted);
  for (let player = 0; player < 8; player++) {
    press(counted, "start");
    for (const word of words.slice(20 * player).slice(0, 62)) enterWord(counted, word);
  }

  const machine = handheld({ saves: counted.flash.bytes, record: true });
  machine.advance(SECOND / 2);
  fail(machine, "an uncaught error");
  expect(machine.output.at(-1)).toContain("restarted after a crash: Error: oops");
  expect(replayOnEspruino(machine.recording, { espruino }).difference).toBeNull();
});

test("a saved game that crashes at each start is dropped, and its series is not", () => {
  const machine = withBrokenFile("paused.screen", inARound().flash.bytes);
  machine.advance(MINUTE);
  expect(machine.errors).toHaveLength(4);
  expect(machine.status()).toMatchObject({ screen: "idle", best: 11, series: { totals: [11] } });
});

test("firmware that crashes at every start stops writing to the flash", () => {
  const machine = withBrokenFile("idle.screen");
  machine.advance(10 * SECOND);
  const saves = Uint8Array.from(machine.flash.bytes);
  machine.advance(MINUTE);
  expect(machine.errors).toHaveLength(6);
  expect(Buffer.compare(machine.flash.bytes, saves)).toBe(0);
});

test("an error in the crash handler still restarts the device", () => {
  const machine = withBrokenFile("crash.task", inARound().flash.bytes);
  machine.advance(SECOND);
  fail(machine, "an uncaught error");
  expect(machine.output.join()).toContain("will restart: Error: oops");
  expect(machine.status()).toMatchObject({ screen: "paused", score: 2 });
});

test("a sleep, a pulled battery and a reboot from the console are no crashes", () => {
  const machine = inARound();
  hold(machine, "start");
  leaveUntilAsleep(machine);
  press(machine, "start");
  pullBattery(machine);
  machine.evaluate("E.reboot()");
  machine.advance(SECOND);
  expect(machine.status()).toMatchObject({ screen: "paused", score: 2, lastCrash: null });
});
