// A phone without a browser, in virtual time: it makes the page's requests, for tests and benchmarks.

import { facesOfWord, findPath, type Grid } from "../../firmware/core/grid.js";
import { Line as StateLine, Most } from "../../firmware/core/notepad-protocol.js";
import { Network } from "../../hal/terms.js";
import type { Station } from "../air.js";
import type { Line, Peer } from "../espruino/sockets.js";
import type { Machine } from "../machine.js";

export const HTTP_PORT = 80;
const STEP_MS = 5;
const PATIENCE_MS = 30_000;

/** As long as a phone's are. */
const HEADERS =
  `Host: ${Network.Address}\r\nConnection: keep-alive\r\nUser-Agent: ${"Mozilla/5.0 ".repeat(10)}\r\n` +
  `Accept: */*\r\nOrigin: http://${Network.Address}\r\nReferer: http://${Network.Address}/\r\n` +
  "Accept-Encoding: gzip, deflate\r\nAccept-Language: en-GB,en;q=0.9\r\n\r\n";

export class Call implements Peer {
  text = "";
  isClosed = false;
  isStalled = false;
  line: Line | null = null;

  /** 0 with no answer. */
  get code(): number {
    return Number(this.text.slice(9, 12));
  }

  get body(): string {
    return this.text.slice(this.text.indexOf("\r\n\r\n") + 4);
  }

  get lines(): string[] {
    return this.body.split("\n");
  }

  onData(bytes: string): void {
    this.text += bytes;
  }

  onClose(): void {
    this.isClosed = true;
  }
}

export function pathDigits(grid: Grid, word: string): string {
  const path = findPath(grid, facesOfWord(word));
  if (!path) throw new Error(`${word} is not on ${grid}.`);
  return path.map((cell) => cell.toString(16)).join("");
}

export class Phone {
  readonly key: string;
  station!: Station;

  /** It joins the network. Each `number` has a key of its own. */
  constructor(
    private readonly machine: Machine,
    number: number,
  ) {
    this.key = (0xbeef + number).toString(16).padStart(Most.KeyDigits, "a");
    this.rejoin();
  }

  rejoin(): void {
    const { network } = this.machine.air;
    if (!network) throw new Error("The handheld has no network open.");
    this.station?.leave();
    this.station = this.machine.air.join(network.name, network.password);
  }

  /** Sends any bytes, and lets no time pass. */
  open(bytes: string): Call {
    const call = new Call();
    call.line = this.station.connect(HTTP_PORT, call);
    call.isClosed = !call.line;
    call.line?.write(bytes);
    return call;
  }

  begin(method: string, path: string): Call {
    return this.open(`${method} ${path} HTTP/1.1\r\n${HEADERS}`);
  }

  finish(call: Call): Call {
    for (let waitedMs = 0; !call.isClosed; waitedMs += STEP_MS) {
      if (waitedMs > PATIENCE_MS) throw new Error("The handheld has left a connection open.");
      this.machine.advance(STEP_MS);
    }
    return call;
  }

  post(verb: string, ...fields: (string | number)[]): Call {
    return this.finish(this.begin("POST", ["", verb, this.key, ...fields].join("/")));
  }

  state(): string[] {
    return this.finish(this.begin("GET", `/state/${this.key}/-`)).lines;
  }

  /** It closes when the state changes. */
  watch(): Call {
    return this.begin("GET", `/state/${this.key}/${this.state()[StateLine.Version]}`);
  }

  sit(player: number, name: string): Call {
    return this.post("join", player, Buffer.from(name).toString("hex"));
  }

  /** With `write`, `last` or `strike`. Only for a grid of A to Z. */
  send(verb: string, grid: Grid, words: string[]): Call {
    return this.post(verb, grid, ...words.map((word) => pathDigits(grid, word)));
  }
}
