// The simulated handheld: the Storage files, running on models of its chips in virtual time.

import type { ScreenName, Status } from "../firmware/console/api.js";
import type { AccelerometerName } from "./chips/accelerometer.js";
import { CydParts, type Screen } from "./boards/cyd.js";
import { LedParts } from "./boards/led.js";
import type { Key } from "./boards/parts.js";
import type { Point } from "./chips/xpt2046.js";
import type { Panel } from "./chips/display-chain.js";
import type { MotionFunction } from "./chips/motion.js";
import type { NorFlash } from "./chips/nor-flash.js";
import { Air } from "./air.js";
import { Circuit, type CircuitOptions } from "./circuit.js";
import { EventLoop, type CpuOptions } from "./espruino/event-loop.js";
import { createIframeRealm } from "./espruino/iframe-realm.js";
import { Interpreter, type Host } from "./espruino/interpreter.js";
import type { NativeFault } from "./espruino/native-code.js";
import { ALL_CLOSED, JSVARS, type OpenRadios, type RadioFlags } from "./espruino/radios.js";
import type { Realm } from "./espruino/realm.js";
import { Storage, type MachineFile } from "./espruino/storage.js";
import { Events, type BootCause, type Listener, type MachineEvents, type Power } from "./events.js";
import { plain, Recorder, type Recording } from "./replay/recording.js";

export type { Key, MachineFile, Panel };

export interface MachineOptions extends CircuitOptions, CpuOptions {
  files: MachineFile[];
  /** The raw 64 KB, copied in. Erased unless given. */
  saves?: Uint8Array;
  /** The two pages of what the board has learnt of itself. Erased unless given. */
  setUp?: Uint8Array;
  /** As an install leaves them unless given. A stock board has both on. */
  radioFlags?: RadioFlags;
  /** How many the board has with Bluetooth off. Only `process.memory` shows it. */
  jsVars?: number;
  /** How many phones its network admits: as on the board, unless given. */
  stations?: number;
  /** What goes wrong when machine code runs; nothing unless given. */
  nativeFault?: NativeFault;
  /** An iframe unless given. On Node, use `createMachine`. */
  realm?: () => Realm;
  /** Keep a `recording` to replay on a real interpreter. */
  record?: boolean;
}

/** While the firmware is not running there is only `screen`. */
export type MachineStatus = Partial<Omit<Status, "screen">> & {
  screen: ScreenName | "asleep" | "off";
};

export const BOOT_DELAY_MS = 200;
const LOG_LENGTH = 1000;
const PROCESSOR_MA: Record<Power, number> = { on: 55, asleep: 0.01, off: 0 };
/** What owners report of a Wi-Fi radio that is enabled, even with no network. */
const RADIO_MA: Record<Power, number> = { on: 40, asleep: 1.5, off: 0 };
/** An access point never stops listening. The datasheet gives 95 to 100 mA for that. */
const ACCESS_POINT_MA = 100;

export class Machine {
  /** The latest console lines and uncaught errors. To see them all, listen with `on`. */
  readonly output: string[] = [];
  readonly errors: string[] = [];
  readonly storage: Storage;
  /** The phones' side of its Wi-Fi network. */
  readonly air: Air;
  private readonly events = new Events();
  private readonly circuit: Circuit;
  private readonly host: Host;
  private state: Power = "off";
  private interpreter: Interpreter | null = null;
  private poweredOnMs = 0;
  private cancelBoot: () => void = () => {};

