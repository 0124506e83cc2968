// All text reaches the page through `textContent`, so that none of it can become markup.

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Type;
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

/** Writing the same text again would make a screen reader repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Adds a line to a log, and drops the oldest beyond `mostLines`. */
export function appendLine(log: HTMLElement, text: string, mostLines: number): void {
  log.append(element("p", { textContent: text }));
  if (log.childElementCount > mostLines) log.firstElementChild?.remove();
}

/** Typing, Space and Enter go to the game again, not to the last control used. */
export function focusDevice(): void {
  byId("device").focus({ preventScroll: true });
}
