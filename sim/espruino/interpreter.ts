// One run of Espruino, from a boot until the next reset, sleep or power cut.

import { Memory } from "../../hal/terms.js";
import { isRtcPin } from "../chips/rtc.js";
import type { Circuit } from "../circuit.js";
import type { BootCause, Events } from "../events.js";
import { MACHINE_CODE_CALL, type Recorder, type Trigger } from "../replay/recording.js";
import { checkArguments } from "./demands.js";
import type { Callback, EventLoop, Turn } from "./event-loop.js";
import { installLibrary } from "./library.js";
import { LoopGuard, withCounting } from "./loop-guard.js";
import { NativeCode, type NativeEffect, type NativeFault } from "./native-code.js";
import { peripheralNatives, type Natives } from "./peripherals.js";
import { gpioOf, gpiosOf, PINS } from "./pin.js";
import { JSVARS, type RadioFlags, Radios } from "./radios.js";
import type { Realm } from "./realm.js";
import { socketModules } from "./socket-objects.js";
import { SOCKET_NATIVES, type SocketEvent, Sockets, type StationEvent } from "./sockets.js";
import type { Storage } from "./storage.js";

/** What the interpreter runs on. */
export interface Host {
  circuit: Circuit;
  storage: Storage;
  events: Events;
  recorder: Recorder | null;
  radioFlags: RadioFlags;
  /** With Bluetooth off. */
  jsVars: number;
  nativeFault: NativeFault | null;
  restart(cause: BootCause): void;
  sleep(): void;
}

interface WatchOptions {
  repeat?: boolean;
  edge?: string | number;
  debounce?: number;
}

/** Unwinds the firmware's stack when the processor stops under it. */
const HALT = new Error("The processor has stopped");
const MODULES = ["Flash", "Wifi", "TelnetServer"];
/** What a phone's joining or leaving costs until the next boot, by whether its details were emptied. */
const LEAK = { wholeJsVars: 8, emptiedJsVars: 1 };
const EDGE_LEVELS: Record<string, 0 | 1> = { rising: 1, 1: 1, falling: 0, "-1": 0 };

function bootFilesFor(cause: BootCause, names: string[]): string[] {
  const isHardwareBoot = cause !== "reset" && cause !== "load";
  const program = names.includes(".bootrst") ? ".bootrst" : cause !== "reset" && ".bootcde";
  const order = [isHardwareBoot && ".bootPowerOn", ".boot0", ".boot1", ".boot2", ".boot3", program];
  return order.filter((name): name is string => name !== false && names.includes(name));
}

export class Interpreter {
  readonly radios: Radios;
  readonly sockets: Sockets;
  /** Set while the processor is stuck in an endless loop. */
  isHung = false;
  private tellSocket: (event: SocketEvent) => void = () => {};
  private readonly guard = new LoopGuard();
  private isStopped = false;
  private leakedJsVars = 0;
  private watchdogMs = Infinity;
  private cancelWatchdog: () => void = () => {};
  /** `reset()` and `load()` act only once the code that called them has returned. */
  private pendingRestart: BootCause | null = null;
  private readonly listeners: Record<string, ((value?: unknown) => void)[]> = {};

  constructor(
    private readonly host: Host,
    private readonly realm: Realm,
    readonly loop: EventLoop,
    private readonly cause: BootCause,
  ) {
    this.radios = new Radios(host.radioFlags, host.storage, () => host.restart("reboot"));
    this.sockets = new Sockets(
      (pass, delayMs) => loop.poll(pass, delayMs),
      (event) => this.runCatching({ kind: "socket", ...event }, () => this.tellSocket(event)),
    );
    this.installGlobals();
  }

  boot(): void {
    const { storage, radioFlags } = this.host;
    if (!radioFlags.bluetooth && !radioFlags.wifi) {
      this.host.events.emit("error", "Panic: both radios are disabled");
      return this.host.restart("reboot");
    }
    for (const name of bootFilesFor(this.cause, storage.list())) {
      this.runCatching({ kind: "boot", name }, () => this.realm.run(storage.read(name) ?? ""));
    }
    this.radios.restoreWifi();
  }

  readonly runTurn = ({ id, callback, isLast, edge }: Turn): void => {
    this.runCatching({ kind: edge ? "watch" : "timer", id, isLast, edge }, () => callback(edge));
  };

  hasGlobal(name: string): boolean {
    return name in this.realm.global;
  }

  /** A line on the console. */
  evaluate(code: string): unknown {
    return this.run({ kind: "console", code }, () => this.realm.run(withCounting(code)));
  }

