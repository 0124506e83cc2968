// `--phones`: a port on this computer that leads to the simulated handheld's notepad, and only there.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, isIPv4, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { NO_NETWORK, type Packet } from "../sim/phones/switchboard.js";

const LOOPBACK = "127.0.0.1";
const EVERY_ADDRESS = "0.0.0.0";
const PORT_LIMIT = 2 ** 16;

/** Well past the firmware's own limits, which act first while the device runs. */
const MOST_CONNECTIONS = 64;
const MOST_BYTES = 65_536;
const LONGEST_CONNECTION_MS = 60_000;

const SECRET_BYTES = 8;
const NOT_INVITED =
  "HTTP/1.0 403 Forbidden\r\nContent-Type: text/plain\r\n\r\n" +
  "Use the whole address that boggle printed, or its QR code.\n";

export interface PhonesAddress {
  host: string;
  port: number;
}

export function parsePhonesAddress(text: string): PhonesAddress {
  const [, named = LOOPBACK, port] = /^(?:(.*):)?(\d+)$/.exec(text) ?? [];
  const host = named === "localhost" ? LOOPBACK : named;
  if (isIPv4(host) && Number(port) < PORT_LIMIT) return { host, port: Number(port) };
  throw new Error(
    `--phones takes a port, or an IPv4 address and a port, such as 8045 or 192.168.1.20:8045, not "${text}".`,
  );
}

function ownAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function explain({ host, port }: PhonesAddress, code?: string): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Give --phones another.`;
  if (code !== "EADDRNOTAVAIL") return `--phones cannot open port ${port} (${code}). Try another.`;
  return `${host} is not this computer's. Its addresses are ${[LOOPBACK, ...ownAddresses()].join(", ")}.`;
}

export class PhonesPort {
  url = "";
  /** In the page's address, which a browser repeats as the referrer of each of its requests. */
  private readonly secret = randomBytes(SECRET_BYTES).toString("hex");
  private readonly sockets = new Map<number, Socket>();
  private readonly server = createServer((socket) => this.accept(socket));
  private toDevice: ((packet: Packet) => void) | null = null;
  private lastId = 0;

  /** The key of what a user who hopes to use a real phone needs to know. */
  get advice(): "phonesHere" | "phonesOnNetwork" {
    return this.url.startsWith("http://127.") ? "phonesHere" : "phonesOnNetwork";
  }

  async listen(address: PhonesAddress): Promise<void> {
    this.server.maxConnections = MOST_CONNECTIONS;
    try {
      await once(this.server.listen(address), "listening");
    } catch (cause) {
      throw new Error(explain(address, (cause as NodeJS.ErrnoException).code), { cause });
    }
    const host = address.host === EVERY_ADDRESS ? (ownAddresses()[0] ?? LOOPBACK) : address.host;
    this.url = `http://${host}:${(this.server.address() as AddressInfo).port}/?${this.secret}`;
  }

  /** Null while no device runs. Connections to an earlier one are closed. */
  leadTo(toDevice: ((packet: Packet) => void) | null): void {
    for (const socket of this.sockets.values()) socket.destroy();
    this.sockets.clear();
    this.toDevice = toDevice;
  }

  readonly toPhone = ({ id, bytes }: Packet): void => {
    if (bytes === null) this.sockets.get(id)?.end();
    else this.sockets.get(id)?.write(bytes, "latin1");
  };

  close(): void {
    this.leadTo(null);
    this.server.close();
  }

  private accept(socket: Socket): void {
    const timer = setTimeout(() => socket.destroy(), LONGEST_CONNECTION_MS);
    let head = "";
    const awaitSecret = (bytes: string): void => {
      head += bytes;
      if (head.includes(this.secret)) this.putThrough(socket.off("data", awaitSecret), head);
      else if (head.includes("\r\n\r\n")) socket.off("data", awaitSecret).end(NOT_INVITED);
    };
    socket.setNoDelay().setEncoding("latin1");
    socket.on("data", () => socket.bytesRead > MOST_BYTES && socket.destroy());
    socket.on("data", awaitSecret);
    // A phone that drops out is no failure, and "close" follows.
    socket.on("error", () => {});
    socket.on("close", () => clearTimeout(timer));
    // One that has sent nothing yet must not keep the command from ending.
    timer.unref();
    socket.unref();
  }

  private putThrough(socket: Socket, head: string): void {
    if (!this.toDevice) return void socket.end(NO_NETWORK);
    const id = ++this.lastId;
    const pass = (bytes: string | null): void => {
      if (this.sockets.has(id)) this.toDevice?.({ id, bytes });
    };
    this.sockets.set(id, socket);
    socket.on("data", pass);
    socket.on("close", () => {
      pass(null);
      this.sockets.delete(id);
    });
    pass(head);
  }
}
