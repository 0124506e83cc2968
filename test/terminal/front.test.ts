import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { TERMINAL } from "../../fronts/shared/catalogues.js";
import { offeredLanguages } from "../../fronts/shared/game.js";
import { deal, set } from "../../sim/player.js";
import { seated } from "../phones/table.js";
import { GRID, idleDevice, newDevice, startRound } from "./fixtures.js";
import { playInFakeTerminal } from "./fake-terminal.js";

const [UP, DOWN, RIGHT, LEFT] = [..."ABCD"].map((letter) => `\x1b[${letter}`);
const BACKSPACE = "\x7f";
const BELL = "\x07";

let terminal;

function open(machine, colourDepth = 1) {
  terminal = playInFakeTerminal(machine, colourDepth);
  return terminal;
}

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  terminal?.input.emit("end");
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Every private mode that was switched has been switched back. */
function expectModesRestored(written) {
  const changes = [...written.matchAll(/\[\?(\d+)([hl])/g)].map(([, mode, state]) => [mode, state]);
  const last = Object.fromEntries(changes);
  expect(last).toEqual({ 7: "h", 25: "h", 1000: "l", 1006: "l", 1049: "l" });
}

function expectGivenBack({ input, output }) {
  expect(input.isRaw).toBe(false);
  expectModesRestored(output.written);
}

test.each([
  [1, "1"],
  [4, "1"],
  [8, "1"],
  [1, "2"],
])(
  "with %i bits of colour and language %s, every screen fits 80×24 and says what to press",
  (depth, language) => {
    const machine = newDevice();
    const { send, screen } = open(machine, depth);
    const check = (name) => {
      const lines = screen().split("\n");
      expect(machine.status().screen).toBe(name);
      expect(lines).toHaveLength(24);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(80);
      expect(lines[8].slice(42), name).toMatch(/\w/);
      expect(lines[21]).toContain("Ctrl-C");
    };
    const visit = (keys, name, waitMs = 1500) => {
      send(keys, waitMs);
      check(name);
    };
    visit("", "language");
    visit(language, "idle");
    visit("\t", "rolling", 900);
    visit("", "ready", 8000);
    visit(" " + "z".repeat(100), "playing");
    visit("/", "paused");
    visit("\r", "results");
    visit("\r=", "menu", 2500);
    visit(UP + LEFT + "\r", "confirm");
    visit(BACKSPACE + LEFT + "\r", "records");
    visit(BACKSPACE + DOWN + LEFT + "\r" + LEFT + "\r", "number");
    visit("8" + BACKSPACE + "\t", "ready", 9000);
    visit(" ", "countdown", 500);
    visit("", "playing", 4000);
    visit("/\r", "counting");
    visit(" ", "points");
    visit("999\r".repeat(8), "ranking", 2500);
    visit("  ", "standings");
    visit("=" + DOWN + DOWN + "\r", "menu", 2500);
    visit(BACKSPACE + "\t ", "playing", 13_000);
    visit("/\r ", "list");
    machine.advance(700_000);
    visit("", "asleep", 100);
    visit("#", "off", 100);
    visit("#", "starting", 100);
    expect(machine.errors).toEqual([]);
  },
);

describe("play", () => {
  test("one key chooses French", () => {
    const machine = newDevice();
    const { send } = open(machine);
    expect(send("3")).toMatch(/\[1\] to play in English.*\n.*\[2\] pour jouer en français/);
    send("2");
    expect(machine.status()).toMatchObject({ screen: "idle", language: "fr" });
  });

  test("a round shows its words and score, and rings the bell only for the buzzer", () => {
    const { send, output } = open(startRound());
    expect(send("cat\rquite\r")).toMatch(/Score 3 · 2 words\n.*cat {2}quite/);
    expect(send("d", 60)).toContain("♪");
    expect(send("z")).toContain("✗ DZ no path");
    expect(send("\x1b")).toContain("> _");
    send("", 80_000);
    expect(output.written).not.toContain(BELL);
    expect(send("", 10_000)).toMatch(/2 of 7 everyday words · Great\n.*Score 3 · best 3/);
    expect(output.written.split(BELL)).toHaveLength(2);
  });

  test.each([0, 1])("a table's buzzer rings the bell, with %i phones seated", (phones) => {
    const { send, output } = open(seated(phones).device.begin().machine);
    send("", 80_000);
    expect(output.written).not.toContain(BELL);
    send("", 30_000);
    expect(output.written.split(BELL)).toHaveLength(2);
  });

  test("with the sound off, the buzzer rings no bell", () => {
    const machine = idleDevice();
    set(machine, "sound", "off");
    const { send, output } = open(startRound(machine));
    send("", 95_000);
    expect(machine.status().stage).toBe("scored");
    expect(output.written).not.toContain(BELL);
  });

  test("verdicts that the device keeps for the buzzer are not given away", () => {
    const machine = idleDevice();
    const { send } = open(machine);
    expect(send("=" + DOWN + LEFT, 2000)).toContain("Verdicts:");
    send("\r" + BACKSPACE);
    deal(machine, GRID);
    const screen = send(" cat\rtac\r");
    expect(screen).toMatch(/2 entered.*\n.*cat {2}tac/);
    expect(screen + send("/")).not.toContain("Score");
    expect(send("\r")).toContain("Score 1 ");
  });

  test("a pause hides the words with the letters", () => {
    expect(open(startRound()).send("quite\rdo/", 2000)).not.toMatch(/quite|DO/);
  });

  test("the cursor and the mouse press cubes", () => {
    const machine = startRound();
    open(machine).send(`${DOWN},${RIGHT},\x1b[<0;25;13M\x1b[<0;60;3M`);
    expect(machine.status().path).toEqual([4, 5, 10]);
  });

  test("the battery runs flat, charges, and gives way to USB", () => {
    const machine = idleDevice();
    const { send } = open(machine);
    expect(send("<".repeat(9))).toContain("The battery is flat");
    expect(send("?" + ">".repeat(9) + "#")).toContain("on USB");
    expect(machine.status()).toMatchObject({ screen: "idle", batteryVolts: null });
  });

  test("the clock keeps real time through a stall, and later keys come after it", () => {
    const machine = startRound();
    const { send } = open(machine);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => now() + 95_000);
    send("cat\r", 500);
    expect(machine.status().words).toEqual([]);
    expect(machine.status().screen).toBe("results");
  });
});

