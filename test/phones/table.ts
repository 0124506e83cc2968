// A table with phones that have no browser.

import { gunzipSync } from "node:zlib";
import { Line } from "../../firmware/core/notepad-protocol.js";
import { Verdict } from "../../firmware/game/terms.js";
import { Phone } from "../../sim/phones/phone.js";
import { Device, GRID } from "../support/device.js";

const MARKS = {
  [Verdict.Accepted]: "+",
  [Verdict.Shared]: "=",
  [Verdict.Repeated]: "*",
  [Verdict.TooShort]: "<",
  [Verdict.Unknown]: "?",
};
const NAMES = ["North", "East", "South", "West", "Five", "Six", "Seven", "Eight"];

export const pageIn = ({ body }) => String(gunzipSync(Buffer.from(body, "latin1")));

export function lobby(settings = {}, options = {}) {
  return new Device(options).choose({ players: 2, ...settings, phones: "on" });
}

/** The first `count` seats are taken. */
export function seated(count, settings = {}, options = {}) {
  const device = lobby({ players: Math.max(2, count), ...settings }, options);
  const phones = NAMES.slice(0, count).map((name, player) => {
    const phone = new Phone(device.machine, player);
    phone.sit(player, name);
    return phone;
  });
  return { device, phones };
}

/** To the moment just after the buzzer. */
export function toBuzzer(device) {
  return device.wait(device.status.secondsLeft + 0.3);
}

/** To the scores, unconfirmed, and until the phones can have them. */
export function playRound(device, phones, lists) {
  device.begin();
  phones.forEach((phone, player) => phone.send("write", GRID, lists[player]));
  toBuzzer(device);
  for (const phone of phones) phone.send("last", GRID, []);
  return device.wait(2);
}

/** Each player's words with their marks, as a phone is told them: "+chat =hat ?tan". */
export function reportTo(phone) {
  const lines = phone.state();
  const words = lines[Line.Lists].split(",").filter(Boolean);
  return lines[Line.Verdicts]
    .split(",")
    .map((digits) => [...digits].map((digit) => MARKS[digit] + words.shift()).join(" "));
}
