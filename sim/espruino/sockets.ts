// The ESP32's sockets as Espruino drives them, from its socketserver.c and network_esp32.c. Each
// pass of the idle loop accepts one connection, and moves one chunk each way on every socket.

import type { Natives } from "./peripherals.js";

/** The owner of the calls that socket-objects.ts makes, and that a replay records. */
export const SOCKET_NATIVES = "$socket";

/** lwIP's limit as Espruino builds it. Those that listen count too. */
export const MOST_SOCKETS = 10;
const BACKLOG = 10;
export const CHUNK_BYTES = 536;
/** TCP's window: what either side can send before the other reads. */
const WINDOW_BYTES = 5744;
/** Espruino reads a datagram into one chunk, behind its sender's address. */
const DATAGRAM_BYTES = CHUNK_BYTES - 8;
const MOST_QUEUED_DATAGRAMS = 6;
/** So many answers longer than the window, all at once, exhaust the heap. */
const STALL = { longAnswers: 4, durationMs: 20_000 };

export type StationEvent = "sta_joined" | "sta_left";

export interface SocketEvent {
  /** 0 for the access point itself. */
  id: number;
  event: "connect" | "data" | "drain" | "close" | "message" | StationEvent;
  /** The listener that accepted a connection, or the port that a datagram came from. */
  from?: number;
  data?: string;
}

/** The other end. Texts are bytes. It is called in mid-pass, so it must not run the machine. */
export interface Peer {
  onData(bytes: string): void;
  onClose(): void;
  /** While true it takes no more than a window's worth. */
  isStalled?: boolean;
}

/** What the other end can do. */
export interface Line {
  write(bytes: string): void;
  close(): void;
}

interface Stream {
  peer: Peer;
  incoming: string;
  outgoing: string;
  sentBytes: number;
  /** Bytes that a stalled peer has been sent. */
  unreadBytes: number;
  hasPeerClosed: boolean;
  isEnding: boolean;
  /** The script's object, on which Espruino keeps its flag for closing at once. */
  object?: { clsNow?: boolean };
}

interface Listener {
  port: number;
  isDatagram: boolean;
  backlog: Stream[];
  datagrams: { data: string; from: number }[];
}

export class Sockets {
  private readonly listeners = new Map<number, Listener>();
  private readonly streams = new Map<number, Stream>();
  /** By the port that a datagram came from. */
  private readonly askers = new Map<number, (answer: string) => void>();
  private lastId = 0;
  private isPassDue = false;

  constructor(
    private readonly schedule: (pass: () => void, delayMs?: number) => void,
    private readonly tell: (event: SocketEvent) => void,
  ) {}

  get count(): number {
    return this.listeners.size + this.streams.size;
  }

  /** Null if nothing listens there, or too many are waiting to be accepted. */
  connect(port: number, peer: Peer): Line | null {
    const backlog = this.listenerOn(port, false)?.backlog;
    if (!backlog || backlog.length >= BACKLOG) return null;
    const stream: Stream = {
      peer,
      incoming: "",
      outgoing: "",
      sentBytes: 0,
      unreadBytes: 0,
      hasPeerClosed: false,
      isEnding: false,
    };
    backlog.push(stream);
    this.wake();
    return {
      write: (bytes) => {
        stream.incoming += bytes;
        this.wake();
      },
      close: () => {
        stream.hasPeerClosed = true;
        this.wake();
      },
    };
  }

  /** It is lost if nothing listens there, or too many are queued. */
  sendDatagram(port: number, data: string, onAnswer: (answer: string) => void): void {
    const datagrams = this.listenerOn(port, true)?.datagrams;
    if (!datagrams || datagrams.length >= MOST_QUEUED_DATAGRAMS) return;
    const from = ++this.lastId;
    this.askers.set(from, onAnswer);
    datagrams.push({ data: data.slice(0, DATAGRAM_BYTES), from });
    this.wake();
  }

  watchFlag(id: number, object: Stream["object"]): void {
    Object.assign(this.streams.get(id) ?? {}, { object });
  }