describe("the screen", () => {
  test("console lines stay text", () => {
    const machine = idleDevice();
    const { send, output } = open(machine);
    machine.evaluate('console.log("\\x1b]0;x\\x07 [Tab]")');
    expect(send("")).toContain("\\u001b]0;x\\u0007 [Tab]");
    expect(output.written).not.toContain("\x1b]");
  });

  test("nothing is written while nothing changes", () => {
    const { send, output } = open(newDevice());
    send("");
    output.written = "";
    send("");
    expect(output.written).toBe("");
  });

  test("without colour none is sent, and with it the LEDs follow the chips' brightness", () => {
    expect(open(idleDevice()).output.written).not.toMatch(/\[[\d;]+m/);
    terminal.input.emit("end");
    const { output, send } = open(idleDevice(), 8);
    expect(output.written).not.toContain("38;5;124");
    send("", 70_000);
    expect(output.written).toContain("38;5;124");
  });

  test("a small window is told so, until it grows", () => {
    const { output, send, screen } = open(newDevice());
    const whole = screen();
    Object.assign(output, { columns: 40, rows: 10 }).emit("resize");
    expect(send("")).toContain("40×10");
    Object.assign(output, { columns: 80, rows: 24 }).emit("resize");
    expect(send("")).toBe(whole);
  });
});

describe("the terminal is given back", () => {
  test.each([
    [
      "on Ctrl-C, ahead of queued typing",
      ({ input }) => input.emit("data", "cat\r".repeat(99) + "\x03"),
    ],
    ["on Ctrl-D", ({ input }) => input.emit("data", "\x04")],
    ["when the input ends", ({ input }) => input.emit("end")],
    ["when the input fails", ({ input }) => input.emit("error", new Error("EIO"))],
  ])("%s", async (_, quit) => {
    const listeners = process.listenerCount("SIGCONT");
    expect(open(startRound()).input.isRaw).toBe(true);
    quit(terminal);
    await terminal.ended;
    expectGivenBack(terminal);
    expect(vi.getTimerCount()).toBe(0);
    expect(process.listenerCount("SIGCONT")).toBe(listeners);
  });

  test("on an exception, which is passed on", async () => {
    const machine = idleDevice();
    const { send, ended } = open(machine);
    vi.spyOn(machine, "advance").mockImplementation(() => {
      throw new Error("broken");
    });
    send("");
    await expect(ended).rejects.toThrow("broken");
    expectGivenBack(terminal);
  });

  test.skipIf(process.platform === "win32")("for the length of a Ctrl-Z", async () => {
    const { send, screen, input } = open(newDevice());
    const whole = screen();
    const kill = vi.spyOn(process, "kill").mockImplementation(() => {
      expectGivenBack(terminal);
      return true;
    });
    expect(send("\x1a")).toBe(whole);
    expect(kill).toHaveBeenCalledExactlyOnceWith(0, "SIGTSTP");
    expect(input.isRaw).toBe(true);
  });

  test.skipIf(process.platform === "win32").each(["SIGTERM", "SIGHUP"] as const)(
    "on %s, with the saves written",
    async (signal) => {
      vi.useRealTimers();
      const folder = fs.mkdtempSync(join(tmpdir(), "boggle-"));
      const [dict, saves] = [join(folder, "words.dict"), join(folder, "saves.bin")];
      fs.writeFileSync(dict, packDictionary({ language: "en", words: ["cat"] }));
      const code = `
        Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
        Object.assign(process.stdout, { isTTY: true, getColorDepth: () => 1 });
        const { runPlay } = await import("${new URL("../../dist/cli/play.js", import.meta.url)}");
        await runPlay(${JSON.stringify({ dict, saves })});`;
      const child = spawn(process.execPath, ["--input-type=module", "-e", code]);
      let written = "";
      child.stdout.on("data", (text) => (written += text));
      child.stdout.once("data", () => child.kill(signal));
      expect(await once(child, "close")).toEqual([null, signal]);
      expectModesRestored(written);
      expect(fs.readFileSync(saves).some((byte) => byte !== 0xff)).toBe(true);
      fs.rmSync(folder, { recursive: true });
    },
  );
});

describe("beside the device", () => {
  test("the words missed are listed, in whatever room the window has", () => {
    const { send, output } = open(startRound());
    expect(send("cat\rtac\r", 95_000)).not.toContain("quite");
    send("\r");
    const placeOfMissed = (columns, rows) => {
      Object.assign(output, { columns, rows }).emit("resize");
      const lines = send("").split("\n");
      const row = lines.findIndex((line) => line.includes("quite"));
      expect(lines.join("\n")).toMatch(/1 of 7 everyday words[^]*cat {2}✗tac[^]*missed \(6\)/);
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(columns);
      return { isBelow: row > 23, isFarRight: lines[row].indexOf("quite") >= 80 };
    };
    expect(placeOfMissed(80, 24)).toEqual({ isBelow: false, isFarRight: false });
    expect(placeOfMissed(80, 40)).toEqual({ isBelow: true, isFarRight: false });
    expect(placeOfMissed(130, 24)).toEqual({ isBelow: false, isFarRight: true });
  });

  test("after a long round, 80×24 still has the words missed, and a page has all", () => {
    const { send } = open(startRound());
    const screen = send("tac\r".repeat(45), 95_000) && send("\r");
    expect(screen).toMatch(/Your words …[^]*missed \(7\)[^]*quite/);
    expect(send("!").match(/✗tac/g).length).toBeGreaterThan(40);
  });

  test("+ keeps looking, with the words left by length and by cube", () => {
    const machine = startRound();
    const { send } = open(machine);
    expect(send("cat dog ", 95_000)).toContain("[+] go on");
    const screen = send("+tear ");
    expect(screen).toMatch(/3 of 7 everyday words[^]*2×4 · 2×5/);
    expect(screen.split("\n")[5].slice(0, 10)).toContain("2");
    expect(machine.status()).toMatchObject({ stage: "playing", score: 2, secondsLeft: null });
  });

  test(": lists the settings, asks before a round is lost, and ! names the rules", () => {
    const machine = startRound();
    const { send } = open(machine);
    expect(send(":")).toMatch(/> Time +< 90 seconds >[^]*The length of a round/);
    expect(send(LEFT)).toContain("This ends the round");
    expect(machine.status().stage).toBe("paused");
    expect(send("\r")).toContain("< No limit >");
    send("\x1b");
    machine.evaluate("boggle.grid(7)");
    expect(send(" /\r", 3000) && send("!")).toMatch(
      /Boggle · No. 7 · English\n.*\n0 points.*\nno time limit · own word list\nboggle --lang en --grid 7/,
    );
  });

  test("a word typed into a paused round does not end it", () => {
    const { send } = open(startRound());
    expect(send("/cat\r", 2000)).toContain("The round is paused");
  });

  test("a table sees who had what, and the words missed only once it has confirmed", () => {
    const machine = idleDevice();
    set(machine, "players", 2);
    set(machine, "counting", "lists");
    startRound(machine).advance(100_000);
    const { send, output } = open(machine);
    Object.assign(output, { rows: 40 });
    const sheet = send(" cat\rquite\r cat\r ", 4000);
    expect(sheet).toContain("Player 1 · 2 points\ncat (also player 2)  quite\nPlayer 2 · 0 points");
    expect(sheet).not.toContain("coeur");
    expect(send(" ")).toContain("coeur");
  });

  test("* lays today's grid, except in a round, and days make a streak", () => {
    const machine = idleDevice();
    const { send } = open(machine);
    for (const [day, streak] of [
      [3, "1 day"],
      [4, "2 days"],
      [6, "1 day"],
    ]) {
      vi.setSystemTime(new Date(2026, 0, day, 12));
      expect(send("")).toContain(`No. ${day}, is waiting`);
      send("*");
      send(" *");
      expect(machine.status()).toMatchObject({ screen: "playing", gridNumber: day });
      expect(send("/\r\t", 12_000)).toContain(`Streak: ${streak}.`);
    }
    expect(send("")).toMatch(/Last 3 rounds[^]*▁▁▁/);
  });

  test("* spares a paused round while the lobby is on show", () => {
    const { machine, status } = seated(1).device.begin();
    const { send } = open(machine);
    send("/", 2000);
    send(UP + LEFT + ",");
    expect(machine.status().screen).toBe("lobby");
    send("*");
    expect(machine.status()).toMatchObject({ screen: "lobby", stage: "paused", grid: status.grid });
  });

  test("the menu is not taken for the language question, though TIE looks like a code", () => {
    const machine = idleDevice();
    const { send } = open(machine);
    send("=", 2000);
    const view = machine.evaluate("boggle.view()");
    expect(view.keys).toContain("tie");
    expect(offeredLanguages(view)).toEqual([]);
  });

  test("every setting and action of the menu has its caption and its sentence", () => {
    const machine = idleDevice();
    const { send } = open(machine);
    const names = ["=", "\t"].flatMap((key) => {
      send(key, 2000);
      return machine.evaluate("boggle.view().keys").filter(Boolean);
    });
    expect(names).toEqual(expect.arrayContaining(["players", "replay", "phones"]));
    const keys = names.flatMap((name) => [`${name}.caption`, `${name}.sentence`]);
    expect(keys.filter((key) => !(key in TERMINAL))).toEqual([]);
  });

  test("Tab turns the menu's page, where the arrows pass over the gaps", () => {
    const { send } = open(idleDevice());
    send("=" + RIGHT, 2000);
    expect(send("\t", 2000)).toContain("Number:");
    expect(send(UP)).toContain("Phones:");
    expect(send(UP)).toContain("Names:");
    expect(send(LEFT)).toContain("Both languages:");
    expect(send("\t", 2000)).toContain("Players:");
  });

  test("it speaks French, even while the device sleeps", () => {
    const machine = newDevice();
    const { send } = open(machine);
    expect(send("2")).toMatch(/lance les dés[^]*\[Espace\] START/);
    startRound(machine);
    expect(send("cat\rzoo\r")).toMatch(/✗ ZOO sans chemin[^]*Score 1 · 1 mot/);
    expect(send("/\r=", 3000)).toContain("joueurs");
    machine.advance(700_000);
    expect(send("")).toContain("En veille");
  });
});
