// As much of Espruino's `net` and `dgram` as the firmware uses, over the calls of sockets.ts.
// sim/replay/socket-shim.js is the same for the real interpreter.

import type { Natives } from "./peripherals.js";
import type { SocketEvent } from "./sockets.js";

type Listener = (...values: unknown[]) => void;

/** Where a datagram seems to come from. Its port tells the senders apart. */
const SENDER_ADDRESS = "192.0.2.2";

export function socketModules(
  natives: Natives,
  onAccepted: (socket: object, id: number) => void,
  afterStation: (details: { mac?: string }) => void,
): { net: object; dgram: object; onWifi: Listener; tell: (event: SocketEvent) => void } {
  const call = natives as Record<"listen" | "write" | "end", (...values: unknown[]) => number>;
  const open = new Map<number, Socket>();

  class Socket {
    readonly listeners: Partial<Record<SocketEvent["event"], Listener>> = {};

    constructor(private id = 0) {
      if (id) open.set(id, this);
    }

    on(event: SocketEvent["event"], listener: Listener): void {
      this.listeners[event] = listener;
    }

    listen(port: number, isDatagram = false): void {
      this.id = call.listen(port, isDatagram);
      open.set(this.id, this);
    }

    bind(port: number): void {
      this.listen(port, true);
    }

    write(bytes: string): void {
      call.write(this.id, bytes);
    }

    send(bytes: string, port: number): void {
      call.write(port, bytes);
    }

    end(): void {
      call.end(this.id);
    }

    close(): void {
      open.delete(this.id);
      this.end();
    }
  }

  const wifi = new Socket();

  function tell({ id, event, from = 0, data }: SocketEvent): void {
    if (!id) {
      const details = { mac: data };
      wifi.listeners[event]?.(details);
      return afterStation(details);
    }
    if (event === "connect") {
      const accepted = new Socket(id);
      onAccepted(accepted, id);
      return open.get(from)?.listeners.connect?.(accepted);
    }
    const socket = open.get(id);
    if (event === "close") open.delete(id);
    socket?.listeners[event]?.call(socket, data, { address: SENDER_ADDRESS, port: from });
  }

  function createServer(onConnection: Listener): Socket {
    const server = new Socket();
    server.on("connect", onConnection);
    return server;
  }

  const onWifi = wifi.on.bind(wifi) as Listener;
  return { net: { createServer }, dgram: { createSocket: () => new Socket() }, onWifi, tell };
}
