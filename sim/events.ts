import type { NativeRun } from "./espruino/native-code.js";

export type BootCause = "power-on" | "wake" | "reboot" | "watchdog" | "panic" | "reset" | "load";
export type Power = "on" | "asleep" | "off";

/** All but `frame` can fire in the middle of a callback: their listeners must not run the machine. */
export interface MachineEvents {
  /** The LEDs may have changed: read `panel()`. */
  frame: undefined;
  /** The piezo's new pitch in hertz; 0 is silence. */
  tone: number;
  /** A line on the serial console. */
  console: string;
  /** An uncaught exception, whether or not `process.on` then handled it. */
  error: string;
  /** The processor is stuck in an endless loop. */
  hang: undefined;
  /** The boot code is about to run. */
  boot: BootCause;
  power: Power;
  /** Machine code is about to run, on arrays that it will change. */
  native: NativeRun;
  /** The raw flash changed. Offsets count from its start. */
  flash: { kind: "write" | "erase"; offset: number; length: number };
}

export type Listener<Name extends keyof MachineEvents> = (value: MachineEvents[Name]) => void;

export class Events {
  private readonly listeners: { [Name in keyof MachineEvents]: Set<Listener<Name>> } = {
    frame: new Set(),
    tone: new Set(),
    console: new Set(),
    error: new Set(),
    hang: new Set(),
    boot: new Set(),
    power: new Set(),
    native: new Set(),
    flash: new Set(),
  };

  on<Name extends keyof MachineEvents>(name: Name, listener: Listener<Name>): () => void {
    this.listeners[name].add(listener);
    return () => void this.listeners[name].delete(listener);
  }

  emit<Name extends keyof MachineEvents>(name: Name, value: MachineEvents[Name]): void {
    for (const listener of this.listeners[name]) listener(value);
  }
}
