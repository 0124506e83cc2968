// All text reaches a page as text, so that none of it can become markup.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A copy of a `<template>`'s one element. */
export function fromTemplate(id: string): HTMLElement {
  return byId<HTMLTemplateElement>(id).content.firstElementChild?.cloneNode(true) as HTMLElement;
}

/** Of an element, or of the one with that id. The same text again would be read aloud again. */
export function setText(target: Element | string, text: string): void {
  const element = typeof target === "string" ? byId(target) : target;
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const drawnFrom = new WeakMap<Element, string>();

/** Rebuilds an element only when `basis` has changed: a finger or the focus may be on it. */
export function redraw(id: string, basis: unknown, children: () => (Node | string)[]): void {
  const text = JSON.stringify([document.documentElement.lang, basis]);
  if (drawnFrom.get(byId(id)) === text) return;
  drawnFrom.set(byId(id), text);
  byId(id).textContent = "";
  byId(id).append(...children());
}

/** Adds a line to a log, and drops the oldest beyond `mostLines`. */
export function appendLine(log: HTMLElement, text: string, mostLines: number): void {
  log.append(element("p", {}, text));
  if (log.childElementCount > mostLines) log.firstElementChild?.remove();
}

/** Typing, Space and Enter go to the game again, not to the last control used. */
export const focusDevice = (): void =>
  byId(byId("tiles").hidden ? "device" : "tiles").focus({ preventScroll: true });
