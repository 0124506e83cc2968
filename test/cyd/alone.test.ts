// Playing alone, by what the glass says. The rules themselves are test/game's.

import { expect, test } from "vitest";
import { findLabel, tapAt } from "../../sim/cyd/finger.js";
import { bothLanguages, dictionaryFile, WORDS } from "../support/device.js";
import { cyd } from "./glass.js";

test("a newcomer chooses French, and plays a round to its card", () => {
  const device = cyd({ dictionaries: bothLanguages() }).tap("Français", "Jouer en solo").wait(2);
  expect(device.text).toMatch(/^Prêt \? {2}\[Accueil\]\nEn solo · 90 secondes\n◇ {2}◇/);
  device.deal().tap("Partez !").enter("liens", "chat");
  expect(device.text).toMatch(/^1:29 {2}\[Pause\] {2}\[↻\] {2}3 pts\nCHAT {2}\+1/);
  expect(device.runOut().text.split("\n")).toEqual([
    "Bien  [Accueil]",
    "3 points",
    "sur 18",
    "2 sur 12",
    "mots usuels",
    "Nouveau record !",
    "[Chercher encore]",
    "[Vos mots]  [Rejouer]  [Manqués]",
  ]);
});

test.each([
  ["silent", "+3", "green", 4],
  ["chat", "already found", "red", 1],
  ["at", "too short", "red", 1],
  ["hen", "not a word", "red", 1],
])("%s is told %s on %s tiles, which then fade back", (word, verdict, face, score) => {
  const device = cyd().begin().enter("chat").spell(word);
  const path = device.status.path.sort((a, b) => a - b);
  expect(device.tiles("lit")).toEqual(path);
  expect(device.tap("Enter").text).toContain(verdict);
  expect([device.tiles(face), device.status.score]).toEqual([path, score]);
  expect(device.wait(1).tiles(face)).toEqual([]);
});

test("a cube that does not touch the last, or is used, is refused; Undo and Enter mend and recall", () => {
  const device = cyd().begin().press(0, 2, 0, 1, 5).tap("Undo").press(2, 3).tap("Enter", "Enter");
  expect(device.press(7).tap("Enter").status.words).toEqual(["chat", "chats"]);
});

test("a word that is lit at the buzzer counts, and a tap just after it does nothing", () => {
  const device = cyd().begin().spell("chat");
  device.wait(device.status.secondsLeft).tap("Again");
  expect(device.status).toMatchObject({ screen: "results", words: ["chat"] });
});

test("withheld verdicts show neither colour nor score until the end", () => {
  const device = cyd().choose({ verdicts: "at-end" }).begin().enter("chat");
  expect([device.tiles("green"), device.text.includes("pt")]).toEqual([[], false]);
  expect(device.enter("hen").text).toContain("entered");
  expect(device.tap("Pause", "Finish").text).toContain("1 point");
});

test("a pause hides the letters and stops the clock, at home too, and Give up asks first", () => {
  const device = cyd().begin().enter("chat").spell("ro").tap("Pause");
  const { secondsLeft } = device.status;
  expect(device.text).toContain(`${secondsLeft} seconds left`);
  expect(device.text).not.toContain("Qu");
  device.tap("Give up", "No", "Home", "Play alone", "No").wait(20).tap("Continue", "Resume");
  expect(device.status).toMatchObject({ secondsLeft, words: ["chat"], path: [4, 8] });
  expect(device.tap("Pause", "Give up", "Yes").status).toMatchObject({ stage: "idle", best: 0 });
});

test("turning the tray keeps the word that is being traced", () => {
  const device = cyd().begin().spell("chat").tap("↻");
  expect([device.status.grid.slice(0, 4), device.tiles("lit")]).toEqual(["dorc", [3, 7, 11, 15]]);
  expect(device.tap("Enter").status.words).toEqual(["chat"]);
});

test("the missed words come a page at a time, and a tap shows a path", () => {
  const device = cyd().playSolo(["chat", "hen"]).tap("Missed");
  const wordsOnPage = () => device.text.split(/\s+/).filter((text) => WORDS.includes(text));
  const first = wordsOnPage();
  expect(first).toHaveLength(8);
  expect([...first, ...(device.tap("More"), wordsOnPage())].sort()).toEqual(
    WORDS.filter((word) => word !== "chat"),
  );
  expect(device.tap("Back", "silent").text).toMatch(/^SILENT\n3 points/);
  expect(device.tiles("lit")).toEqual([3, 5, 6, 7, 9, 10]);
  device.tap("List", "Back", "Yours");
  expect(device.text).toContain("chat 1  hen ✗");
  expect(device.tap("hen").text).toContain("not a word");
});

