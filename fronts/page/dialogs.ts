// What the page has to say that the device cannot.

import { byId, focusDevice, fromTemplate } from "../shared/dom.js";
import { fillLabels } from "../shared/speak.js";
import { voice } from "./voice.js";

const BRIEF_NOTICE_MS = 5000;
const REPLACED = "replaced";

const notices = new Map<string, HTMLElement>();

/** Shows a message until it is dismissed, once however often it is raised. Returns its remover. */
export function notify(text: string): () => void {
  const notice = notices.get(text) ?? fromTemplate("notice");
  const remove = (): void => {
    notice.remove();
    notices.delete(text);
  };
  notice.children[0].textContent = text;
  fillLabels(voice, notice);
  notice.children[1].addEventListener("click", () => {
    remove();
    focusDevice();
  });
  notices.set(text, notice);
  byId("notices").append(notice);
  return remove;
}

export function notifyBriefly(text: string): void {
  setTimeout(notify(text), BRIEF_NOTICE_MS);
}

/** Notices lie at the foot of the window, and the device shrinks so that none covers it. */
export function makeRoomForNotices(): void {
  const list = byId("notices");
  const { style } = document.documentElement;
  new ResizeObserver(() => style.setProperty("--notices", `${list.offsetHeight}px`)).observe(list);
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  /** Without it there is only one button. */
  no?: string;
  /** Shown for the player to copy. */
  link?: string;
  /** The focus starts on `no`, so that a stray Enter costs nothing. */
  isRisky?: boolean;
}

/** True for `yes`. A later question takes an open one's place, which then gives null. */
export function ask({ title, text, yes, no, link, isRisky }: Question): Promise<boolean | null> {
  document.querySelector<HTMLDialogElement>("dialog.question[open]")?.close(REPLACED);
  const dialog = fromTemplate("question") as HTMLDialogElement;
  const [heading, paragraph, field, yesButton, noButton] =
    dialog.querySelectorAll<HTMLElement>("h2, p, input, button");
  heading.textContent = dialog.ariaLabel = title;
  paragraph.textContent = text;
  fillLabels(voice, dialog);
  yesButton.textContent = yes;
  Object.assign(noButton, { textContent: no, hidden: !no, autofocus: isRisky });
  Object.assign(field, { value: link ?? "", hidden: !link });
  document.body.append(dialog);
  dialog.showModal();
  if (link) (field as HTMLInputElement).select();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      focusDevice();
      resolve(dialog.returnValue === REPLACED ? null : dialog.returnValue === "yes");
    }),
  );
}

/** A dialog with a form or the calendar in it. `draw` fills it afresh, and keeps the focus by its id. */
export class Panel {
  private readonly dialog = fromTemplate("panel") as HTMLDialogElement;

  constructor(
    private readonly title: () => string,
    private readonly content: () => Node[],
  ) {
    const { dialog } = this;
    // All else is out of reach behind a dialog.
    dialog.append(byId("notices"));
    dialog.onclose = () => this.close();
    dialog.addEventListener("click", ({ target }) => target === dialog && this.close());
    dialog.querySelector("button")?.addEventListener("click", () => this.close());
    document.body.append(dialog);
    dialog.showModal();
  }

  draw(): void {
    const { dialog } = this;
    const focusedId = document.activeElement?.id ?? "";
    const [heading, body] = dialog.querySelectorAll("h2, .panel-body");
    heading.textContent = dialog.ariaLabel = this.title();
    fillLabels(voice, dialog);
    body.replaceChildren(...this.content());
    if (dialog.contains(document.activeElement)) return;
    const again = byId<HTMLButtonElement>(focusedId) as HTMLButtonElement | null;
    (again && !again.disabled ? again : dialog).focus({ preventScroll: true });
  }

  close(): void {
    if (!this.dialog.isConnected) return;
    document.body.append(byId("notices"));
    this.dialog.close();
    this.dialog.remove();
    focusDevice();
  }
}
