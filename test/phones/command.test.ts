// `boggle play --phones`, on the loopback address.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { parsePhonesAddress } from "../../cli/phones.js";
import { invitePhones } from "../../fronts/shared/invitation.js";
import { move } from "../../sim/player.js";
import { Device } from "../support/device.js";
import { BOGGLE } from "../web/browser.js";
import { eventually, Handset, newProfile } from "./browsers.js";

async function serve() {
  const child = spawn(process.execPath, [BOGGLE, "play", "--web", "--port", "0", "--phones", "0"]);
  onTestFinished(() => void child.kill());
  const lines = [];
  for await (const line of createInterface(child.stdout)) if (lines.push(line) === 2) break;
  expect(lines[1]).toMatch(/^Phones: http:\/\/127\.0\.0\.1:\d+\/\?[0-9a-f]{16}$/);
  return { web: lines[0], phones: lines[1].split(" ")[1] };
}

test("the address is loopback unless one is named", () => {
  expect(parsePhonesAddress("8045")).toEqual({ host: "127.0.0.1", port: 8045 });
  expect(parsePhonesAddress("127.0.0.2:0")).toEqual({ host: "127.0.0.2", port: 0 });
});

test.each(["", "x", "70000", ":80", "laptop:80", "127.0.0.1"])("--phones %j is refused", (text) => {
  expect(() => parsePhonesAddress(text)).toThrow(/--phones takes a port/);
});

test("a script takes no phones", () => {
  const { stderr } = spawnSync(process.execPath, [BOGGLE, "--phones", "0", "--script", "-"]);
  expect(String(stderr)).toMatch(/Leave out --phones/);
});

test("it makes a table of a lone player, but ends no game", () => {
  const invite = ({ machine, status }) =>
    invitePhones(status, (...change) => move(machine, "set", ...change));
  const settingsOf = ({ machine }) => machine.evaluate("boggle.details().settings");
  const alone = new Device();
  expect(invite(alone)).toBe(true);
  expect(settingsOf(alone)).toMatchObject({ players: 4, phones: "on" });
  for (const players of [1, 2]) {
    const busy = new Device().choose({ players }).begin().restart();
    expect(invite(busy)).toBe(false);
    expect(settingsOf(busy)).toMatchObject({ players, phones: "off" });
    expect(busy.status.stage).toBe("paused");
  }
});

test("with --web, only its own page may stand in for the handheld", async () => {
  const { web, phones } = await serve();
  expect((await fetch(phones)).status).toBe(503);
  const relay = new WebSocket(`${web.replace("http", "ws")}phones`, {
    origin: new URL(phones).origin,
  });
  expect(String(await once(relay, "error"))).toMatch(/401/);
});

test("only a phone that has the printed address is let in", async () => {
  const { phones } = await serve();
  for (const path of ["/", "/?0123456789abcdef", `/join/${"a".repeat(16)}/0/41`]) {
    const answer = await fetch(new URL(path, phones), { method: path[1] === "j" ? "POST" : "GET" });
    expect([answer.status, await answer.text()]).toEqual([
      403,
      expect.stringMatching(/whole address/),
    ]);
  }
});

test("with --web, a phone joins the handheld in the browser, and gets nothing else", async (context) => {
  const { web, phones } = await serve();
  const page = await (await newProfile(context)).newPage();
  await page.goto(web);
  await page.waitForSelector("#phones canvas");
  await eventually(async () => (await fetch(phones)).status).toBe(200);
  for (const name of ["device.json", "page.js", "en.dict", "phones"]) {
    expect((await fetch(new URL(name, phones), { referrer: phones })).status).toBe(404);
  }
  const handset = await (await Handset.open(context, phones)).sit(2, "South");
  expect(await handset.text("who")).toBe("South");

  await page.click("#open-settings");
  await page.click("#setting-phones");
  await eventually(async () => (await fetch(phones)).status).toBe(503);
  await page.reload();
  await page.click("#open-settings");
  expect(await page.isChecked("#setting-phones")).toBe(false);
});
