// With `boggle play --web --phones` the device runs in this page, so the command relays the phones'
// connections to it. On any other page this does nothing.

import { encode } from "uqr";
import type { Machine } from "../../sim/machine.js";
import { GAME_UNDER_WAY, settingsForPhones } from "../shared/invitation.js";
import {
  type Packet,
  RELAY_FILE_NAME,
  RELAY_PATH,
  Switchboard,
} from "../../sim/phones/switchboard.js";

interface RunningDevice {
  machine: Machine & { perform(step: string): void };
  /** Brings the device up to now first. */
  act(action: () => void): void;
}

const QUIET_MODULES = 4;

function qrCode(url: string): HTMLCanvasElement {
  const { size, data } = encode(url, { border: QUIET_MODULES });
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), size), 0, 0);
  canvas.style.cssText = "display:block;width:12rem;margin:auto;image-rendering:pixelated";
  return canvas;
}

/** Gives the place for a notice. */
function showInvitation(url: string): HTMLElement {
  const panel = Object.assign(document.createElement("details"), { id: "phones", open: true });
  const [title, notice] = [document.createElement("summary"), document.createElement("p")];
  title.textContent = `Phones: ${url}`;
  panel.style.cssText =
    "position:fixed;right:.5rem;bottom:.5rem;max-width:17rem;padding:.5rem;" +
    "border-radius:.5rem;background:#fff;color:#000";
  notice.style.margin = "0";
  panel.append(title, qrCode(url), notice);
  document.body.append(panel);
  return notice;
}

export function connectPhones(device: RunningDevice): void {
  const { machine } = device;
  const url = machine.storage.read(RELAY_FILE_NAME);
  if (!url) return;
  const notice = showInvitation(url);
  device.act(() => {
    const settings = settingsForPhones(machine.status());
    if (!settings) notice.textContent = GAME_UNDER_WAY;
    for (const [name, value] of settings ?? []) machine.perform(`set ${name} ${value}`);
  });
  const relay = new WebSocket(`ws://${location.host}${RELAY_PATH}`);
  const switchboard = new Switchboard(machine, (packet) => relay.send(JSON.stringify(packet)));
  relay.onmessage = ({ data }: MessageEvent<string>) =>
    device.act(() => switchboard.receive(JSON.parse(data) as Packet));
  relay.onclose = () => {
    notice.textContent = "Phones no longer reach this page. Reload it to bring them back.";
  };
}
