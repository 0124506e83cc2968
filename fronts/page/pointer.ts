// Mouse, pen and touch.

import { canExtend, type Path } from "../../firmware/core/grid.js";
import { BUTTONS, type Button } from "../../sim/chips/buttons.js";
import { byId, focusDevice } from "../shared/dom.js";
import type { Touch } from "./hands.js";
import type { Session } from "./session.js";

/**
 * A drag takes a cube within this many pitches of its centre. A diagonal passes its neighbours at
 * 0.71, which leaves room for an unsteady finger.
 */
const CATCH_RADIUS = 0.4;
/** A fast drag is reported in jumps, which are searched in steps of this many pitches. */
const SEARCH_STEP = 0.1;

/** A finger that lifts further than this many pitches from where it landed has swiped. */
const TAP_RADIUS = 0.5;

/** In pitches, from the grid's top left corner. */
interface Point {
  x: number;
  y: number;
}

interface Stroke {
  drag(cells: Path): void;
  /** After a drag. */
  lift(): void;
  tap(cell: number): void;
}

interface Drag {
  stroke: Stroke;
  pointerId: number;
  from: Point;
  at: Point;
  cells: Path;
  hasMoved: boolean;
}

function pointOn(grid: HTMLElement, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: (4 * (clientX - left)) / width, y: (4 * (clientY - top)) / height };
}

function nearestCell({ x, y }: Point): number {
  const clamp = (value: number): number => Math.max(0, Math.min(3, Math.floor(value)));
  return 4 * clamp(y) + clamp(x);
}

function* cellsCaught(from: Point, to: Point): Iterable<number> {
  const stepCount = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SEARCH_STEP);
  for (let step = 1; step <= stepCount; step++) {
    const x = from.x + ((to.x - from.x) * step) / stepCount;
    const y = from.y + ((to.y - from.y) * step) / stepCount;
    const cell = nearestCell({ x, y });
    if (Math.hypot(x - (cell & 3) - 0.5, y - (cell >> 2) - 0.5) <= CATCH_RADIUS) yield cell;
  }
}

/** The element gets the pointer's moves and release, wherever they happen. */
export function onGrab(element: HTMLElement, listener: (event: PointerEvent) => void): void {
  // A long touch is a hold, and the focus stays where typing works.
  for (const name of ["contextmenu", "mousedown"]) {
    element.addEventListener(name, (event) => event.preventDefault());
  }
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    focusDevice();
    listener(event);
  });
}

/** A screen reader or a switch clicks with no pointer going down. */
export function onBareClick(element: Element, listener: () => void): void {
  element.addEventListener("click", (event) => {
    if (!(event as MouseEvent).detail) listener();
  });
}

/** `onLand` gives what is to be done with the rest of that finger's stroke. */
export function followFinger(grid: HTMLElement, onLand: (cell: number) => Stroke): void {
  let drag: Drag | null = null;

  onGrab(grid, (event) => {
    const at = pointOn(grid, event);
    const stroke = onLand(nearestCell(at));
    drag = {
      stroke,
      pointerId: event.pointerId,
      from: at,
      at,
      cells: [nearestCell(at)],
      hasMoved: false,
    };
  });
  grid.addEventListener("pointermove", (event) => {
    const moved = drag;
    if (moved?.pointerId !== event.pointerId) return;
    const { cells, at } = moved;
    moved.at = pointOn(grid, event);
    for (const cell of cellsCaught(at, moved.at)) {
      if (cell === cells.at(-2)) cells.pop();
      else if (canExtend(cells, cell)) cells.push(cell);
      else continue;
      moved.hasMoved = true;
      moved.stroke.drag([...cells]);
    }
  });
  grid.addEventListener("pointerup", (event) => {
    if (drag?.pointerId !== event.pointerId) return;
    const { stroke, from, at, hasMoved } = drag;
    if (hasMoved) stroke.lift();
    else if (Math.hypot(at.x - from.x, at.y - from.y) <= TAP_RADIUS) stroke.tap(nearestCell(from));
  });
  grid.addEventListener("lostpointercapture", (event) => {
    if (drag?.pointerId === event.pointerId) drag = null;
  });
}

function connectGrid(session: Session, grid: HTMLElement): void {
  followFinger(grid, (first) => {
    const touch: Touch = {};
    session.act((hands) => hands.land(touch, first));
    return {
      drag: (cells) => session.act((hands) => hands.drag(touch, cells)),
      lift: () => session.act((hands) => hands.endDrag(touch)),
      tap: (cell) => session.act((hands) => hands.tap(touch, cell)),
    };
  });
}

function connectButton(session: Session, button: Button): void {
  const element = byId(button);
  onGrab(element, () => session.act((hands) => hands.buttonDown(button)));
  for (const name of ["pointerup", "pointercancel"]) {
    element.addEventListener(name, () => session.act((hands) => hands.buttonUp(button)));
  }
  onBareClick(element, () => session.act(({ typist }) => typist.press(button)));
  byId(`hold-${button}`).addEventListener("click", () =>
    session.act(({ typist }) => typist.hold(button)),
  );
}

export function connectPointer(session: Session): void {
  connectGrid(session, byId("cells"));
  connectGrid(session, byId("keypad"));
  [...byId("keypad").children].forEach((key, cell) =>
    onBareClick(key, () => session.act(({ typist }) => typist.press(cell))),
  );
  for (const button of BUTTONS) connectButton(session, button);
  // After a click on one of the page's own controls, Space must not click it again.
  addEventListener("click", ({ target, detail }) => {
    const control = (target as Element).closest("button, summary, a, [type=checkbox]");
    // A control may have moved the focus itself: into a dialog, or to a field that is at fault.
    if (detail && control && !document.activeElement?.matches("dialog *, #sheet input"))
      focusDevice();
  });
}
