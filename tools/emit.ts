// What the build's plugins share.

import { join, relative } from "node:path";
import type { OutputBundle, OutputChunk, PluginContext } from "rollup";
import type { BoardName } from "../hal/board-names.js";
import { DIST_DIR } from "../host/paths.js";
import { firmwareFolder } from "../install/firmware.js";
import { bytesOf } from "../install/storage-file.js";

/** Adds files, by Storage name, to a board's. A string has a byte for each character. */
export function emitStorageFiles(
  build: PluginContext,
  boardName: BoardName,
  files: Record<string, string | ArrayLike<number>>,
): void {
  for (const [name, data] of Object.entries(files)) {
    const fileName = relative(DIST_DIR, join(firmwareFolder(boardName), name));
    const source = typeof data === "string" ? bytesOf(data) : Uint8Array.from(data);
    build.emitFile({ type: "asset", fileName, source });
  }
}

/** Takes a step's script out of its output, for a plugin that makes something else of it. */
export function takeChunk(bundle: OutputBundle): OutputChunk {
  const chunk = Object.values(bundle).find(({ type }) => type === "chunk") as OutputChunk;
  delete bundle[chunk.fileName];
  return chunk;
}
