// A language that the firmware knows only from its dictionary.

import { describe, expect, test } from "vitest";
import { drawableLetters } from "../../firmware/art/own-letters.js";
import { Line } from "../../firmware/core/notepad-protocol.js";
import { Typist } from "../../fronts/shared/typist.js";
import { pathDigits, Phone } from "../../sim/phones/phone.js";
import { move } from "../../sim/player.js";
import { plain } from "../../sim/replay/recording.js";
import { bothLanguages, Device, dictionaryFile, GRID } from "../support/device.js";

/**
 *     H Å R A
 *     Ä Ö Ñ O
 *     Š E N T
 *     X X X X
 */
const OWN_GRID = "håraäöñošentxxxx";
const pack = (language, letters, words, folds = {}) =>
  dictionaryFile({ language, alphabet: { letters, folds }, words: words.split(" ") });
const SWEDISH = pack("sv", "äåñöš", "hår höra hön öra höš ton oent", { ø: "ö" });
const GALICIAN = pack("gl", "ñ", "año ñoa ton");

const handheld = (options = {}) => new Device({ boardName: "led", ...options });
const swedish = (options = {}) => handheld({ dictionaries: [SWEDISH], ...options });
const ask = (device, code) => plain(device.machine.evaluate(`boggle.${code}`));
const missedWords = (device) => ask(device, "missed()").words.map(({ word }) => word);