test("find-all shows the words left by length, fades used cubes, is kept, and ends with the last word", () => {
  const dictionaries = [dictionaryFile({ words: ["chat", "hat", "rode", "silent"] })];
  const device = cyd({ dictionaries }).tap("Find every word").wait(2).begin().wait(1);
  expect(device.text).toContain("3 letters: 1 · 4: 2 · 6+: 1");
  expect(device.tiles("faded")).toEqual([11, 14, 15]);
  device.enter("rode", "hat").wait(1.5);
  expect(device.text).toMatch(/2\/4\n4 letters: 1 · 6\+: 1/);
  expect(device.tiles("faded")).toEqual([4, 8, 11, 12, 13, 14, 15]);
  device.tap("Pause", "Later", "Find every word", "Resume", "Hint");
  expect(device.text).toContain("2 words left");
  expect([device.tap("Hint").tiles("lit"), device.status.isRanked]).toEqual([[7], false]);
  expect(device.enter("chat", "silent").wait(1).text).toMatch(/^Perfect[^]*4 of 4/);
});

test("after the buzzer a player can keep looking, until they have seen a missed word", () => {
  const device = cyd().playSolo(["chat"]).tap("Keep looking").enter("silent");
  expect(device.text).toMatch(/2\/12\nSILENT {2}✓/);
  expect(device.tap("Pause", "Finish").text).toMatch(/1 point\n[^]*1 of 12/);
  expect(device.tap("Yours").text).toContain("chat 1  silent ✓");
  expect(device.tap("silent").text).toContain("after the buzzer");
  expect(device.tap("List", "Back", "Missed", "Back").buttons).not.toContain("Keep looking");
});

test("each language's button chooses it, from its top edge to its foot", () => {
  for (const [name, code] of [
    ["English", "en"],
    ["Français", "fr"],
  ]) {
    for (const offY of [-15, 15]) {
      const device = cyd({ dictionaries: bothLanguages() });
      const { x, y } = findLabel(device.machine, name);
      tapAt(device.machine, { x, y: y + offY });
      expect(device.status).toMatchObject({ screen: "idle", language: code });
    }
  }
});

test("a numbered grid is keyed in, and a number that is too high is not", () => {
  const device = cyd().tap("Numbered grid", 1, 2, 3, 4, 5, "←", 7, "Next");
  expect([device.status.gridNumber, device.text.split("  ")[0]]).toEqual([1237, "Grid 1237"]);
});

test("records and the chart follow the rounds played", () => {
  const device = cyd().playSolo(["silent", "chat"]).playSolo(["hat"]).tap("Home", "Records");
  expect(device.text).toContain("Best score\n4 points\nLongest word\nSILENT\nRounds played\n2");
  expect(device.tap("Chart").text).toContain("Last round: 1 of 12\nBest: 16%");
  expect(device.tap("Back", "Home", "Last results").screen).toBe("results");
});

test("every setting is in the list with its value, has a sentence, and takes its last choice", () => {
  const device = cyd({ dictionaries: bothLanguages() }).tap("English");
  const states = () => JSON.parse(device.machine.evaluate("JSON.stringify(boggle.settings())"));
  const opened = [];
  // The language would change the labels, and a goal needs a series.
  const settable = states().filter(({ name }) => !/^(language|goal|initial|handicap)/.test(name));
  for (let place = 1; place <= settable.length; place++) {
    device.tap("Settings", ...Array(Math.floor(place / 5)).fill("More"));
    const before = states();
    const [title, value] = device.buttons.slice(2 * (place % 5));
    const { texts } = device.tap(title).machine.screen;
    expect(device.text).toMatch(new RegExp(`^${title}\n[A-Z][^[]+\\.\n\\[`));
    const choices = texts.filter(({ kind, y }) => kind === "button" && y < 280);
    device.tap(choices.findLast(({ text }) => text !== value).text, "Back", "Done");
    const changed = states().find((state, nth) => state.value !== before[nth].value);
    opened.push(changed.name);
    device.choose({ [changed.name]: before.find(({ name }) => name === changed.name).value });
  }
  expect(opened.sort()).toEqual(settable.map(({ name }) => name).sort());
});

test("a setting that would end a round asks first, another waits, and a reset asks", () => {
  const device = cyd()
    .playSolo(["chat"])
    .begin()
    .tap("Pause", "Home", "Settings", "Time", "3 minutes");
  expect(device.text).toContain("The round under way will end");
  expect(device.tap("No", "Sound", "Off").text).toContain("Finish the round first");
  expect(device.tap("Back", "Time", "3 minutes", "Yes").status).toMatchObject({
    stage: "idle",
    secondsLeft: 180,
  });
  expect(device.tap("More", "More", "More", "Reset", "No").status.secondsLeft).toBe(180);
  expect(device.tap("Reset", "Yes").status).toMatchObject({
    screen: "idle",
    secondsLeft: 90,
    best: 0,
  });
});

test("a pulled battery brings the round back paused, and a missing dictionary is said", () => {
  expect(cyd().begin().enter("chat").restart().tap("Resume").status.words).toEqual(["chat"]);
  const bare = cyd({ dictionaries: [] }).tap("English");
  expect(bare.text).toContain("No dictionary");
  expect(bare.playSolo(["chat"]).tap("Missed").text).toContain("No words");
});
