// What the server refuses, and that the game goes on meanwhile.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Code, Line } from "../../firmware/core/notepad-protocol.js";
import { canExtend } from "../../firmware/core/grid.js";
import { Phone } from "../../sim/phones/phone.js";
import { GRID } from "../support/device.js";
import { pageIn, seated, toBuzzer } from "./table.js";

function inRound(count = 2, options = {}) {
  const { device, phones } = seated(count, {}, options);
  device.begin();
  return { device, phones, phone: phones[0] };
}

/** Every path of so many cubes. */
function paths(length, start = []) {
  if (start.length === length) return [start.map((cell) => cell.toString(16)).join("")];
  const next = [...Array(16).keys()].filter((cell) => canExtend(start, cell));
  return next.flatMap((cell) => paths(length, [...start, cell]));
}

describe("the page", () => {
  test("arrives whole, and is small", () => {
    const { phone } = inRound();
    const { text, body } = phone.finish(phone.begin("GET", "/"));
    expect(text).toContain(`Content-Length: ${body.length}\r\n`);
    expect(pageIn({ body })).toMatch(/^<!doctype html>.*<\/html> $/s);
    expect(body.length).toBeLessThan(12_000);
  });

  test("is where a phone's search for a portal leads", () => {
    const { phone } = inRound();
    const probe = phone.finish(phone.open("GET /generate_204 HTTP/1.1\r\nHost: a.test\r\n\r\n"));
    expect(probe.text).toMatch(/^HTTP\/1.0 302 .*\r\nLocation: http:\/\/192.0.2.1\/\r\n/);
  });

  test.each(["/en.dict", "/kernel", "/../board.json", "/write"])("%s is not served", (path) => {
    const { phone } = inRound();
    expect(phone.finish(phone.begin("GET", path)).code).toBe(Code.NotFound);
  });
});

describe("DNS", () => {
  const question = (type) => `\x01a\x04test\0\0${type}\0\x01`;
  const query = (type) => `\xab\xcd\x01\0\0\x01\0\0\0\0\0\0${question(type)}`;

  function lookUp(bytes) {
    const { device, phone } = inRound();
    let answer = null;
    phone.station.sendDatagram(53, bytes, (given) => (answer = given));
    device.wait(0.1);
    return answer;
  }

  test("gives the handheld's address for any name", () => {
    expect(lookUp(query("\x01"))).toBe(
      `\xab\xcd\x85\x80\0\x01\0\x01\0\0\0\0${question("\x01")}` +
        "\xc0\x0c\0\x01\0\x01\0\0\0\x05\0\x04\xc0\0\x02\x01",
    );
  });

  test("has no IPv6 address", () => {
    expect(lookUp(query("\x1c"))).toBe(`\xab\xcd\x85\x80\0\x01\0\0\0\0\0\0${question("\x1c")}`);
  });

  test.each([3, 12, 16, 21])("ignores a query cut off at %i bytes", (length) => {
    expect(lookUp(query("\x01").slice(0, length))).toBeNull();
  });
});

