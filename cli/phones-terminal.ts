// `boggle play --phones` in a terminal. Where a handheld would show its password, this shows a QR code.

import { renderUnicodeCompact } from "uqr";
import type { Machine } from "../sim/machine.js";
import { TERMINAL } from "../fronts/shared/catalogues.js";
import { showsLobby } from "../fronts/shared/game.js";
import { voiceOf } from "../fronts/shared/wording.js";
import type { Cover } from "../fronts/terminal/session.js";
import { invitePhones } from "../fronts/shared/invitation.js";
import { Switchboard } from "../sim/phones/switchboard.js";
import { move } from "../sim/player.js";
import { playInTerminal } from "../fronts/terminal/front.js";
import type { PhonesPort } from "./phones.js";

/** The blocks are the code's light modules, whatever the terminal's own colours. */
const WHITE_ON_BLACK = "\x1b[97;40m";
const PLAIN = "\x1b[0m";
const QUIET_MODULES = 3;

/** It shows from when the lobby opens until a key is typed. */
function invitation(phones: PhonesPort): Cover {
  const code = renderUnicodeCompact(phones.url, { border: QUIET_MODULES }).split("\n");
  let isPutAway = false;
  let wasShown = false;
  process.stdin.on("data", () => (isPutAway ||= wasShown));
  return (game, { say }) => {
    if (!showsLobby(game)) isPutAway = false;
    wasShown = showsLobby(game) && !isPutAway;
    if (!wasShown) return null;
    return [
      say("phonesAt", { url: phones.url }),
      say(phones.advice),
      ...code.map((line) => WHITE_ON_BLACK + line + PLAIN),
      say("seatsTaken", { count: game.phones?.seated.length, total: game.players }),
      say("leaveInvitation"),
    ].slice(0, process.stdout.rows);
  };
}

export async function playInTerminalWithPhones(
  machine: Machine,
  phones: PhonesPort,
): Promise<void> {
  const switchboard = new Switchboard(machine, phones.toPhone);
  const isOpen = invitePhones(machine.status(), (...change) => move(machine, "set", ...change));
  phones.leadTo((packet) => switchboard.receive(packet));
  console.log(`Phones: ${phones.url}`);
  if (!isOpen) console.error(voiceOf(TERMINAL).say("gameUnderWay"));
  await playInTerminal(machine, undefined, invitation(phones));
  phones.close();
}
