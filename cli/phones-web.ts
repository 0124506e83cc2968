// `boggle play --web --phones`. The device runs in the browser, so the phones' bytes are relayed there.

import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { bytesOf } from "../install/storage-file.js";
import { TERMINAL } from "../fronts/shared/catalogues.js";
import { voiceOf } from "../fronts/shared/wording.js";
import type { DeviceSetup } from "../fronts/shared/device-setup.js";
import { RELAY_FILE_NAME, RELAY_PATH } from "../sim/phones/switchboard.js";
import { startServer } from "../fronts/site/server.js";
import type { PhonesPort } from "./phones.js";

const MOST_MESSAGE_BYTES = 16_384;
const PACKET = z.object({ id: z.number(), bytes: z.string().nullable() });

function relayTo(tab: WebSocket, phones: PhonesPort): void {
  phones.leadTo((packet) => tab.send(JSON.stringify(packet)));
  tab.on("close", () => phones.leadTo(null));
  tab.on("error", () => tab.terminate());
  tab.on("message", (message: Buffer) => {
    try {
      phones.toPhone(PACKET.parse(JSON.parse(message.toString())));
    } catch {
      tab.terminate();
    }
  });
}

export async function serveWebWithPhones(
  setup: DeviceSetup & { port?: number },
  phones: PhonesPort,
): Promise<void> {
  const files = [...setup.files, { name: RELAY_FILE_NAME, data: bytesOf(phones.url) }];
  const { url, server } = await startServer({ ...setup, files });
  // Any site can open a WebSocket to the loopback address.
  const ownOrigins = [url, url.replace("127.0.0.1", "localhost")].map((own) => new URL(own).origin);
  const relay = new WebSocketServer({
    server,
    path: RELAY_PATH,
    clientTracking: false,
    maxPayload: MOST_MESSAGE_BYTES,
    verifyClient: ({ origin }: { origin: string }) => ownOrigins.includes(origin),
  });
  // The latest tab takes over, as it does the saves.
  let latest: WebSocket | undefined;
  relay.on("connection", (tab) => {
    latest?.removeAllListeners("close").terminate();
    relayTo((latest = tab), phones);
  });
  console.error("Open this address in a browser, and keep it in view. Ctrl+C stops the server.");
  console.log(`${url}\nPhones: ${phones.url}`);
  console.error(voiceOf(TERMINAL).say(phones.advice));
}