describe("a bad request", () => {
  test.each([
    ["a jump", "013"],
    ["a wrap round the edge", "234"],
    ["a cube used twice", "010"],
    ["two letters", "01"],
    ["no path", ""],
    ["no digit", "01z"],
  ])("with %s adds no word, even a good one beside it", (_, path) => {
    const { phone } = inRound();
    expect(phone.post("write", GRID, "0123", path).code).toBe(Code.Malformed);
    expect(phone.state()[Line.OwnList]).toBe("");
  });

  test("takes a step to a cube beside, and to no other", () => {
    const { phone, device } = inRound();
    const steps = [...Array(256).keys()].map((both) => [both >> 4, both & 15]);
    for (const [from, to] of steps) {
      const third = [...Array(16).keys()].find((cell) => canExtend([from, to], cell));
      const path = [from, to, third].map((cell) => cell.toString(16)).join("");
      const isTaken = phone.post("strike", GRID, path).code === Code.Ok;
      expect([path, isTaken]).toEqual([path, canExtend([from], to)]);
      device.wait(0.2);
    }
  });

  test("for another grid, or with thirteen words, is refused", () => {
    const { phone } = inRound();
    expect(phone.post("write", "silentxxxxxxxxxx", "012").code).toBe(Code.Conflict);
    expect(phone.post("write", GRID, ...paths(3).slice(0, 13)).code).toBe(Code.Malformed);
  });

  test.each(["", "4e,6f", "<b>", "61".repeat(25)])("cannot give the name %j", (name) => {
    const { device } = seated(1);
    expect(new Phone(device.machine, 1).post("join", 1, name).code).toBe(Code.Malformed);
  });

  test("that is too long or no HTTP is refused at once, and a slow one in three seconds", () => {
    const { device, phone } = inRound();
    const long = phone.open(`GET / HTTP/1.1\r\nX: ${"x".repeat(1_000_000)}`);
    const tls = phone.open("\x16\x03\x01\x02\0");
    const [slow, silent] = [phone.open("GET / HT"), phone.open("")];
    device.wait(0.1);
    expect([long.code, tls.code, slow.code]).toEqual([Code.TooLong, Code.Malformed, 0]);
    device.wait(3.4);
    expect([slow.code, silent.isClosed]).toEqual([Code.TooSlow, true]);
    expect(device.machine.air.socketCount).toBe(2);
  });

  test("a phone that stops reading is dropped", () => {
    const { device, phone } = inRound();
    const call = Object.assign(phone.begin("GET", "/"), { isStalled: true });
    expect([device.wait(9) && call.isClosed, device.wait(2) && call.isClosed]).toEqual([
      false,
      true,
    ]);
  });

  test("idle connections cannot keep the sockets for a second", () => {
    const { device, phones } = inRound();
    for (let nth = 0; nth < 10; nth++) phones[1].open("");
    expect(device.wait(0.1).machine.air.socketCount).toBe(10);
    device.wait(0.8);
    expect(phones[0].send("write", GRID, ["chat"]).code).toBe(Code.Ok);
  });

  test("a phone that asks too often is refused, and no other", () => {
    const { device, phones } = inRound();
    const codes = Array.from({ length: 40 }, () => phones[1].send("write", GRID, ["hat"]).code);
    expect([codes[0], codes[39]]).toEqual([Code.Ok, Code.TooOften]);
    expect(phones[0].send("write", GRID, ["chat"]).code).toBe(Code.Ok);
    device.wait(1);
    expect(phones[1].send("write", GRID, ["hat"]).code).toBe(Code.Ok);
  });

  test("one full list leaves room for the others", () => {
    const { device, phones } = inRound(4);
    const all = paths(4);
    let code = Code.Ok;
    while (code === Code.Ok) code = phones[0].post("write", GRID, ...all.splice(0, 12)).code;
    expect(code).toBe(Code.ListFull);
    expect(phones[0].state()[Line.OwnList].length).toBeLessThan(620);
    expect(phones[3].send("write", GRID, ["silent"]).code).toBe(Code.Ok);
    expect(device.screen).toBe("playing");
  });
});

test("no bytes crash the handheld, touch another's list, or move the buzzer", () => {
  const { device, phones } = inRound();
  const endsAtMs = device.machine.nowMs + 1000 * device.status.secondsLeft;
  phones[0].send("write", GRID, ["silent"]);
  const bytes = fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)) });
  const field = fc.oneof(bytes, fc.constantFrom(GRID, phones[1].key, "0123", "0", "-1", "", ","));
  const request = fc
    .tuple(
      fc.constantFrom("GET", "POST"),
      fc.constantFrom("state", "join", "write", "last", "strike", "lost", ""),
      fc.array(field, { maxLength: 5 }),
      fc.constantFrom(" HTTP/1.1\r\n\r\n", "\r\n\r\n", " \r\nHost: \r\n\r\n", ""),
    )
    .map(([method, verb, fields, end]) => `${method} /${[verb, ...fields].join("/")}${end}`);
  for (const text of fc.sample(fc.oneof(bytes, request, request), { seed: 16, numRuns: 400 })) {
    const call = phones[1].open(text);
    phones[1].station.sendDatagram(53, text, () => {});
    device.wait(0.2);
    call.line?.close();
  }
  expect(phones[0].state()[Line.OwnList]).toBe(",silent,");
  expect(toBuzzer(device).screen).toBe("gathering");
  expect(Math.abs(device.machine.nowMs - endsAtMs)).toBeLessThan(1500);
});
