import { createHash } from "node:crypto";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { BoardConsole } from "../../install/board-console.js";
import { buildImage } from "../../install/image.js";
import { install } from "../../install/installer.js";
import { portNamed } from "../../install/port.js";
import { bytesOf } from "../../install/storage-file.js";
import { storageFiles } from "../../install/storage.js";
import { type Cable, type ConsoleDevice, serveConsole } from "../support/console-server.js";

/** Bytes of every value, the same for the same seed. */
export function noise(length: number, seed: string): Uint8Array {
  return new Uint8Array(createHash("shake256", { outputLength: length }).update(seed).digest());
}

/** What the loader runs first: it names the program. */
export const START = { name: "start", data: bytesOf('"kernel"') };

/** A small installation whose kernel prints "kernel VERSION runs". */
export function sampleFiles({ version = "1", screenBytes = 6001, english = "en" } = {}) {
  return storageFiles({
    dictionaries: { en: noise(9001, english), fr: noise(6002, "fr") },
    wiring: DEFAULT_WIRING,
    firmware: [
      START,
      { name: "kernel", data: bytesOf(`print("kernel","${version}","runs")`) },
      { name: "menu", data: noise(screenBytes, "menu") },
      { name: "round", data: noise(5003, "round") },
    ],
  });
}

export const isWrite = (line: string): boolean => line.includes("atob(");

/** Installs over loopback, and does not restart. The result holds the error, if there was one. */
export async function flash(
  device: ConsoleDevice,
  files,
  cable: Cable = {},
  timeouts?,
  allowsAnyVersion?,
) {
  const server = await serveConsole(device, cable);
  const board = await BoardConsole.open(portNamed(server.url), timeouts);
  const result = {
    ...{ sentBytes: NaN, error: "", messages: [] as string[], progress: [] as number[][] },
    traffic: server.traffic,
  };
  try {
    result.sentBytes = await install(
      board,
      files,
      {
        onMessage: (message) => result.messages.push(message),
        onProgress: (sent, total) => result.progress.push([sent, total]),
      },
      allowsAnyVersion,
    );
  } catch (error) {
    result.error = (error as Error).message;
  }
  board.close();
  await server.close();
  return result;
}

export function holds(board: { storage: Buffer }, files): boolean {
  return board.storage.equals(buildImage(files));
}

/** Lends the device's console, over loopback, to `work`. */
export async function overConsole(device: ConsoleDevice, cable: Cable, work) {
  const server = await serveConsole(device, cable);
  const board = await BoardConsole.open(portNamed(server.url), { pauseMs: 0 });
  try {
    return await work(board);
  } finally {
    board.close();
    await server.close();
  }
}
