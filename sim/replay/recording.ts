// Everything that crossed between the firmware and the hardware, callback by callback.

import { crc32 } from "../../host/crc32.js";
import { flatten, isRepeat } from "../espruino/bytes.js";
import type { PinEdge } from "../espruino/event-loop.js";
import type { SocketEvent } from "../espruino/sockets.js";
import type { MachineFile } from "../espruino/storage.js";
import type { BootCause } from "../events.js";

/** Why the firmware ran. `id` is what `setTimeout`, `setInterval` or `setWatch` returned. */
export type Trigger =
  | { kind: "boot"; name: string }
  | { kind: "timer" | "watch"; id: number; isLast: boolean; edge?: PinEdge }
  | ({ kind: "socket" } & SocketEvent)
  | { kind: "console"; code: string }
  | { kind: "uncaught" | "kill" | "memory" };

/** The name under which a call of machine code is recorded. Its result is a `NativeEffect`. */
export const MACHINE_CODE_CALL = "machine code";

export interface NativeCall {
  /** As the firmware calls it: `digitalRead`, `SPI2.write`. */
  name: string;
  /** As JSON has them: pins are "D5", typed arrays are arrays, functions are null. */
  parameters: unknown[];
  /** "halted" when the processor stopped in the call: a sleep, a reboot or a power cut. */
  outcome: "returned" | "threw" | "halted";
  /** The value returned, or the message thrown. */
  result?: unknown;
}

export interface RecordedCallback {
  trigger: Trigger;
  /** The machine's `nowMs`. */
  atMs: number;
  calls: NativeCall[];
  outcome: NativeCall["outcome"];
  /** Of a console line, as JSON has it. */
  result?: unknown;
}

export interface RecordedBoot {
  cause: BootCause;
  files: MachineFile[];
  /** Every native whose calls are recorded. */
  natives: string[];
  callbacks: RecordedCallback[];
}

export interface Recording {
  boots: RecordedBoot[];
}

/** A copy as plain data of this realm. */
export function plain(value: unknown): unknown {
  const json = JSON.stringify([value], (_, item: unknown) =>
    ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item,
  );
  return (JSON.parse(json) as unknown[])[0];
}

/** A run of pixels is kept as its CRC-32, as the shim logs it. */
function digest(part: unknown): unknown {
  if (isRepeat(part)) return crc32(flatten(part.data)) ^ part.count;
  const bytes = flatten(part);
  return bytes.length > 16 ? crc32(bytes) : part;
}

export class Recorder {
  readonly recording: Recording = { boots: [] };
  private callbacks: RecordedCallback[] = [];

  boot(cause: BootCause, files: MachineFile[], natives: string[]): void {
    this.callbacks = [];
    this.recording.boots.push({ cause, files, natives, callbacks: this.callbacks });
  }

  begin(trigger: Trigger, atMs: number): void {
    this.callbacks.push({ trigger, atMs, calls: [], outcome: "halted" });
  }

  end(result: unknown): void {
    this.current.outcome = "returned";
    if (this.current.trigger.kind === "console") this.current.result = plain(result);
  }

  fail(): void {
    this.current.outcome = "threw";
  }

  call(
    name: string,
    parameters: unknown[],
  ): Record<"returned" | "threw", (result: unknown) => void> {
    const call: NativeCall = {
      name,
      parameters: plain(name === "SPI1.write" ? parameters.map(digest) : parameters) as unknown[],
      outcome: "halted",
    };
    this.current.calls.push(call);
    return {
      returned(result): void {
        call.outcome = "returned";
        call.result = result instanceof Uint8Array ? [...result] : result;
      },
      threw: (message) => void Object.assign(call, { outcome: "threw", result: message }),
    };
  }

  private get current(): RecordedCallback {
    return this.callbacks[this.callbacks.length - 1];
  }
}