  hang(): void {
    if (this.isHung) return;
    this.isHung = true;
    this.host.events.emit("hang", undefined);
    if (this.watchdogMs === Infinity) return;
    const { clock } = this.host.circuit;
    this.cancelWatchdog = clock.after(this.watchdogMs, () => this.host.restart("watchdog"));
  }

  /** The firmware hears of it in its own time. */
  noteStation(event: StationEvent): void {
    const news = { id: 0, event, data: "02:00:00:00:00:01" };
    this.loop.poll(() => {
      this.runCatching({ kind: "socket", ...news }, () => this.tellSocket(news));
      if (this.leakedJsVars > this.host.jsVars - Memory.LeastJsVars) this.runOutOfMemory();
    });
  }

  runOutOfMemory(): void {
    if (this.isHung) return;
    this.runCatching({ kind: "memory" }, () => this.notify("errorFlag", ["MEMORY"]));
  }

  stop(): void {
    this.isStopped = true;
    this.cancelWatchdog();
    this.sockets.closeAll();
    this.realm.dispose?.();
  }

  /** Code that catches its own interruption may run on, but can do nothing more. */
  private get isHalted(): boolean {
    return this.isStopped || this.guard.isTripped;
  }

  private run(trigger: Trigger, action: () => unknown): unknown {
    if (this.isStopped) return undefined;
    const { recorder, circuit } = this.host;
    recorder?.begin(trigger, circuit.clock.nowMs);
    this.guard.reset();
    try {
      const result = action();
      if (this.isHalted) return undefined;
      recorder?.end(result);
      return result;
    } catch (error) {
      if (this.isHalted) return undefined;
      recorder?.fail();
      throw error;
    } finally {
      if (this.guard.isTripped && !this.isStopped) this.hang();
      else if (this.pendingRestart && !this.isHung) this.restartInOrder(this.pendingRestart);
    }
  }

  private runCatching(trigger: Trigger, action: () => unknown): void {
    try {
      this.run(trigger, action);
    } catch (error) {
      this.host.events.emit("error", String(error));
      if (!this.listeners.uncaughtException) {
        return this.host.events.emit("console", `Uncaught ${String(error)}`);
      }
      try {
        this.run({ kind: "uncaught" }, () => this.notify("uncaughtException", error));
      } catch (second) {
        this.host.events.emit("error", String(second));
        this.host.events.emit("console", `Uncaught ${String(second)}`);
      }
    }
  }

  private notify(event: string, value?: unknown): void {
    for (const listener of this.listeners[event] ?? []) listener(value);
  }

  /** Unlike a sleep, a watchdog or a power cut, this tells the firmware first. */
  private restartInOrder(cause: BootCause): void {
    this.pendingRestart = null;
    const listeners = this.listeners.kill?.splice(0) ?? [];
    for (const listener of listeners) this.runCatching({ kind: "kill" }, listener);
    if (!this.isStopped) this.host.restart(cause);
  }

  private installGlobals(): void {
    const { global } = this.realm;
    Object.defineProperty(global, "$guard", { value: this.guard });
    const modules = installLibrary(global, this.host.storage);
    const listen = (event: string, listener: () => void): void =>
      void (this.listeners[event] ??= []).push(listener);
    Object.assign(global, Object.fromEntries(PINS.map((pin) => [String(pin), pin])), {
      // Not an arrow function, so that `new Pin(n)` works too.
      Pin: function (pin: unknown) {
        return PINS[gpioOf(pin)];
      },
      // Every software bus is the same one.
      SPI: function () {
        return Reflect.get(global, "SPI") as object;
      },
      console: {},
      process: { on: listen, version: "2v29", env: { BOARD: "ESP32", VERSION: "2v29" } },
    });
    Object.assign(Reflect.get(global, "E") as object, { on: listen });

    const natives = {
      ...peripheralNatives(this.host.circuit, this.loop),
      ...this.radios.natives(),
      ...this.sockets.natives(),
      ...this.systemNatives(),
    };
    this.host.recorder?.boot(this.cause, this.host.storage.snapshot(), Object.keys(natives));
    for (const [name, native] of Object.entries(natives)) {
      const [ownerName, member] = name.includes(".") ? name.split(".") : ["global", name];
      const scope = (MODULES.includes(ownerName) ? modules : global) as Record<string, object>;
      Object.assign((scope[ownerName] ??= {}), { [member]: this.expose(name, native) });
    }
    const { net, dgram, onWifi, tell } = socketModules(
      Reflect.get(global, SOCKET_NATIVES) as Natives,
      (socket, id) => this.sockets.watchFlag(id, socket),
      (details) => (this.leakedJsVars += "mac" in details ? LEAK.wholeJsVars : LEAK.emptiedJsVars),
    );
    Object.assign(modules, { net, dgram });
    Object.assign(modules.Wifi, { on: onWifi });
    this.tellSocket = tell;
    this.installNativeCode();
  }

