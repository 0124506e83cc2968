// The touch board's screen, light, sound and sleep.

import { describe, expect, test } from "vitest";
import { Colour } from "../../firmware/art/tft/formats.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { allowCrashes, Device, WORDS } from "../support/device.js";
import { anyEspruino } from "../support/espruino.js";
import { bytesSent, cyd, lift, pixelsOf, slide } from "./glass.js";

const TILE_BYTES = 2 * 48 * 48;

describe("the screen", () => {
  test("is sent one tile, a link and a letter for a cube, and nothing while nothing changes", () => {
    const device = cyd().choose({ time: "unlimited" }).begin().press(0);
    const sent = bytesSent(device, () => device.press(1));
    expect(sent).toBeGreaterThan(TILE_BYTES);
    expect(sent).toBeLessThan(1.5 * TILE_BYTES);
    expect(bytesSent(device, () => device.wait(20))).toBe(0);
  });

  test("joins lit cubes with a line, and keeps no trace of words and lines that have gone", () => {
    const [used, fresh] = [cyd().begin(), cyd().begin()];
    used
      .enter(...WORDS)
      .press(0, 5, 4, 1, 6, 11, 15, 14, 10, 7)
      .press(...Array(7).fill("back"));
    fresh.press(0, 5, 4);
    expect(pixelsOf(used.wait(1), 38).equals(pixelsOf(fresh, 38))).toBe(true);
    const at = (x, y) => fresh.machine.screen.pixels[240 * y + x];
    expect([at(64, 114), at(64, 142), at(64, 86)]).toEqual([
      Colour.Amber,
      Colour.Amber,
      Colour.Night,
    ]);
  });

  test("says so when the firmware keeps crashing, and START tries again", () => {
    const device = cyd();
    allowCrashes(device.machine);
    for (let crash = 0; crash < 7 && device.screen !== "fault"; crash++) {
      device.machine.runOutOfMemory();
      device.wait(2);
    }
    expect([device.screen, device.buttons]).toEqual(["fault", ["Try again"]]);
    const boots = [];
    device.machine.on("boot", (cause) => boots.push(cause));
    device.tap("Try again").wait(0.3);
    expect(boots).toEqual(["reboot"]);
  });
});

describe("the backlight", () => {
  test("follows the setting, dims when left alone, and brightens at a touch", () => {
    const device = cyd().choose({ light: 4 }).press(0);
    const { screen } = device.machine;
    expect(screen.backlight).toBe(1);
    device.wait(70);
    expect(screen.backlight).toBeLessThan(0.2);
    device.press(0);
    expect(screen.backlight).toBe(1);
  });

  test("goes out in sleep, and a touch that presses nothing brings the same picture back", () => {
    const device = cyd().playSolo(["chat"]);
    const { machine, text } = device;
    device.wait(200);
    expect([machine.power, machine.screen.backlight, machine.screen.tft.isAsleep]).toEqual([
      "asleep",
      0,
      true,
    ]);
    expect(device.shake().screen).toBe("asleep");
    expect([device.hold("start").screen, device.text]).toEqual(["results", text]);
    expect(device.press("start").screen).toBe("rolling");
  });

  test("flashes three times at the buzzer, even with the sound off", () => {
    const device = cyd().choose({ sound: "off" }).begin().wait(89);
    const levels = [device.machine.screen.backlight];
    device.machine.on("frame", () => {
      const { backlight } = device.machine.screen;
      if (backlight !== levels.at(-1)) levels.push(backlight);
    });
    device.wait(4);
    expect(levels.map((level) => level > 0.5)).toEqual([
      true,
      false,
      true,
      false,
      true,
      false,
      true,
    ]);
  });
});

test("the lamp on the back is off", () => {
  expect(cyd().machine.screen.isLampOff).toBe(true);
});

test("the speaker plays the piezo's notes, but for a cube's click", () => {
  const [heard, expected] = [cyd(), new Device({ boardName: "led" })].map((device) =>
    device.tones(() => device.begin().enter("chat").wait(1).enter("chat").runOut().wait(3)),
  );
  expect(heard.length).toBeGreaterThan(20);
  const cubes = new Device({ boardName: "led" }).begin().wait(1);
  const [click] = cubes.tones(() => cubes.press(0));
  const [heardTunes, tunes] = [heard, expected].map((all) => all.filter((hz) => hz !== click));
  expect(heardTunes).toEqual(tunes);
});

test.each(["LIS3DH", "MPU-6050"])("an %s on CN1 gives the shake", (accelerometer) => {
  expect(cyd({ accelerometer }).shake().status).toMatchObject({ screen: "ready", accelerometer });
});

test("with no sensor Play rolls", () => {
  expect(cyd({ accelerometer: null }).tap("Play").wait(3).screen).toBe("ready");
});

test("the LED handheld's saves carry over", () => {
  const { machine } = new Device({ boardName: "led" }).playSolo(["silent"]);
  expect(cyd({ saves: machine.flash.bytes }).status).toMatchObject({ screen: "results", best: 3 });
});

test("a drag, the lists, a table with phones and a wake send the same pixels on Espruino", (context) => {
  const espruino = anyEspruino(context);
  const device = cyd({ record: true }).begin();
  slide(device, [0, 1, 5, 1, 2, 3]);
  lift(device);
  device.enter("equip").tap("Pause", "Finish", "Missed", "silent", "List", "Back", "Yours", "Back");
  device.tap("Home", "Records", "Chart", "Back", "Home", "How to play", "Back", "Find every word");
  device
    .wait(2)
    .begin()
    .enter("rode")
    .wait(2)
    .tap("Hint", "Hint", "Pause", "Later", "Settings", "More");
  device.tap(
    "Done",
    "Table game",
    2,
    "Player 1",
    "M",
    "Next",
    "Next",
    "Up to a score",
    9,
    "Next",
    "On phones",
  );
  device.begin().endEarly().tap("Count").enter("chat").tap("Done", "Done", "Confirm", "Totals");
  expect(device.wait(200).wake().text).toContain("The leader has 1 of 9 points");
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});
