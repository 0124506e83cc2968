// What outlives a reboot without flash: a register that only a loss of power clears, and the RTC's
// fast RAM, which stays powered in sleep.

import { FastRam } from "./fast-ram.js";

const enum Rtc {
  /** RTC_CNTL_STORE0_REG. Its top half is `Mark` once we have written it. */
  Register = 0x3ff4804c,
  Mark = 0x4247,
  /** A length, a CRC-32 and a text. */
  KeptAddress = FastRam.DataAddress + FastRam.KeptOffset,
  KeptHeaderBytes = 8,
  KeptTextBytes = FastRam.KeptBytes - KeptHeaderBytes,
}

export const enum Retained {
  UnprovedBoots = 0x0f,
  /** Still set at a boot, this means that the firmware was reset under way. */
  Running = 0x10,
  Trial = 0x20,
  /** Still set at a boot, this means that machine code reset the chip. */
  InMachineCode = 0x40,
  Busy = 0x80,
}

export function readRetained(): number {
  const register = peek32(Rtc.Register);
  return register >> 16 === Rtc.Mark ? register & 0xffff : 0;
}

export function writeRetained(bits: number): void {
  poke32(Rtc.Register, (Rtc.Mark << 16) | bits);
}

export function countBoot(): number {
  const bits = readRetained();
  const boots = Math.min((bits & Retained.UnprovedBoots) + 1, Retained.UnprovedBoots);
  writeRetained((bits & ~Retained.UnprovedBoots) | boots);
  return boots;
}

export function markBootHealthy(): void {
  writeRetained(readRetained() & ~Retained.UnprovedBoots);
}

export function markCrashNoted(): void {
  writeRetained(readRetained() & ~Retained.Running);
}

export function noteBusy(isBusy: boolean): void {
  writeRetained((readRetained() & ~Retained.Busy) | (isBusy ? Retained.Busy : 0));
}

export function wasBusy(): boolean {
  return (readRetained() & Retained.Busy) > 0;
}

export function markCleanExit(): void {
  writeRetained(0);
}

export function keepThroughSleep(text: string): void {
  if (text.length > Rtc.KeptTextBytes) return;
  poke8(Rtc.KeptAddress + Rtc.KeptHeaderBytes, text);
  poke32(Rtc.KeptAddress + 4, E.CRC32(text) | 0);
  poke32(Rtc.KeptAddress, text.length);
}

export function takeKeptText(): string {
  const length = peek32(Rtc.KeptAddress);
  poke32(Rtc.KeptAddress, 0);
  // At power-on this RAM holds noise. Asked for a single byte, peek8 would give no array.
  if (length < 2 || length > Rtc.KeptTextBytes) return "";
  const text = E.toString(peek8(Rtc.KeptAddress + Rtc.KeptHeaderBytes, length) as Uint8Array);
  return E.CRC32(text) ^ peek32(Rtc.KeptAddress + 4) ? "" : text;
}
