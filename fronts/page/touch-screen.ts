// The touch board: its pixels as the controller holds them, and the pointer as a finger on its
// glass. Taps, holds and drags are the firmware's own to make out.

import type { BoardName } from "../../hal/board-names.js";
import { SaveArea, SetUpArea } from "../../hal/terms.js";
import type { Screen } from "../../sim/boards/cyd.js";
import { TFT_HEIGHT, TFT_WIDTH } from "../../sim/chips/tft.js";
import type { Point } from "../../sim/chips/xpt2046.js";
import { readySetUp, setUpIn } from "../../sim/cyd/calibrated.js";
import { tapAt } from "../../sim/cyd/finger.js";
import { type GlassText, linesOf } from "../../sim/cyd/lettering.js";
import { glassPicture } from "../../sim/script/picture.js";
import { appendLine, byId, element, setText } from "../shared/dom.js";
import { Memory } from "./memory.js";
import { onGrab } from "./pointer.js";
import type { Session } from "./session.js";
import { showsTiles } from "./view.js";
import { say } from "./voice.js";

/** A mouse is quicker than any finger. These slow it to one, a little ahead of the page's clock. */
const STEP_PIXELS = 16;
const STEP_MS = 16;
const LEAST_CONTACT_MS = 60;
const LIFT_MS = 130;

const KEPT_LINES = 30;
const CLOCK = /^\d:\d\d$/;
/** The set-up pages are all that a board's first start leaves behind. */
const FIRST_START_STEPS = [
  ...[0, SaveArea.PageBytes].map(
    (at) => `console require("Flash").erasePage(${SetUpArea.Address + at})`,
  ),
  "power off",
  "power on",
];

const keptSetUp = new Memory("touch-set-up", "", (stored) => typeof stored === "string");

/** The one that this browser last saved, or else that of the usual board. */
export function setUpFor(boardName?: BoardName): Uint8Array | undefined {
  return readySetUp(boardName, keptSetUp.value);
}

function draw(canvas: HTMLCanvasElement, { pixels, backlight }: Screen): void {
  const { data, width } = glassPicture(pixels, backlight);
  canvas.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
}

function pointOn(canvas: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const along = (share: number, pixels: number): number =>
    Math.max(0, Math.min(pixels - 1, Math.floor(share * pixels)));
  return {
    x: along((clientX - left) / width, TFT_WIDTH),
    y: along((clientY - top) / height, TFT_HEIGHT),
  };
}

function connectFinger(session: Session, canvas: HTMLElement): void {
  const { machine } = session;
  let finger: { pointerId: number; at: Point } | null = null;
  let restsUntilMs = 0;

  function place(point: Point | null, restMs: number): void {
    session.act((hands) => {
      machine.advance(Math.max(0, restsUntilMs - machine.nowMs));
      machine.touch(point);
      hands.isOnGlass = point !== null;
      restsUntilMs = machine.nowMs + restMs;
    });
  }

  onGrab(canvas, (event) => {
    if (finger) return;
    finger = { pointerId: event.pointerId, at: pointOn(canvas, event) };
    place(finger.at, LEAST_CONTACT_MS);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (finger?.pointerId !== event.pointerId) return;
    const [from, to] = [finger.at, pointOn(canvas, event)];
    const steps = Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / STEP_PIXELS);
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Point): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      finger.at = { x: along("x"), y: along("y") };
      place(finger.at, STEP_MS);
    }
  });
  canvas.addEventListener("lostpointercapture", (event) => {
    if (finger?.pointerId !== event.pointerId) return;
    finger = null;
    place(null, 0);
    // At once, or a key typed now would be taken for the same finger.
    session.act(() => machine.advance(LIFT_MS));
  });
}

/** For a screen reader: each text on the glass as a button, and new lines told as they come. */
function connectAltText(session: Session, screen: Screen, canvas: HTMLElement): void {
  const list = element("div", { id: "glass-texts", className: "unseen" });
  let shown: string[] = [];
  canvas.after(list);
  session.watch(() => {
    if (showsTiles()) return;
    const texts = screen.texts.filter(({ text }) => !CLOCK.test(text));
    const lines = linesOf(texts);
    if (lines.join() === shown.join()) return;
    for (const line of lines)
      if (!shown.includes(line)) appendLine(byId("narration"), line, KEPT_LINES);
    shown = lines;
    const buttonFor = ({ text, x, y }: GlassText): HTMLElement =>
      element("button", {
        textContent: text,
        tabIndex: -1,
        onclick: () => session.act(() => tapAt(session.machine, { x, y })),
      });
    list.replaceChildren(...texts.map(buttonFor));
  });
}

function connectSetUp(session: Session): void {
  const { machine } = session;
  const button = element("button", { id: "first-start", type: "button" });
  byId("power").after(" ", button);
  button.addEventListener("click", () =>
    session.act(() => {
      machine.wake();
      FIRST_START_STEPS.forEach((step) => machine.perform(step));
    }),
  );
  session.watch(() => {
    const saved = setUpIn(machine.setUpFlash.bytes);
    if (saved && saved !== keptSetUp.value) keptSetUp.value = saved;
    setText(button, say("firstStart"));
  });
}

export function connectTouchScreen(session: Session): void {
  const { screen } = session.machine;
  if (!screen) return;
  const canvas = element("canvas", { id: "glass", width: TFT_WIDTH, height: TFT_HEIGHT });
  canvas.ariaHidden = "true";
  byId("cells").before(canvas);
  byId("device").classList.add("cyd");
  for (const id of ["cells", "strip", "keypad", "start", "back", "enter"]) {
    byId(id).style.display = "none";
  }
  byId("led-keys").hidden = true;
  session.watch(() => showsTiles() || draw(canvas, screen));
  connectFinger(session, canvas);
  connectAltText(session, screen, canvas);
  connectSetUp(session);
}
