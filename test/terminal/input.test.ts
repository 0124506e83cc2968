import { expect, test } from "vitest";
import { KeystrokeReader } from "../../fronts/terminal/input.js";

const TEXT = "é\x1b[A\x1bOD\x1b[1;5C\x1b[<0;12;7M\x1b[<0;12;7m\x1b[15~\x1bOP\x1b[[A\x1b[Mabc\x1bx";
const KEYSTROKES = [
  { character: "é" },
  { arrow: "up" },
  { arrow: "left" },
  { arrow: "right" },
  { click: { column: 11, row: 6 } },
  { character: "\x1b" },
  { character: "x" },
];

test("keys and clicks are read, and other sequences spell nothing, wherever the text is cut", () => {
  for (let cut = 0; cut < TEXT.length; cut++) {
    const reader = new KeystrokeReader();
    expect([...reader.read(TEXT.slice(0, cut)), ...reader.read(TEXT.slice(cut))]).toEqual(
      KEYSTROKES,
    );
  }
});

test("Esc alone is a key once silence has followed it", () => {
  const reader = new KeystrokeReader();
  expect(reader.read("\x1b")).toEqual([]);
  expect(reader.flush()).toEqual([{ character: "\x1b" }]);
  expect(reader.flush()).toEqual([]);
});

test("CRLF is one Enter", () => {
  expect(new KeystrokeReader().read("\r\n")).toEqual([{ character: "\r" }]);
});
