// The ESP32's serial bootloader, through Espressif's esptool-js.

import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import {
  ESPLoader,
  type FlashSizeValues,
  Transport,
  UnexpectedChipIdError,
  UnexpectedChipMagicError,
} from "esptool-js";
import { FLASH_BYTES } from "../whole-flash.js";
import type { FlashChip, OnShare, Region } from "../flash-chip.js";
import { Problem } from "./problem.js";
import { BUFFER_BYTES, openSerial, restart } from "./serial.js";

const ANSWER_MS = 3000;

/** FLASH_CRYPT_CNT, where an odd count of set bits means encryption, and ABS_DONE, for secure boot. */
const ENCRYPTION_FUSES = { register: 0x3ff5a000, mask: 0x7f << 20 };
const SECURE_BOOT_FUSES = { register: 0x3ff5a018, mask: 0x30 };

const SILENT_TERMINAL = { clean() {}, write() {}, writeLine() {} };

/** Left alone, esptool-js notices a pulled cable only when its timeouts and retries have run out. */
class WatchedTransport extends Transport {
  readonly watch = new AbortController();
  isUnplugged = false;
  private readonly unplugging = new Promise<void>((resolve) => {
    const onDisconnect = (): void => {
      this.isUnplugged = true;
      resolve();
    };
    this.device.addEventListener("disconnect", onDisconnect, { signal: this.watch.signal });
  });

  override connect(...settings: Parameters<Transport["connect"]>): Promise<void> {
    return openSerial(() => super.connect(...settings));
  }

  override async read(timeoutMs: number): Promise<Uint8Array> {
    const packet = await Promise.race([super.read(timeoutMs), this.unplugging]);
    if (!packet) throw new Problem("unplugged", {});
    return packet;
  }

  /** It would log to the console, even with tracing off. */
  override trace(): void {}
}

class LoaderFlash implements FlashChip {
  constructor(private readonly loader: ESPLoader) {}

  async read(address: number, length: number, onShare?: OnShare): Promise<Uint8Array> {
    const data = await this.loader.readFlash(address, length, (_packet, readBytes) =>
      onShare?.(readBytes / length),
    );
    // The stub ends a read with its MD5, which esptool-js leaves unread.
    const digest = await this.loader.transport.read(ANSWER_MS);
    if (bytesToHex(digest) !== bytesToHex(md5(data))) throw new Error("A read has a wrong MD5.");
    return data;
  }

  async holds({ address, data }: Region): Promise<boolean> {
    return (await this.loader.flashMd5sum(address, data.length)) === bytesToHex(md5(data));
  }

  async write(region: Region, onShare?: OnShare): Promise<void> {
    await this.loader.writeFlash({
      fileArray: [region],
      flashMode: "keep",
      flashFreq: "keep",
      flashSize: "keep",
      eraseAll: false,
      compress: true,
      reportProgress: (_file, sentBytes, totalBytes) => onShare?.(sentBytes / totalBytes),
    });
    if (!(await this.holds(region))) throw new Problem("badWrite", { address: region.address });
  }
}

async function connect(loader: ESPLoader): Promise<void> {
  try {
    await loader.detectChip();
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    const isUnknownChip =
      cause instanceof UnexpectedChipIdError || cause instanceof UnexpectedChipMagicError;
    throw new Problem(isUnknownChip ? "otherChip" : "noBootloader", {}, { cause });
  }
  const chipName = loader.chip.CHIP_NAME;
  if (chipName !== "ESP32") throw new Problem("otherChip", { chipName });
}

/** Such a chip would never start again once its bootloader had been replaced. */
async function requireUnlocked(loader: ESPLoader): Promise<void> {
  const setBits = async ({ register, mask }: typeof ENCRYPTION_FUSES): Promise<number> =>
    ((await loader.readReg(register)) & mask).toString(2).replaceAll("0", "").length;
  if ((await setBits(ENCRYPTION_FUSES)) % 2 || (await setBits(SECURE_BOOT_FUSES))) {
    throw new Problem("lockedChip", {});
  }
}

async function requireRoom(loader: ESPLoader): Promise<void> {
  const size = (await loader.detectFlashSize()) as FlashSizeValues | undefined;
  if (!size) throw new Problem("noFlash", {});
  if (loader.flashSizeBytes(size) < FLASH_BYTES) throw new Problem("smallFlash", { size });
}

/** Stops the board's program, lends its flash to `work`, and closes the port. Throws Problems. */
export async function withFlash<Result>(
  port: SerialPort,
  baudRate: number,
  work: (flash: FlashChip) => Promise<Result>,
): Promise<Result> {
  const transport = new WatchedTransport(port);
  const loader = new ESPLoader({
    transport,
    baudrate: baudRate,
    terminal: SILENT_TERMINAL,
    serialOptions: { bufferSize: BUFFER_BYTES },
  });
  loader.FLASH_READ_TIMEOUT = ANSWER_MS;
  try {
    await connect(loader);
    await requireUnlocked(loader);
    await loader.runStub();
    if (baudRate !== transport.baudrate) await loader.changeBaud();
    await requireRoom(loader);
    return await work(new LoaderFlash(loader));
  } catch (cause) {
    // Or a board that was refused would sit in its bootloader, and seem broken.
    await restart(port).catch(() => {});
    // A write can fail as "device lost" before the port's own event has come.
    const isLost = cause instanceof DOMException && cause.name === "NetworkError";
    if (transport.isUnplugged || isLost) throw new Problem("unplugged", {}, { cause });
    if (cause instanceof Problem) throw cause;
    throw new Problem("garbled", { detail: (cause as Error).message }, { cause });
  } finally {
    transport.watch.abort();
    // It throws if the port never opened, or has gone.
    await transport.disconnect().catch(() => {});
  }
}
