export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among `children` become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves an unchanged text alone, which a screen reader would otherwise read again. */
export function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const drawnFrom = new Map<string, string>();

/** Rebuilds an element only when `basis` has changed: a finger may be on it. */
export function redraw(id: string, basis: unknown, children: () => Node[]): void {
  const text = JSON.stringify([document.documentElement.lang, basis]);
  if (drawnFrom.get(id) === text) return;
  drawnFrom.set(id, text);
  byId(id).textContent = "";
  byId(id).append(...children());
}
