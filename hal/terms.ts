// The numbers that the firmware and every board's drivers agree on.

/** 0 to 15 are the cells' keys. */
export const enum Key {
  Start = 16,
  Enter,
  Back,
  /** Added to a button that has stayed down. Its press came first. */
  Held = 3,
}

export const enum BootCause {
  PowerOn,
  StartButton,
  Motion,
  /** The chip was reset under running firmware: the watchdog ended a hang, or power dipped. */
  Hang,
}

export const enum Strip {
  WidthPixels = 32,
}

export const enum SaveArea {
  Address = 0x310000,
  /** The end of the `ota_0` partition, which stock Espruino never uses. */
  TrialAddress = 0x300000,
  PageShift = 12,
  PageBytes = 1 << PageShift,
  Pages = 16,
}

/** A page of `ota_0`. While the flag is raised, the trial's pages are to replace the saves. */
export const enum RestoreFlag {
  Address = 0x2fd000,
  Raised = "BGR1",
  Bytes = 4,
}

/** Two pages of `ota_0`, below a trial's, for what a board has learnt of its own parts. */
export const enum SetUpArea {
  Address = 0x2fe000,
  Bytes = 2 * SaveArea.PageBytes,
}

export const enum Memory {
  /** The firmware's budget. With Bluetooth off a board has about 5,870. */
  PeakJsVars = 4000,
  /** Four phones that reload together, during a console call. */
  CrowdPeakJsVars = 4400,
  /** With room for what Espruino's access point leaks. */
  LeastJsVars = CrowdPeakJsVars + 400,
}

export const enum Network {
  /** Android looks for no portal at a private address. This one is public, and routed nowhere. */
  Address = "192.0.2.1",
}

export const enum Sockets {
  /** Ten, less the two that listen. */
  Connections = 8,
}

/** A phone's TCP connection. Listeners get it as `this`, so that they need no closure each. */
export interface Connection {
  /** What has already arrived may be delivered within this call. */
  on(event: "data", listener: (chunk: string) => void): void;
  /** "drain": all that was sent has left. */
  on(event: "drain" | "close", listener: () => void): void;
  /** Closes it once all has been sent. */
  end(): void;
}
