// A hosted site has each board's firmware. Both read the same saves.

import { BOARD_NAMES, type BoardName, DEFAULT_BOARD_NAME } from "../../hal/board-names.js";
import { byId } from "../shared/dom.js";
import type { DeviceFile } from "../site/device-file.js";
import { Memory } from "./memory.js";

const chosen = new Memory<BoardName>("board", DEFAULT_BOARD_NAME, (stored) =>
  BOARD_NAMES.includes(stored as BoardName),
);

/** On the command line, `--board` chooses. */
export const wantedBoard = ({ isHosted }: DeviceFile): BoardName | null =>
  isHosted && chosen.value !== DEFAULT_BOARD_NAME ? chosen.value : null;

export function connectBoardChoice({ isHosted, boardName }: DeviceFile): void {
  const list = byId<HTMLSelectElement>("board");
  byId("board-choice").hidden = !isHosted;
  list.value = boardName ?? DEFAULT_BOARD_NAME;
  list.onchange = () => {
    chosen.value = list.value as BoardName;
    location.reload();
  };
}
