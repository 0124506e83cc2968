// A table on the touch board, by what the glass says.

import jsQR from "jsqr";
import { expect, test } from "vitest";
import { Phone } from "../../sim/phones/phone.js";
import { screenshot } from "../../sim/script/picture.js";
import { bothLanguages, GRID } from "../support/device.js";
import { cyd } from "./glass.js";

const keyIn = (device, points) =>
  device.tap("Count", ...points.flatMap((scored) => [...String(scored), "Next"]));

test("four players and a child are set up by taps alone, and their scores read at a glance", () => {
  const device = cyd().tap("Table game", 5, "More", "Player 5", "Z", "No handicap", "Next");
  device.tap("3 minutes", "Single rounds", "Key in points").wait(2);
  expect(device.presses).toBe(10);
  expect(device.text).toContain("5 players · 180 seconds");
  expect(device.tap("Start").wait(3).text).toContain("Write your words on paper");
  device.tap("Pause", "Finish", "Count", 1, "Next", 1, 2, "Next", "Next", 3, "Next");
  expect(device.text).toMatch(/^Player Z {2}0_\n3\+ letters/);
  expect(device.tap(9, "Next", "Confirm").text.split("\n").slice(0, 4)).toEqual([
    "Player 2 wins  [Home]",
    "Tap a player to correct",
    "Player 2 ♛  Player 3",
    "12 pts  0 pts",
  ]);
  device.tap("Player 3", 2, 0, "Next", "Confirm");
  expect(device.status.points).toEqual([1, 12, 20, 3, 9]);
});

test.each(["en", "fr"])("every handicap's label fits its button, in %s", (language) => {
  const device = cyd({ dictionaries: bothLanguages() }).choose({ language });
  device.tap(device.buttons[1], 2);
  const labels = new Set();
  for (let taps = 0; taps < 5; taps++) labels.add(device.tap(device.buttons[1]).buttons[1]);
  expect([labels.size, [...labels].join().includes("…")]).toEqual([5, false]);
});

test("a series is set up, shows its standings, and names its winner", () => {
  const device = cyd().tap(
    "Table game",
    2,
    "Next",
    "Next",
    "A number of rounds",
    2,
    "Next",
    "Next",
  );
  keyIn(device.wait(2).tap("Start").wait(3).runOut(), [5, 8]).tap("Confirm", "Totals");
  expect(device.text).toContain("After 1 of 2 rounds\nPlayer 2  8 pts\nPlayer 1  5 pts");
  device.tap("Next round").wait(2).tap("Start").wait(3).tap("Pause", "Totals", "Back", "Finish");
  expect(keyIn(device, [7, 1]).tap("Confirm", "Totals").text).toBe(
    "Player 1 wins  [Home]\nThe series is over\nPlayer 1 ♛  12 pts\nPlayer 2  9 pts\n[Back]  [New series]",
  );
});

test("playing alone in mid-series asks first, and a series that was ended keeps its standings", () => {
  const device = cyd().choose({ players: 2, series: "rounds" }).begin().endEarly();
  expect(keyIn(device, [5, 8]).tap("Confirm", "Home", "Play alone").text).toContain(
    "series under way will end",
  );
  expect(device.tap("No").status.series.roundsPlayed).toBe(1);
  device.tap("Settings", "Time", "3 minutes", "Yes", "Home", "Last results");
  expect(device.text).toContain("Player 2 wins");
});

test("words are checked after the buzzer, and traced lists cancel, and can be corrected", () => {
  const device = cyd().choose({ players: 2, counting: "lists" }).begin().press(0, 1).endEarly();
  expect(device.drag(7, 10, 9, 5, 6, 3).text).toContain("+3");
  device.tap("Count").enter("chat", "rode", "hen").tap("Allow").enter("lip").tap("Remove", "Done");
  expect(device.enter("chat").text).toContain("shared with 1");
  device.enter("silent", "hat").tap("Back", "Refuse");
  expect(device.text).toMatch(/\[Allow\][^]*SILENT/);
  expect(device.tap("Done", "Confirm").status.points).toEqual([2, 1]);
  expect(device.tap("Lists").text).toContain("chat 0  rode 1\nhen 1");
  expect(device.tap("More", "chat").text).toContain("shared with 1");
});

test.each([1, 2, 3])(
  "a phone can read the network and its password off the screen, seed %i",
  (seed) => {
    const device = cyd({ seed }).tap("Table game", 2, "Next", "Next", "Next", "On phones");
    const { network, password } = device.status.phones;
    const { data, width, height } = screenshot(device.machine);
    expect(jsQR(data, width, height).data).toBe(`WIFI:T:WPA;S:${network};P:${password};;`);
    expect(device.text).toContain(password);
  },
);

test("a seat shows when a phone takes it, two taps free it, and a missing list is named", () => {
  const device = cyd().choose({ players: 2, phones: "on" });
  const phones = [0, 1].map((player) => new Phone(device.machine, player));
  phones[1].sit(1, "East");
  expect(device.wait(1.5).tap(2).text).toContain("Tap again");
  expect(device.tap(2).status.phones.seated).toEqual([]);
  phones.forEach((phone, player) => phone.sit(player, "Any"));
  device.begin().runOut();
  phones[0].send("last", GRID, ["chat"]);
  expect(device.wait(2).text).toContain("Waiting for 2");
  expect(device.tap("Skip").status).toMatchObject({ screen: "ranking", points: [1, 0] });
});
