// The touch board: its pixels as the controller holds them, and the pointer as a finger on its
// glass. Taps, holds and drags are the firmware's own to make out.

import type { Screen } from "../../sim/boards/cyd.js";
import { TFT_HEIGHT, TFT_WIDTH } from "../../sim/chips/tft.js";
import type { Point } from "../../sim/chips/xpt2046.js";
import { byId, element } from "../shared/dom.js";
import { onGrab } from "./pointer.js";
import type { Session } from "./session.js";

/** A mouse is quicker than any finger. These slow it to one, a little ahead of the page's clock. */
const STEP_PIXELS = 16;
const STEP_MS = 16;
const LEAST_CONTACT_MS = 60;
const LIFT_MS = 130;

/** The eye follows roughly the cube root of the light, and the usual backlight is as bright as a page gets. */
const shownLight = (backlight: number): number => Math.min(1, Math.cbrt(backlight / 0.55));

function draw(canvas: HTMLCanvasElement, { pixels, backlight }: Screen): void {
  const image = new ImageData(TFT_WIDTH, TFT_HEIGHT);
  const light = 255 * shownLight(backlight);
  for (let pixel = 0, at = 0; pixel < pixels.length; pixel++) {
    image.data[at++] = (light * (pixels[pixel] >> 11)) / 31;
    image.data[at++] = (light * ((pixels[pixel] >> 5) & 63)) / 63;
    image.data[at++] = (light * (pixels[pixel] & 31)) / 31;
    image.data[at++] = 255;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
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

/** The page's keys stay, out of sight, for screen readers. */
export function connectTouchScreen(session: Session): void {
  const { screen } = session.machine;
  if (!screen) return;
  const canvas = element("canvas", { id: "glass", width: TFT_WIDTH, height: TFT_HEIGHT });
  canvas.ariaHidden = "true";
  byId("cells").before(canvas);
  byId("device").classList.add("cyd");
  for (const id of ["cells", "strip", "keypad", "start", "back", "enter"]) {
    byId(id).classList.add("unseen");
  }
  byId("led-keys").hidden = true;
  session.watch(() => draw(canvas, screen));
  connectFinger(session, canvas);
}