  private installNativeCode(): void {
    const { host } = this;
    const code = new NativeCode({
      rtc: host.circuit.rtc,
      fault: () => host.nativeFault,
      isRecording: host.recorder !== null,
      onRun: (run) => host.events.emit("native", run),
      reset: () => host.restart("panic"),
    });
    const cross = this.expose(MACHINE_CODE_CALL, code.run) as () => NativeEffect;
    Object.assign(Reflect.get(this.realm.global, "E") as object, {
      getAddressOf: code.getAddressOf,
      nativeCall: (address: number, signature: string) =>
        code.functionAt(address, signature, cross),
    });
  }

  /** Hands results and errors over as the realm's own, records them, and never outlives a stop. */
  private expose(name: string, native: Natives[string]): Natives[string] {
    const { global } = this.realm;
    return (...parameters) => {
      if (this.isHalted) throw HALT;
      const call = this.host.recorder?.call(name, parameters);
      let result: unknown;
      try {
        checkArguments(name, parameters);
        result = native(...parameters);
      } catch (error) {
        if (this.isStopped) throw HALT;
        call?.threw((error as Error).message);
        throw new global.Error((error as Error).message);
      }
      if (this.isStopped) throw HALT;
      call?.returned(result);
      return result instanceof Uint8Array ? new global.Uint8Array(result) : result;
    };
  }

  private systemNatives(): Natives {
    const { loop, host } = this;
    const jsVars = host.radioFlags.bluetooth ? JSVARS.bluetoothOn : host.jsVars;
    const print = (...values: unknown[]): void => {
      const parts = values.map((value) =>
        typeof value === "object" ? JSON.stringify(value) : value,
      );
      host.events.emit("console", parts.map(String).join(" "));
    };
    // With no argument these clear everything; with undefined they refuse to.
    const clearing =
      (name: string, clear: (id?: number) => void) =>
      (...ids: (number | undefined)[]): void => {
        if (ids.length && ids[0] === undefined) throw new Error(`${name}(undefined) not allowed`);
        clear(ids[0]);
      };
    return {
      print,
      "console.log": print,
      getTime: () => loop.seconds,
      "Date.now": () => 1000 * loop.seconds,
      setTimeout: (callback: Callback, delayMs: number) => loop.setTimer(callback, delayMs, false),
      setInterval: (callback: Callback, periodMs: number) =>
        loop.setTimer(callback, periodMs, true),
      clearTimeout: clearing("clearTimeout", (id) => loop.clearTimer(id)),
      clearInterval: clearing("clearInterval", (id) => loop.clearTimer(id)),
      clearWatch: clearing("clearWatch", (id) => loop.clearWatch(id)),
      setWatch(callback: Callback, pin: unknown, options: WatchOptions = {}): number | undefined {
        const gpio = gpioOf(pin);
        if (options.debounce) throw new Error("setWatch's debounce is not modelled");
        if (gpio >= 6 && gpio <= 12) return void print("WARNING: Unable to set watch");
        const toLevel = EDGE_LEVELS[options.edge ?? "both"];
        return loop.setWatch({ callback, gpio, repeats: Boolean(options.repeat), toLevel });
      },
      // JsVars are counted only in a replay.
      "process.memory": () => ({ usage: 0, free: jsVars, total: jsVars }),
      reset: () => void (this.pendingRestart = "reset"),
      load: () => void (this.pendingRestart = "load"),
      "E.reboot": () => this.restartInOrder("reboot"),
      "E.enableWatchdog": (seconds: number) => void (this.watchdogMs = 1000 * Math.round(seconds)),
      // The idle loop feeds it too, and only `hang` keeps that from running.
      "E.kickWatchdog": () => undefined,
      "ESP32.reboot": () => host.restart("reboot"),
      "ESP32.getWakeupCause": () => (this.cause === "wake" ? host.circuit.rtc.wakeCause : 0),
      "ESP32.deepSleepExt0"(pin: unknown, level: number): void {
        if (!isRtcPin(gpioOf(pin))) throw new Error("Invalid pin");
        host.circuit.rtc.armExt0(gpioOf(pin), Boolean(level));
        host.sleep();
      },
      "ESP32.deepSleepExt1"(pins: unknown, mode: number): void {
        if (!gpiosOf(pins).every(isRtcPin)) throw new Error("Invalid pin");
        host.circuit.rtc.armExt1(gpiosOf(pins), mode === 1);
        host.sleep();
      },
    };
  }
}
