// A development board on the end of a USB cable. It starts its bootloader or, from what its flash
// holds, the simulator.

import { SaveArea, SetUpArea } from "../../hal/terms.js";
import { STORAGE_ADDRESS } from "../../install/image.js";
import { PAGE_ERASE_MS } from "../../sim/chips/nor-flash.js";
import { SimulatorConsole } from "../support/console-simulator.js";
import { type Chip, SerialBootloader } from "./serial-bootloader.js";

const CONSOLE_BAUD_RATE = 115_200;
const BOOT_LOG = "rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n";
const DOWNLOAD_LOG = "rst:0x1 (POWERON_RESET),boot:0x3 (DOWNLOAD_BOOT)\r\nwaiting for download\r\n";

export const blankFlash = (sizeBytes = 4 << 20) => Buffer.alloc(sizeBytes, 0xff);

export class DevBoard {
  onData: (bytes: Buffer) => void = () => {};
  onUnplug: () => void = () => {};
  /** Told of each bootloader command, and each line on the console, before it is served. */
  onRequest: (request: number | string) => void = () => {};
  /** What the cable makes of the board's bytes. */
  distort: (bytes: Buffer, baudRate: number) => Buffer = (bytes) => bytes;
  boardName = "led";
  isPluggedIn = true;
  isPortTaken = false;
  /** Without it, RTS and DTR reach nothing. */
  hasResetCircuit = true;
  simulator?: SimulatorConsole;
  private bootloader?: SerialBootloader;
  private hostBaudRate = 0;
  private lines = { dataTerminalReady: false, requestToSend: false };
  private typed = "";

  constructor(readonly chip: Chip = { flash: blankFlash() }) {}

  get flash(): Buffer {
    return this.chip.flash;
  }

  get isInBootloader(): boolean {
    return this.bootloader !== undefined;
  }

  open(baudRate: number): boolean {
    if (this.isPortTaken || !this.isPluggedIn) return false;
    this.hostBaudRate = baudRate;
    this.setSignals({ dataTerminalReady: true, requestToSend: true });
    return true;
  }

  close(): void {
    this.setSignals({ dataTerminalReady: false, requestToSend: false });
    this.hostBaudRate = 0;
  }

  /** Two transistors: RTS alone holds EN low, and DTR alone holds BOOT low. */
  setSignals(changes): void {
    const isInReset = () => this.lines.requestToSend && !this.lines.dataTerminalReady;
    const wasInReset = isInReset();
    Object.assign(this.lines, changes);
    if (!this.hasResetCircuit || !wasInReset || isInReset()) return;
    this.reset(this.lines.dataTerminalReady && !this.lines.requestToSend);
  }

  write(bytes: Buffer): void {
    if (this.hostBaudRate !== this.baudRate) return;
    if (this.bootloader) return this.bootloader.receive(bytes);
    const lines = (this.typed + bytes.toString("latin1")).split("\n");
    this.typed = lines.pop()!;
    for (const line of lines) {
      this.onRequest(line);
      this.simulator?.type(line);
    }
  }

  unplug(): void {
    this.isPluggedIn = false;
    this.hostBaudRate = 0;
    this.bootloader = this.simulator = undefined;
    this.onUnplug();
  }

  plugIn(): void {
    this.isPluggedIn = true;
    this.onRequest = () => {};
  }

  reset(isBootHeld = false): void {
    this.bootloader = this.simulator = undefined;
    this.typed = "";
    this.send(Buffer.from(isBootHeld ? DOWNLOAD_LOG : BOOT_LOG));
    if (!isBootHeld) return this.startEspruino();
    this.bootloader = new SerialBootloader(
      this.chip,
      (bytes) => this.send(bytes),
      (command) => this.onRequest(command),
    );
  }

  private get baudRate(): number {
    return this.bootloader?.baudRate ?? CONSOLE_BAUD_RATE;
  }

  private send(bytes: Buffer): void {
    if (this.hostBaudRate === this.baudRate) this.onData(this.distort(bytes, this.baudRate));
  }

  /** The simulator works on copies, so `flash` stays as the bootloader left it. */
  private startEspruino(): void {
    const { flash } = this;
    const [, version] =
      /Espruino (\dv[\d.]+)/.exec(flash.toString("latin1", 0x10000, 0x30000)) ?? [];
    if (!version) return;
    const simulator = (this.simulator = new SimulatorConsole([], {
      boardName: this.boardName,
      saves: flash.subarray(SaveArea.Address, STORAGE_ADDRESS),
      setUp: flash.subarray(SetUpArea.Address, SetUpArea.Address + SetUpArea.Bytes),
    }));
    simulator.storage.set(flash.subarray(STORAGE_ADDRESS, 4 << 20));
    simulator.identity.version = version;
    simulator.msALine = 500;
    simulator.onOutput = (text) => this.send(Buffer.from(text, "latin1"));
    simulator.powerCycle();
    // A first start on a wiring file takes longer: it erases the set-up pages.
    simulator.machine.advance(2 * PAGE_ERASE_MS);
  }
}
