import { expect, test } from "vitest";
import { drawableLetters, onGlass } from "../../firmware/art/own-letters.js";
import { Cap } from "../../firmware/art/tft/formats.js";
import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { dictionaryFile } from "../support/device.js";
import { cyd } from "./glass.js";

const shipped = (language) => ({
  name: `${language}.dict`,
  data: shippedDictionaryQuietly(language),
});

test("a round in Spanish has its Ñ on the tiles, the word and the lists", () => {
  const device = cyd({ dictionaries: ["en", "es"].map(shipped) }).tap("Español");
  device.begin("añosniñxxxxxxxxx").spell("años");
  expect(device.text).toContain("AÑOS\n[A]  [Ñ]  [O]  [S]\nN  I  Ñ  X");
  expect(device.press("enter").status.words).toEqual(["años"]);
  expect(device.endEarly().wait(3).press("enter").text).toMatch(/\bniños\b/);
});

test("five own letters are drawn, and another language's take their places", () => {
  const pack = (language, letters) =>
    dictionaryFile({ language, alphabet: { letters, folds: {} }, words: [`a${letters[0]}a`] });
  const device = cyd({ dictionaries: [pack("ro", "âîășț"), pack("sv", "äåö")] });
  expect(device.tap("ro").begin("âîășțxxxxxxxxxxx").text).toContain("Â  Î  Ă  Ș\nȚ  X");
  expect(device.choose({ language: "sv" }).begin("äåöxxxxxxxxxxxxx").text).toContain("Ä  Å  Ö  X");
});

test("a round whose dictionary is lost still shows", () => {
  const first = cyd({ dictionaries: [shipped("es")] }).begin("añosniñxxxxxxxxx");
  const second = cyd({ dictionaries: [], saves: first.machine.flash.bytes });
  expect(second.press("start").wait(1).text).toContain("A  ?  O  S");
});

test("every letter that can have a face fits a tile", () => {
  const widths = [...drawableLetters().keys()].map(
    (letter) => (4 * onGlass(letter, Cap.GlyphRows).length) / Cap.GlyphRows,
  );
  expect(Math.min(...widths)).toBeGreaterThan(3);
  expect(Math.max(...widths)).toBeLessThanOrEqual(Cap.TileMiddle);
});
