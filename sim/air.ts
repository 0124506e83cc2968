// The handheld's Wi-Fi network, as phones find it.

import type { Interpreter } from "./espruino/interpreter.js";
import type { Radios } from "./espruino/radios.js";
import type { Line, Peer } from "./espruino/sockets.js";

/** Fixed in Espruino's source. */
export const BOARD_STATIONS = 4;

/** A phone that has joined. It is off the network again once that closes. */
export interface Station {
  /** Null if the connection is refused. */
  connect(port: number, peer: Peer): Line | null;
  sendDatagram(port: number, data: string, onAnswer: (answer: string) => void): void;
  leave(): void;
}

const TELNET_PORT = 23;

export class Air {
  /** Each with the network that it joined. */
  private readonly stations = new Map<Station, object>();

  constructor(
    private readonly running: () => Interpreter | null,
    private readonly mostStations = BOARD_STATIONS,
  ) {}

  /** Null while there is none. */
  get network(): Radios["network"] {
    return this.running()?.radios.network ?? null;
  }

  /** The sockets in use, those that listen included. */
  get socketCount(): number {
    return this.running()?.sockets.count ?? 0;
  }

  /** Throws the reason if the phone cannot join. */
  join(name: string, password?: string): Station {
    const { network, stations } = this;
    for (const [station, joined] of stations) if (joined !== network) stations.delete(station);
    if (network?.name !== name) throw new Error(`There is no network ${name}.`);
    if (network.password !== password) throw new Error("The password is wrong.");
    if (stations.size >= this.mostStations) {
      throw new Error(`The network admits ${this.mostStations} phones.`);
    }
    const board = (): Interpreter | null =>
      stations.has(station) && this.network === network ? this.running() : null;
    const station: Station = {
      connect(port, peer): Line | null {
        if (port === TELNET_PORT && board()?.radios.open.telnet) {
          throw new Error("Telnet is open, and this phone would have a console.");
        }
        return board()?.sockets.connect(port, peer) ?? null;
      },
      sendDatagram: (port, data, onAnswer) => board()?.sockets.sendDatagram(port, data, onAnswer),
      leave(): void {
        board()?.noteStation("sta_left");
        stations.delete(station);
      },
    };
    stations.set(station, network);
    board()?.noteStation("sta_joined");
    return station;
  }
}