  closeAll(): void {
    for (const id of [...this.listeners.keys()]) this.stopListening(id);
    for (const { peer } of this.streams.values()) peer.onClose();
    this.streams.clear();
  }

  natives(): Natives {
    const natives: Natives = {
      listen: (port: number, isDatagram: boolean): number => {
        if (this.count >= MOST_SOCKETS || this.listenerOn(port, isDatagram)) {
          throw new Error("Unable to create socket");
        }
        this.listeners.set(++this.lastId, { port, isDatagram, backlog: [], datagrams: [] });
        return this.lastId;
      },
      /** To a stream, or to the port that a datagram came from. */
      write: (id: number, bytes: string): void => {
        const asker = this.askers.get(id);
        if (asker) return asker(bytes);
        const stream = this.streams.get(id);
        if (!stream || stream.isEnding) throw new Error("This socket is closed");
        stream.outgoing += bytes;
        this.wake();
      },
      end: (id: number): void => {
        this.stopListening(id);
        Object.assign(this.streams.get(id) ?? {}, { isEnding: true });
        this.wake();
      },
    };
    return Object.fromEntries(
      Object.entries(natives).map(([name, native]) => [`${SOCKET_NATIVES}.${name}`, native]),
    );
  }

  private listenerOn(port: number, isDatagram: boolean): Listener | undefined {
    return [...this.listeners.values()].find(
      (listener) => listener.port === port && listener.isDatagram === isDatagram,
    );
  }

  private stopListening(id: number): void {
    for (const { peer } of this.listeners.get(id)?.backlog ?? []) peer.onClose();
    this.listeners.delete(id);
  }

  private wake(): void {
    if (this.isPassDue) return;
    this.isPassDue = true;
    const long = [...this.streams.values()].filter(({ sentBytes }) => sentBytes > WINDOW_BYTES);
    const isStalled = long.length >= STALL.longAnswers;
    if (isStalled) for (const stream of long) stream.sentBytes = -Infinity;
    this.schedule(() => this.pass(), isStalled ? STALL.durationMs : undefined);
  }

  /** Data is handed over at once. Every other event waits until the pass is over. */
  private pass(): void {
    this.isPassDue = false;
    const queued: SocketEvent[] = [];
    for (const [id, stream] of [...this.streams]) this.serveStream(id, stream, queued);
    for (const [id, listener] of this.listeners) this.serveListener(id, listener, queued);
    for (const event of queued) this.tell(event);
    for (const { event, from = 0 } of queued) if (event === "message") this.askers.delete(from);
  }

  private serveListener(id: number, { backlog, datagrams }: Listener, queued: SocketEvent[]): void {
    const datagram = datagrams.shift();
    if (datagram) queued.push({ id, event: "message", ...datagram });
    const stream = backlog.shift();
    if (stream && this.count >= MOST_SOCKETS) stream.peer.onClose();
    else if (stream) {
      this.streams.set(++this.lastId, stream);
      queued.push({ id: this.lastId, event: "connect", from: id });
    }
    if (datagram || stream) this.wake();
  }

  private serveStream(id: number, stream: Stream, queued: SocketEvent[]): void {
    const { peer, object, isEnding, outgoing, incoming } = stream;
    const isOver = object?.clsNow || (isEnding && !outgoing);
    if (!isOver && outgoing && (!peer.isStalled || stream.unreadBytes < WINDOW_BYTES)) {
      const chunk = outgoing.slice(0, CHUNK_BYTES);
      stream.outgoing = outgoing.slice(CHUNK_BYTES);
      if (peer.isStalled) stream.unreadBytes += chunk.length;
      stream.sentBytes += chunk.length;
      peer.onData(chunk);
      if (!stream.outgoing && !isEnding) queued.push({ id, event: "drain" });
      this.wake();
    }
    if (isOver || (stream.hasPeerClosed && !incoming)) {
      if (this.streams.delete(id)) peer.onClose();
      queued.push({ id, event: "close" });
    } else if (incoming) {
      stream.incoming = stream.incoming.slice(Math.min(incoming.length, CHUNK_BYTES));
      this.tell({ id, event: "data", data: incoming.slice(0, CHUNK_BYTES) });
      this.wake();
    }
  }
}
