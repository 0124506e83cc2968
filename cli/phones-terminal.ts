// `boggle play --phones` in a terminal. Where a handheld would show its password, this shows a QR code.

import { renderUnicodeCompact } from "uqr";
import type { Machine } from "../sim/machine.js";
import { GAME_UNDER_WAY, settingsForPhones } from "../fronts/shared/invitation.js";
import { Switchboard } from "../sim/phones/switchboard.js";
import { set } from "../sim/player.js";
import { playInTerminal } from "../fronts/terminal/front.js";
import type { PhonesPort } from "./phones.js";

/** The blocks are the code's light modules, whatever the terminal's own colours. */
const WHITE_ON_BLACK = "\x1b[97;40m";
const PLAIN = "\x1b[0m";
const QUIET_MODULES = 3;

/** Gives the lines to show in place of the handheld: from when the lobby opens until a key is typed. */
function invitation(machine: Machine, phones: PhonesPort): () => string[] | null {
  const code = renderUnicodeCompact(phones.url, { border: QUIET_MODULES }).split("\n");
  let isPutAway = false;
  let wasShown = false;
  process.stdin.on("data", () => (isPutAway ||= wasShown));
  return () => {
    const status = machine.status();
    if (status.screen !== "lobby") isPutAway = false;
    wasShown = status.screen === "lobby" && !isPutAway;
    if (!wasShown) return null;
    return [
      `Phones: ${phones.url}`,
      phones.advice,
      ...code.map((line) => WHITE_ON_BLACK + line + PLAIN),
      `Seats taken: ${status.phones?.seated.length} of ${status.players}. The others play on paper.`,
      "Space goes on. An arrow key shows the handheld, whose menu sets the players.",
    ].slice(0, process.stdout.rows);
  };
}

export async function playInTerminalWithPhones(
  machine: Machine,
  phones: PhonesPort,
): Promise<void> {
  const switchboard = new Switchboard(machine, phones.toPhone);
  const settings = settingsForPhones(machine.status());
  for (const [name, value] of settings ?? []) set(machine, name, value);
  phones.leadTo((packet) => switchboard.receive(packet));
  console.log(`Phones: ${phones.url}`);
  if (!settings) console.error(GAME_UNDER_WAY);
  await playInTerminal(machine, undefined, invitation(machine, phones));
  phones.close();
}
