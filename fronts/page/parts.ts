// Small pieces that several parts of the page are made of.

import { element, fromTemplate } from "../shared/dom.js";

/** One of the symbols in index.html. */
export function icon(name: string): Element {
  const picture = fromTemplate("icon");
  picture.firstElementChild?.setAttribute("href", `#icon-${name}`);
  return picture;
}

export const button = (label: string, onclick: () => void, className = ""): HTMLButtonElement =>
  element("button", { type: "button", className, onclick }, label);

export const iconButton = (
  name: string,
  ariaLabel: string,
  onclick: () => void,
): HTMLButtonElement =>
  element("button", { type: "button", className: "icon-button", ariaLabel, onclick }, icon(name));

/** For the style sheets, which draw bars and rings from `--share`. */
export function withShare<Type extends HTMLElement>(target: Type, share: number): Type {
  target.style.setProperty("--share", share.toFixed(3));
  return target;
}