test("its letters are themselves on the cubes, the strip and the console", () => {
  const device = swedish().begin(OWN_GRID);
  expect(device.cells).toBe("H Å R A / Ä Ö Ñ O / Š E N T / X X X X");
  expect(device.spell("höš").cells).toBe("[H] Å R A / Ä [Ö] Ñ O / [Š] E N T / X X X X");
  expect(device.strip).toBe("HÖŠ");
  device.press("enter").enter("HÅR", "høra", "håra");
  expect(device.restart().status).toMatchObject({
    language: "sv",
    grid: OWN_GRID,
    words: ["höš", "hår", "höra"],
  });
  expect(["hår", "har", "h|r", "hér"].map((word) => ask(device, `isWord("${word}")`))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  device.press("start").endEarly().wait(1);
  expect(ask(device, "sheet(1)").words.at(-1)).toMatchObject({ word: "håra", verdict: "unknown" });
  expect(missedWords(device).sort()).toEqual(["hön", "ton", "öra"]);
});

test("it rolls its own cubes, goes by its code, and speaks English", () => {
  const device = swedish();
  expect(device.strip).toBe("SHAKE");
  expect(ask(device, "details()").settings).toMatchObject({ language: "sv", cubes: "sv" });
  expect(device.shake().status.grid).toMatch(/^[aehnortåöš]{16}$/);
  expect(device.hold("enter").pressCell("language").wait(1).strip).toBe("SV");
});

test("a letter of another language is not laid", () => {
  expect(() => handheld().deal(OWN_GRID)).toThrow('"å" at position 2');
  expect(move(swedish().machine, "lay", "h|raxxxxxxxxxxxx")).toBe("bad-value");
});

test("a keyboard's letters are folded as the language has it", () => {
  const device = swedish().begin(OWN_GRID);
  const typist = new Typist(device.machine);
  typist.type("Ha\u030ar\nØRÁ\n");
  typist.advance(3000);
  expect(device.status.words).toEqual(["hår", "öra"]);
});

test("a phone is told the alphabet, and names the grid with digits", () => {
  const device = swedish().choose({ players: 2, phones: "on" });
  const phone = new Phone(device.machine, 0);
  phone.sit(0, "Åsa");
  device.begin(OWN_GRID);
  expect(JSON.parse(phone.state()[Line.Alphabet])).toEqual({ letters: "äåñöš", folds: { ø: "ö" } });
  expect(phone.post("write", "h4ra365o7entxxxx", pathDigits(OWN_GRID, "höš")).code).toBe(200);
  expect(phone.state()[Line.OwnList]).toBe(",h~\x7f,");
});

test("a new device asks among any set, and the menu steps through them all", () => {
  const device = handheld({ dictionaries: [...bothLanguages(), GALICIAN, SWEDISH] });
  expect(device.cells).toBe("· E N · / · F R · / · G L · / · S V ·");
  device.press(8).hold("enter").pressCell("language");
  const steps = [1, 2, 3].map(() => device.pressCell("language").status.language);
  expect(steps).toEqual(["sv", "en", "fr"]);
});

test("each language keeps its own round for later, whatever is installed meanwhile", () => {
  const first = swedish().choose({ "find-all": "on" }).begin(OWN_GRID).enter("höš");
  const second = handheld({
    dictionaries: [GALICIAN, ...bothLanguages()],
    saves: first.machine.flash.bytes,
  });
  expect(second.status).toMatchObject({ language: "gl", grid: null });
  expect(swedish({ saves: second.machine.flash.bytes }).status).toMatchObject({
    grid: OWN_GRID,
    words: ["höš"],
  });
});

test("a damaged appendix is a damaged dictionary, and the clock still runs", () => {
  const data = Uint8Array.from(SWEDISH.data);
  data[data.length - 20] ^= 1;
  const device = handheld({ dictionaries: [{ ...SWEDISH, data }] })
    .wait(1)
    .shake();
  expect(device.status).toMatchObject({ dictionary: "damaged", screen: "ready" });
  expect(device.status.grid).toMatch(/^[a-z]{16}$/);
});

test("each letter has pictures of its own, within the current that its place allows", () => {
  const pictures = [...drawableLetters().values()];
  const litLeds = ({ cell }) =>
    cell
      .map((byte) => byte.toString(2))
      .join("")
      .replaceAll("0", "").length;
  expect(new Set(pictures.map(({ cell }) => cell.join())).size).toBe(pictures.length);
  expect(new Set(pictures.map(({ strip }) => strip.join())).size).toBe(pictures.length);
  expect(pictures.filter(({ cell }) => cell.length !== 8)).toEqual([]);
  expect(Math.max(...pictures.map(litLeds))).toBeLessThanOrEqual(32);
});

describe("a table in two languages", () => {
  const tableOf = (dictionaries, language, bilingual) =>
    handheld({ dictionaries }).choose({ language, players: 2, counting: "lists", bilingual });
  const scored = (device, grid, lists) =>
    device.begin(grid).wait(2).endEarly().traceLists(lists).press("start");

  test("takes any that is installed, and knows one letter under two bytes", () => {
    const device = tableOf([...bothLanguages(), GALICIAN, SWEDISH], "sv", "gl");
    scored(device, OWN_GRID, [
      ["año", "hår"],
      ["año", "ñoa"],
    ]);
    expect(device.status).toMatchObject({ points: [1, 1], possibleWords: 8 });
    expect(missedWords(device).sort()).toEqual(["hön", "höra", "höš", "ton", "öra"]);
  });

  test.each(["native", "interpreted"])("lists the missed words of both, in order (%s)", (mode) => {
    const english = dictionaryFile({
      words: ["chat", "hat", "silent", "rode"],
      vulgar: new Set(["rode"]),
    });
    const words = ["chat", "rode", "liens", "chatsnerol", "ton"];
    const device = tableOf([english, dictionaryFile({ language: "fr", words })], "en", "fr");
    ask(device, `solver("${mode}")`);
    scored(device, GRID, [["hat"], []]).wait(1);
    expect(missedWords(device)).toEqual(["chatsnerol", "silent", "liens", "chat"]);
    expect(device.status.possiblePoints).toBe(11 + 3 + 2 + 1 + 1 + 1);
  });

  test("checks the second dictionary too", () => {
    const [english, french] = bothLanguages();
    french.data[30] ^= 1;
    const device = tableOf([english, french], "en", "on").wait(1);
    expect(device.status.dictionary).toBe("damaged");
    expect(device.machine.output.join()).toContain("fr.dict is damaged");
    expect(device.choose({ bilingual: "off" }).wait(1).status.dictionary).toBe("ok");
  });
});
