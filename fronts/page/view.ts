// Which view of the game is on show. The room's is Tiles, as large as the display allows.

import { byId, focusDevice, setAttribute, setText } from "../shared/dom.js";
import { Memory } from "./memory.js";
import type { Session } from "./session.js";
import { say } from "./voice.js";

const VIEWS = ["tiles", "handheld"] as const;
type View = (typeof VIEWS)[number];

const PHONE = "(max-width: 819px), (hover: none) and (pointer: coarse)";

const chosen = new Memory<View>(
  "view",
  matchMedia(PHONE).matches ? "tiles" : "handheld",
  (stored) => VIEWS.includes(stored as View),
);
let isRoom = false;

export const showsTiles = (): boolean => isRoom || chosen.value === "tiles";

/** A wide window scrolls its panels, and a narrow one the page. */
export function scrollToTop(): void {
  scrollTo(0, 0);
  document.querySelector(".panels")?.scrollTo(0, 0);
}

export function layOutView(): void {
  const { body } = document;
  setAttribute(body, "data-view", showsTiles() ? "tiles" : "handheld");
  body.classList.toggle("room", isRoom);
  byId("tiles").hidden = !showsTiles();
  byId("handheld").hidden = showsTiles();
  setText("other-view", say(showsTiles() ? "view.handheld" : "view.tiles"));
}

export function connectViews(session: Session): void {
  let wakeLock: Promise<WakeLockSentinel | void> | undefined;

  function change(apply: () => void): void {
    apply();
    layOutView();
    session.act(() => {
      if (!showsTiles()) return;
      // Tiles has no workbench to undo these with.
      session.speed = 1;
      if (session.isFlat) session.machine.perform("battery 3.9");
    });
    scrollToTop();
    focusDevice();
  }

  /** A browser that allows neither of these still fills its window. */
  function enterRoom(): void {
    change(() => (isRoom = true));
    document.documentElement.requestFullscreen?.().catch(() => {});
    wakeLock = navigator.wakeLock?.request("screen").catch(() => {});
  }

  function leaveRoom(): void {
    if (!isRoom) return;
    change(() => (isRoom = false));
    if (document.fullscreenElement) void document.exitFullscreen();
    void wakeLock?.then((lock) => lock?.release());
  }

  byId("switch-view").onclick = () =>
    change(() => (chosen.value = showsTiles() ? "handheld" : "tiles"));
  byId("enter-room").onclick = enterRoom;
  byId("leave-room").onclick = leaveRoom;
  addEventListener("fullscreenchange", () => document.fullscreenElement ?? leaveRoom());
  session.watch(layOutView);
}
