// `boggle check` against the simulator's console, with the built firmware.

import { describe, expect, it } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { BoardConsole } from "../../install/board-console.js";
import { checkBoard } from "../../install/check/check.js";
import { readFirmware } from "../../install/firmware.js";
import { portNamed } from "../../install/port.js";
import { storageFiles } from "../../install/storage.js";
import { serveConsole, UNPLUG } from "../support/console-server.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { ENGLISH, gameOf, SECOND, startRound } from "../support/moves.js";

/** With a round under way, in the owner's saves. */
function ownersBoard(options = {}, firmware = readFirmware()) {
  const files = storageFiles({
    dictionaries: { en: ENGLISH.data },
    wiring: DEFAULT_WIRING,
    firmware,
  });
  const board = Object.assign(new SimulatorConsole(files, options), { msALine: 150 });
  startRound(board.machine, ["plate"]);
  board.powerCycle();
  return board;
}

async function check(device, cable = {}, allowsAnyVersion = false) {
  const server = await serveConsole(device, cable);
  const board = await BoardConsole.open(portNamed(server.url), { pauseMs: 0 });
  const findings = await checkBoard(board, { allowsAnyVersion, onFinding() {}, onMessage() {} });
  board.close();
  await server.close();
  const detailsOf = (wanted) =>
    Object.fromEntries(
      findings
        .filter(({ outcome }) => outcome === wanted)
        .map(({ name, detail }) => [name, detail]),
    );
  return {
    ok: detailsOf("ok"),
    notes: detailsOf("note"),
    failed: detailsOf("failed"),
    lines: server.traffic.lines,
  };
}

it("passes a sound board, and leaves its saves and its game as they were", async () => {
  const board = ownersBoard();
  const [saves, game] = [Buffer.from(board.machine.flash.bytes), gameOf(board.machine)];
  const { ok, failed } = await check(board);
  expect(failed).toEqual({});
  expect(Object.keys(ok).join()).toBe(
    "Espruino,memory,radios,files,game,solver,sensor,battery,solo round,flash,restart,table round,peak memory,board,saves",
  );
  expect(saves.equals(board.machine.flash.bytes)).toBe(true);
  expect([gameOf(board.machine), board.machine.errors]).toEqual([game, []]);
});

it("fails a board that panics during a restart, though it comes back", async () => {
  const board = ownersBoard();
  board.machine.on("boot", () => {
    board.onOutput("Guru Meditation Error: Core  0 pan");
    board.onOutput("ic'ed (Interrupt wdt timeout on CPU0)\r\n");
  });
  expect((await check(board)).failed).toEqual({
    chip: "It reset itself during the check: Guru Meditation Error: Core  0 panic'ed (Interrupt wdt timeout on CPU0)",
  });
});

it.each(["wrong answer", "reset"])(
  "passes with a note where machine code ends in a %s",
  async (nativeFault) => {
    const { notes, failed } = await check(ownersBoard({ nativeFault }));
    expect(failed).toEqual({});
    expect(notes.solver).toContain("interpreted");
  },
);

it("gives the owner's game back wherever it is cut off, and passes when run again", async () => {
  const { lines } = await check(ownersBoard());
  const first = lines.findIndex((line) => line.includes("trial()"));
  for (let cutAt = first; cutAt < lines.length; cutAt += 17) {
    const board = ownersBoard();
    const [saves, game] = [Buffer.from(board.machine.flash.bytes), gameOf(board.machine)];
    const { failed } = await check(board, {
      toDevice: (line, index) => (index === cutAt ? UNPLUG : line),
    });
    expect(Object.values(failed).join()).toContain("disconnected");
    if (cutAt % 2) expect((await check(board)).failed).toEqual({});
    else board.machine.advance(32 * SECOND);
    expect(saves.equals(board.machine.flash.bytes)).toBe(true);
    expect(gameOf(board.machine)).toEqual(game);
  }
});

it("reports a missing sensor and goes on, whatever the real keys do", async () => {
  const board = ownersBoard({ accelerometer: null });
  let isInTrial = false;
  const toDevice = (line, index) => {
    isInTrial = (isInTrial || line.includes("trial().press")) && !line.includes("E.reboot");
    board.machine.setKey("back", isInTrial && index % 3 > 0);
    return line;
  };
  const { notes, failed } = await check(board, { toDevice });
  expect([Object.keys(notes), failed]).toEqual([["sensor", "display"], {}]);
});

describe("it fails", () => {
  const withCode = (name, code) =>
    readFirmware().map((file) =>
      file.name === name ? { name, data: Buffer.concat([Buffer.from(code), file.data]) } : file,
    );

  it.each([
    ["led", "cyd", /touch chip answers.*--board cyd/],
    ["cyd", "led", /no touch chip answers.*--board led/],
  ])(
    "the %s firmware on the %s board, and says which to choose",
    async (built, boardName, advice) => {
      const dictionaries = { en: ENGLISH.data };
      const files = storageFiles({ dictionaries, wiring: DEFAULT_WIRING, boardName: built });
      const board = Object.assign(new SimulatorConsole(files, { boardName }), { msALine: 150 });
      expect((await check(board)).failed.board).toMatch(advice);
    },
  );

  it.each(["2v27", "2v30"])("Espruino %s, unless any is allowed", async (version) => {
    const board = ownersBoard();
    board.identity.version = version;
    expect(Object.keys((await check(board)).failed)).toEqual(["Espruino"]);
    expect((await check(board, {}, true)).failed).toEqual({});
  });

  it.each([
    ["memory", () => ownersBoard({ jsVars: 3000 }), /too few JsVars/],
    [
      "radios",
      () => ownersBoard({}, withCode("kernel", 'require("TelnetServer").setOptions({mode:"on"});')),
      /telnet is open/,
    ],
    [
      "flash",
      () => ownersBoard({}, withCode("kernel", 'require("Flash").erasePage=function(){};')),
      /should be "BGJ"/,
    ],
    [
      "peak memory",
      () => ownersBoard({}, withCode("kernel", "process.memory=()=>({usage:4001,total:5872});")),
      /4001/,
    ],
    ["game", () => new SimulatorConsole(), /not running/],
  ])("%s", async (name, makeBoard, reason) => {
    expect((await check(makeBoard())).failed[name]).toMatch(reason);
  });

  it("a damaged file", async () => {
    const board = ownersBoard();
    board.storage[board.storage.indexOf("records.screen") + 40] ^= 1;
    expect((await check(board)).failed).toEqual({
      files: expect.stringContaining("records.screen"),
    });
  });

  it("a board that scores otherwise than the desktop", async () => {
    const lie =
      "var truth=boggle.status;boggle.status=()=>{var s=truth();s.score++;s.points[0]++;return s};";
    const firmware = readFirmware().map((file) =>
      file.name === "kernel"
        ? { name: file.name, data: Buffer.concat([file.data, Buffer.from(`;${lie}`)]) }
        : file,
    );
    expect(Object.keys((await check(ownersBoard({}, firmware))).failed)).toEqual([
      "solo round",
      "table round",
    ]);
  });
});
