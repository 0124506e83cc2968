// Settings by their stable names, and the question before a change ends a series.

import { describe, expect, test } from "vitest";
import { parseScript } from "../../sim/script/parse.js";
import { runScript } from "../../sim/script/run.js";
import { readSlots } from "../saves/format.js";
import { bothLanguages, Device, table } from "../support/device.js";

const inEnglish = () => new Device({ dictionaries: bothLanguages() }).pressCell("E");
const inASeries = () => table(2, { series: "5 RNDS" }).playTable([4, 2]);
const savedSettings = (device) => readSlots(device.machine.flash.bytes).settings;
const run = (device, script) => runScript(device.machine, parseScript(script), () => {});

describe("set", () => {
  test.each([
    ["players", 8, 8],
    ["series", "target", "50 PTS"],
    ["tie", "playoff", "PLAYOFF"],
    ["language", "fr", "FRANCAIS"],
    ["cubes", "fr", "FR"],
    ["time", "unlimited", "NO LIMIT"],
    ["time", 180, "3 MIN"],
    ["verdicts", "at-end", "AT END"],
    ["counting", "lists", "LISTS"],
    ["practice", "on", "ON"],
    ["fair-deal", "off", "OFF"],
    ["sound", "off", "OFF"],
    ["light", 4, "4/4"],
  ])("%s %s saves what the menu would, by script and by console", (name, value, inMenu) => {
    const [byScript, byConsole] = [inEnglish(), inEnglish()];
    run(byScript, `SET ${name} ${value}`);
    expect(byConsole.machine.evaluate(`boggle.set("${name}", ${JSON.stringify(value)})`)).toBe(
      undefined,
    );
    const byMenu = savedSettings(inEnglish().set({ [name]: inMenu }));
    expect(byMenu).not.toBe(savedSettings(inEnglish()));
    expect([byScript, byConsole].map(savedSettings)).toEqual([byMenu, byMenu]);
  });

  test.each([
    ["set colour red", "the settings are players, series, goal"],
    ["set players 9", "players takes 1 to 8"],
    ["set players 0", "players takes 1 to 8"],
    ["set players 2x", "players takes 1 to 8"],
    ["set goal 5", "goal takes nothing until a series is chosen"],
    ["set sound loud", "sound takes off, on"],
    ["set sound", "expected a setting's name and its value"],
  ])("%s is refused, and changes nothing", (line, reason) => {
    const device = inEnglish();
    const before = savedSettings(device);
    expect(() => run(device, line)).toThrow(`Script line 1: ${reason}`);
    expect(savedSettings(device)).toBe(before);
  });

  test("a table takes no unlimited time, and its series goes on", () => {
    const device = inASeries();
    expect(() => device.choose({ time: "unlimited" })).toThrow("a table needs a time limit");
    expect(device.status.series).toMatchObject({ totals: [4, 2] });
  });

  test.each([
    ["language", "fr"],
    ["bilingual", "on"],
  ])("%s %s is refused when only English is installed, as in the menu", (name, value) => {
    const device = new Device();
    const before = savedSettings(device);
    expect(() => device.choose({ [name]: value })).toThrow("dictionary that is not installed");
    expect(device.machine.evaluate(`boggle.move("set", "${name}", "${value}")`)).toBe(
      "not-installed",
    );
    expect(savedSettings(device)).toBe(before);
  });

  test("the console's odd arguments are refused without a crash", () => {
    const { machine } = inEnglish();
    for (const parameters of ["", "null, null", '"players", 1.5', '"players", {}', "[], []"]) {
      expect(machine.evaluate(`boggle.set(${parameters})`)).toMatch(/settings are|takes 1 to 8/);
    }
  });

  test("a rule ends a series and says so, and any other setting leaves it", () => {
    const device = inASeries().choose({ sound: "off", players: 2 });
    expect(device.status.series).toMatchObject({ totals: [4, 2] });
    expect(device.choose({ players: 3 }).status.series).toBeNull();
    expect(device.machine.output).toEqual(["Boggle: a change of players has ended the series."]);
  });

  test("practice cannot be turned on in the middle of a round", () => {
    expect(() => new Device().begin().choose({ practice: "on" })).toThrow("during a round");
  });
});

describe("the question before a series ends", () => {
  const raisedByEnter = () => inASeries().hold("enter").pressCell("time").press("enter");

  test("is not answered by the ENTERs that were stepping through values", () => {
    const device = raisedByEnter();
    for (let presses = 0; presses < 6; presses++) device.press("enter").wait(1);
    expect(device.status).toMatchObject({ screen: "confirm", series: { totals: [4, 2] } });
  });

  test("takes ENTER once there has been time to read it, and the tick at once", () => {
    expect(raisedByEnter().wait(3).press("enter").status.series).toBeNull();
    expect(raisedByEnter().pressCell("yes").status.series).toBeNull();
  });
});
