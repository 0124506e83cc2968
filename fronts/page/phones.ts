// With `boggle play --web --phones` the device runs in this page, so the command relays the phones'
// connections to it. On any other page this does nothing.

import { encode } from "uqr";
import {
  type Packet,
  RELAY_FILE_NAME,
  RELAY_PATH,
  Switchboard,
} from "../../sim/phones/switchboard.js";
import { element, setText } from "../shared/dom.js";
import { invitePhones } from "../shared/invitation.js";
import type { Session } from "./session.js";
import { say } from "./voice.js";

const QUIET_MODULES = 4;

function qrCode(url: string): HTMLCanvasElement {
  const { size, data } = encode(url, { border: QUIET_MODULES });
  const canvas = element("canvas", { width: size, height: size });
  const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
  canvas.style.cssText = "display:block;width:12rem;margin:auto;image-rendering:pixelated";
  return canvas;
}

export function connectPhones(session: Session): void {
  const { machine } = session;
  const url = machine.storage.read(RELAY_FILE_NAME);
  if (!url) return;
  const [title, notice] = [element("summary", {}), element("p", {})];
  const panel = element("details", { id: "phones", open: true }, title, qrCode(url), notice);
  panel.style.cssText =
    "position:fixed;right:.5rem;bottom:.5rem;max-width:17rem;padding:.5rem;" +
    "border-radius:.5rem;background:#fff;color:#000";
  notice.style.margin = "0";
  document.body.append(panel);
  session.watch(() => setText(title, say("phonesAt", { url })));
  session.act(() => {
    const isOpen = invitePhones(machine.status(), (...change) => machine.move("set", ...change));
    if (!isOpen) setText(notice, say("gameUnderWay"));
  });
  const relay = new WebSocket(`ws://${location.host}${RELAY_PATH}`);
  const switchboard = new Switchboard(machine, (packet) => relay.send(JSON.stringify(packet)));
  relay.onmessage = ({ data }: MessageEvent<string>) =>
    session.act(() => switchboard.receive(JSON.parse(data) as Packet));
  relay.onclose = () => setText(notice, say("phonesLost"));
}
