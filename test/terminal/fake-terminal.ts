import { EventEmitter } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { vi } from "vitest";
import { playInTerminal } from "../../fronts/terminal/front.js";

/** Plays on streams that record what is done to them. Timers must be faked. */
export function playInFakeTerminal(machine, colourDepth = 1) {
  let lines: string[] = [];
  const input = Object.assign(new EventEmitter(), {
    isRaw: false,
    setRawMode: (isRaw) => (input.isRaw = isRaw),
    setEncoding: vi.fn(),
    pause: vi.fn(),
  });
  const output = Object.assign(new EventEmitter(), {
    columns: 80,
    rows: 24,
    written: "",
    getColorDepth: () => colourDepth,
    write(text) {
      output.written += text;
      if (text.includes("\x1b[2J")) lines = [];
      for (const piece of text.split("\x1b[K")) {
        const [, row, line] = /\[(\d+)H(.*)/s.exec(piece) ?? [];
        if (row) lines[Number(row) - 1] = stripVTControlCharacters(line);
      }
    },
  });
  const ended = playInTerminal(machine, { input, output } as never);
  const screen = () => lines.join("\n");
  /** Types, waits, and gives the screen. */
  function send(text, waitMs = 1500) {
    input.emit("data", text);
    vi.advanceTimersByTime(waitMs);
    return screen();
  }
  return { input, output, ended, screen, send };
}