  constructor(private readonly options: MachineOptions) {
    this.storage = new Storage(options.files);
    this.air = new Air(() => this.interpreter, options.stations);
    this.circuit = new Circuit(options, this.events, () => this.powerOff());
    this.circuit.gpio.onLevels = () => this.followLevels();
    if (options.saves) this.flash.bytes.set(options.saves);
    if (options.setUp) this.setUpFlash.bytes.set(options.setUp);
    this.host = {
      circuit: this.circuit,
      storage: this.storage,
      events: this.events,
      recorder: options.record ? new Recorder() : null,
      radioFlags: { bluetooth: false, wifi: true, ...options.radioFlags },
      jsVars: options.jsVars ?? JSVARS.bluetoothOff,
      nativeFault: options.nativeFault ?? null,
      restart: (cause) => this.restart(cause),
      sleep: () => this.stopProcessor("asleep"),
    };
    this.on("console", keepLatest(this.output));
    this.on("error", keepLatest(this.errors));
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof MachineEvents>(name: Name, listener: Listener<Name>): () => void {
    return this.events.on(name, listener);
  }

  // Time and power

  get nowMs(): number {
    return this.circuit.clock.nowMs;
  }

  advance(durationMs: number): void {
    const { clock } = this.circuit;
    const endMs = clock.nowMs + durationMs;
    for (;;) {
      const cpu = this.interpreter?.isHung ? null : this.interpreter;
      const cpuMs = cpu?.loop.nextMs ?? Infinity;
      if (!(Math.min(clock.nextMs, cpuMs) <= endMs)) break;
      if (cpu && cpuMs < clock.nextMs) {
        clock.nowMs = cpuMs;
        cpu.loop.step(cpu.runTurn);
      } else {
        clock.runNext();
      }
      this.reportFrame();
    }
    clock.nowMs = endMs;
  }

  get power(): Power {
    return this.state;
  }

  /** The boot code runs `BOOT_DELAY_MS` later. A flat cell starts nothing. */
  powerOn(): void {
    if (this.state !== "off" || this.circuit.parts.battery?.isFlat) return;
    this.poweredOnMs = this.nowMs;
    this.circuit.rtc.powerCycle();
    this.restart("power-on");
  }

  powerOff(): void {
    this.stopProcessor("off");
    this.circuit.sensor?.powerCycle();
    this.circuit.parts.powerOff();
  }

  /** In volts; null on USB with no cell. A flat cell browns the device out. A touch board has none. */
  get battery(): number | null {
    return this.circuit.parts.battery?.volts ?? null;
  }

  set battery(volts: number | null) {
    const { battery } = this.circuit.parts;
    if (battery) battery.volts = volts;
    if (battery?.isFlat) this.powerOff();
  }

  // What the player does. None of it lets time pass.

  setKey(key: Key, isDown: boolean): void {
    this.circuit.parts.setKey(key, isDown);
  }

  /** Puts a finger on a touch board's glass, or moves it; null lifts it. A lighter one has more ohms. */
  touch(point: Point | null, touchOhms?: number): void {
    const { parts } = this.circuit;
    if (!(parts instanceof CydParts))
      throw new Error("this board has no touch screen. Add: --board cyd");
    parts.touch.press(point, touchOhms);
  }

  /** The button on a touch board's back. */
  setBootButton(isDown: boolean): void {
    const { parts } = this.circuit;
    if (parts instanceof CydParts) parts.isBootDown = isDown;
  }

  shake(seconds: number): void {
    this.circuit.motion.shake(seconds);
  }

  tilt(): void {
    this.circuit.motion.tilt();
  }

  knock(): void {
    this.circuit.motion.knock();
  }

  setMotion(motion: MotionFunction | null): void {
    this.circuit.motion.set(motion);
  }

  /** The serial console. It throws what the code throws. */
  evaluate(code: string): unknown {
    if (!this.interpreter || this.interpreter.isHung) {
      const reason = this.interpreter ? "hung" : this.state === "on" ? "starting" : this.state;
      throw new Error(`The console does not answer: the device is ${reason}.`);
    }
    try {
      return this.interpreter.evaluate(code);
    } finally {
      this.reportFrame();
    }
  }

  // What the device shows

  status(): MachineStatus {
    if (this.state !== "on") return { screen: this.state };
    if (!this.interpreter?.hasGlobal("boggle")) return { screen: "starting" };
    return plain(this.interpreter.evaluate("boggle.status()")) as MachineStatus;
  }

  panel(): Panel {
    const { parts } = this.circuit;
    if (!(parts instanceof LedParts)) throw new Error("This board has no LEDs. Read its `screen`.");
    return parts.display.panel();
  }

  /** Null on the LED handheld. */
  get screen(): Screen | null {
    const { parts } = this.circuit;
    return parts instanceof CydParts ? parts.display : null;
  }

  /** 0 in silence. */
  get toneHz(): number {
    return this.circuit.piezo.toneHz;
  }

  /** Which of the ways in from the air are open. */
  get radios(): OpenRadios {
    return { ...(this.interpreter?.radios.open ?? ALL_CLOSED) };
  }

  get radioFlags(): RadioFlags {
    return this.host.radioFlags;
  }

  /** Estimates. The display's is drawn at 5 V, the others at 3.3 V. */
  get currentMa(): Record<"processor" | "radio" | "display" | "sensor" | "total", number> {
    const processor = PROCESSOR_MA[this.state];
    const radio = this.air.network ? ACCESS_POINT_MA : RADIO_MA[this.state];
    const display = this.circuit.parts.display.currentMa;
    const sensor = this.state === "off" ? 0 : (this.circuit.sensor?.currentMa ?? 0);
    return { processor, radio, display, sensor, total: processor + radio + display + sensor };
  }

  get flash(): NorFlash {
    return this.circuit.flash;
  }

  get setUpFlash(): NorFlash {
    return this.circuit.setUpFlash;
  }

  get recording(): Recording {
    if (!this.host.recorder) throw new Error("Make the machine with `record: true`.");
    return this.host.recorder.recording;
  }

  // Faults. Power cuts during a save are `flash`'s.

  /** Breaks the wire to one of `keyRows`, from 0; null mends it. */
  setDeadKeyRow(row: number | null): void {
    const { parts } = this.circuit;
    if (!(parts instanceof LedParts)) throw new Error("This board has no key matrix.");
    parts.keys.breakRow(row);
  }

  /** Plugs in a fresh sensor; null unplugs it. */
  setAccelerometer(name: AccelerometerName | null): void {
    this.circuit.plugSensor(name);
  }

  setNativeFault(fault: NativeFault | null): void {
    this.host.nativeFault = fault;
  }

  setI2cStuck(isStuck: boolean): void {
    this.circuit.isI2cStuck = isStuck;
  }

  /** Reads from now on see the change. */
  flipStorageByte(name: string, offset: number, mask = 0xff): void {
    this.storage.flipBits(name, offset, mask);
  }

  /** As an endless loop would: nothing runs until the watchdog, if enabled, reboots the board. */
  hang(): void {
    this.interpreter?.hang();
  }

  /** Raises Espruino's MEMORY flag. Nothing is really short: the host has memory enough. */
  runOutOfMemory(): void {
    this.interpreter?.runOutOfMemory();
  }

  private stopProcessor(next: Power): void {
    const hasChanged = next !== this.state;
    this.cancelBoot();
    this.interpreter?.stop();
    this.interpreter = null;
    this.state = next;
    if (hasChanged) this.events.emit("power", next);
    // Last, because in sleep the levels that result may call for a wake at once.
    this.circuit.gpio.release();
    this.reportFrame();
  }

  private restart(cause: BootCause): void {
    this.stopProcessor("on");
    if (cause === "reset" || cause === "load") return this.boot(cause);
    this.cancelBoot = this.circuit.clock.after(BOOT_DELAY_MS, () => this.boot(cause));
  }

  private boot(cause: BootCause): void {
    const { clock, gpio } = this.circuit;
    const { realm = createIframeRealm } = this.options;
    gpio.applyBootPulls();
    this.events.emit("boot", cause);
    const loop = new EventLoop(clock, gpio, this.options, this.poweredOnMs);
    this.interpreter = new Interpreter(this.host, realm(), loop, cause);
    this.interpreter.boot();
  }

  private followLevels(): void {
    if (this.state === "asleep" && this.circuit.rtc.checkWake()) this.restart("wake");
    this.interpreter?.loop.queueEdges();
  }

  private reportFrame(): void {
    if (!this.circuit.parts.display.hasChanged) return;
    this.circuit.parts.display.hasChanged = false;
    this.events.emit("frame", undefined);
  }
}

function keepLatest(log: string[]): (line: string) => void {
  return (line) => {
    if (log.push(line) > LOG_LENGTH) log.shift();
  };
}
