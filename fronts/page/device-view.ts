// Draws the handheld: the LEDs as the chips hold them, and blank keys, which the page labels.

import { CELL_COUNT, spell } from "../../firmware/core/grid.js";
import { BUTTONS } from "../../sim/chips/buttons.js";
import type { Panel } from "../../sim/machine.js";
import { byId, fromTemplate, setAttribute, setText } from "../shared/dom.js";
import type { Game } from "../shared/game.js";
import { captionOf } from "../shared/hints.js";
import { rememberedSwitch } from "./memory.js";
import type { Session } from "./session.js";
import { showsTiles } from "./view.js";
import { voice } from "./voice.js";

const STRIP_BLOCKS = 4;
/** The duty that a screen's full red stands for. Beyond it only the glow grows. */
const FULL_DUTY = 7 / 32;
/** The eye follows roughly the cube root of the light. */
const EYE_EXPONENT = 1 / 3;

/** With round ends, a line of no length is a dot. */
function dots(rows: Uint8Array): string {
  let path = "";
  for (let led = 0; led < 64; led++) {
    if (rows[led >> 3] & (0x80 >> (led & 7))) path += `M${led & 7} ${led >> 3}h0`;
  }
  return path;
}

function fill(parentId: string, templateId: string, count: number): HTMLElement[] {
  const children = Array.from({ length: count }, () => fromTemplate(templateId));
  byId(parentId).append(...children);
  return children;
}

function drawBlock(block: Element, rows: Uint8Array, duty: number): void {
  const lit = dots(rows);
  for (const path of block.querySelectorAll("path")) setAttribute(path, "d", lit);
  (block as HTMLElement).style.setProperty(
    "--light",
    ((duty / FULL_DUTY) ** EYE_EXPONENT).toFixed(2),
  );
}

function drawPanel(blocks: Element[], { cells, strip, brightness }: Panel): void {
  [...cells, ...strip].forEach((rows, index) => drawBlock(blocks[index], rows, brightness[index]));
}

function drawKey(key: Element, cell: number, { keys, selectedKey, grid, path, stage }: Game): void {
  const face = grid && (path || stage === "playing") ? spell(grid[cell]) : "";
  const legend = captionOf(keys?.[cell] ?? face, voice);
  setText(key.children[0], legend);
  key.classList.toggle("named", legend.length > "Qu".length);
  key.classList.toggle("chosen", cell === selectedKey || Boolean(path?.includes(cell)));
}

/** Dark, until `connectDeviceView`. */
export function buildDevice(): void {
  setAttribute(byId("leds"), "d", dots(new Uint8Array(8).fill(0xff)));
  fill("cells", "block", CELL_COUNT);
  fill("strip", "block", STRIP_BLOCKS);
  fill("keypad", "key", CELL_COUNT)[0].tabIndex = 0;
}

function connectLabelSwitch(): void {
  const [box, isOn] = [byId<HTMLInputElement>("label-keys"), rememberedSwitch("labels", true)];
  const apply = (): void => void byId("keypad").classList.toggle("blank", !box.checked);
  box.checked = isOn.value;
  apply();
  box.addEventListener("change", () => {
    isOn.value = box.checked;
    apply();
  });
}

export function connectDeviceView(session: Session): void {
  connectLabelSwitch();
  const blocks = [...byId("cells").children, ...byId("strip").children];
  const keys = [...byId("keypad").children];
  session.watch((game) => {
    setAttribute(byId("device"), "data-screen", game.screen);
    if (showsTiles()) return;
    if (!session.machine.screen) drawPanel(blocks, session.machine.panel());
    keys.forEach((key, cell) => drawKey(key, cell, game));
    const isShakeNext = game.opensMenu
      ? game.stage !== "ready"
      : session.machine.power === "asleep";
    byId("shake").classList.toggle("primary", isShakeNext);
    for (const button of BUTTONS)
      byId(button).classList.toggle("down", session.hands.held.has(button));
  });
}
