// With `boggle play --web --phones` the device runs in this page, so the command relays the phones'
// connections to it. On any other page this does nothing.

import { encode } from "uqr";
import {
  type Packet,
  RELAY_FILE_NAME,
  RELAY_PATH,
  Switchboard,
} from "../../sim/phones/switchboard.js";
import { byId, element, setText } from "../shared/dom.js";
import { invitePhones } from "../shared/invitation.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { say } from "./voice.js";

const QUIET_MODULES = 4;

function qrCode(url: string): HTMLCanvasElement {
  const { size, data } = encode(url, { border: QUIET_MODULES });
  const canvas = element("canvas", { width: size, height: size });
  const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
  return canvas;
}

export function connectPhones(session: Session): void {
  const { machine } = session;
  const url = machine.storage.read(RELAY_FILE_NAME);
  if (!url) return;
  const [title, notice] = [element("summary", {}), element("p", {})];
  const panel = element("details", { id: "phones", open: true }, title, qrCode(url), notice);
  let warning: "gameUnderWay" | "phonesLost" | null = null;
  byId("round").prepend(panel);
  // Once for each start of the command, so that a reload leaves PHONES as the players set it.
  const invited = new Memory("invited", "", (stored) => typeof stored === "string");
  session.watch(({ stage }) => {
    setText(title, say("phonesAt", { url }));
    setText(notice, warning ? say(warning) : "");
    if (stage === "playing") panel.open = false;
  });
  session.act(() => {
    if (invited.value === url) return;
    if (invitePhones(machine.status(), (...change) => machine.move("set", ...change)))
      invited.value = url;
    else warning = "gameUnderWay";
  });
  const relay = new WebSocket(`ws://${location.host}${RELAY_PATH}`);
  const switchboard = new Switchboard(machine, (packet) => relay.send(JSON.stringify(packet)));
  relay.onmessage = ({ data }: MessageEvent<string>) =>
    session.act(() => switchboard.receive(JSON.parse(data) as Packet));
  relay.onclose = () => session.act(() => (warning = "phonesLost"));
}
