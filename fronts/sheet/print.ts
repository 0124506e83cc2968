// Makes a page print sheets in place of itself, by its own button or by the browser's.

import type { Markup } from "./markup.js";
import { SHEET_STYLE } from "./style.js";

const ONLY_SHEETS = `
@media screen { .sheets { display: none } }
@media print {
  :root:has(.sheets) { color-scheme: light; background: #fff }
  body:has(> .sheets) { display: block !important; height: auto; overflow: visible; background: #fff }
  body:has(> .sheets) > :not(.sheets) { display: none !important }
}`;

/** While `current` gives null, the page prints as it is. */
export function printAs(current: () => Markup | null): void {
  // A style element would be against the page's security policy.
  const style = new CSSStyleSheet();
  style.replaceSync(SHEET_STYLE + ONLY_SHEETS);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
  const remove = (): void => document.querySelector(".sheets")?.remove();
  addEventListener("afterprint", remove);
  addEventListener("beforeprint", () => {
    remove();
    document.body.insertAdjacentHTML("beforeend", current()?.source ?? "");
  });
}
