// Everything that outlives a power cut, as a few texts. Changes gather here and reach the journal
// together, so that all that one key press did is saved, or none of it.

/**
 * The other slots are the application's. These numbers are part of the format: see
 * docs/contributing/saves.md.
 */
export const enum KernelSlot {
  Crash = 3,
  Sleep = 4,
  /** From here to `LastOfSession` lies the work in hand. This one changes when new work begins. */
  FirstOfSession,
  LastOfSession = 20,
  /** One for each letter, and for the five characters after Z, which is all there can be. */
  Count = 31,
}

/** A change is a line: the slot as a letter, then text. A capital sets, a small letter appends. */
export const enum ChangeCode {
  Set = 65,
  Append = 97,
}

export const slots: string[] = new Array<string>(KernelSlot.Count).fill("");

export let unsavedChanges = "";

function noteChange(code: number, text: string): void {
  unsavedChanges += (unsavedChanges && "\n") + String.fromCharCode(code) + text;
}

export function setSlot(slot: number, text: string): void {
  if (slots[slot] === text) return;
  slots[slot] = text;
  noteChange(ChangeCode.Set + slot, text);
}

export function appendToSlot(slot: number, text: string): void {
  slots[slot] += text;
  noteChange(ChangeCode.Append + slot, text);
}

/** For a log whose readers want only its end. The flash follows at the journal's next copy, for free. */
export function keepEndOfSlot(slot: number, bytes: number): string {
  const text = slots[slot];
  return text.length > bytes ? (slots[slot] = text.substr(text.length - bytes)) : text;
}

export function forgetChanges(): void {
  unsavedChanges = "";
}

export function applyChanges(changes: string): void {
  for (const line of changes.split("\n")) {
    const code = line.charCodeAt(0);
    if (code >= ChangeCode.Append) slots[code - ChangeCode.Append] += line.substr(1);
    else slots[code - ChangeCode.Set] = line.substr(1);
  }
}

/** Zeros after the first `leastCount` numbers are left out, to spare the flash. */
export function saveNumbers(slot: number, numbers: number[], leastCount: number): void {
  while (numbers.length > leastCount && !numbers[numbers.length - 1]) numbers.pop();
  setSlot(slot, numbers.join());
}

export function readNumbers(slot: number): number[] {
  return JSON.parse("[" + slots[slot] + "]") as number[];
}

/** Saves an object's values in the order of its fields, whose names the build shortens. */
export function saveFields(slot: number, fields: object): void {
  const list = JSON.stringify(Object.values(fields));
  setSlot(slot, list.substr(1, list.length - 2));
}

/** Fields that the slot lacks keep their values, so a later release can add some at the end. */
export function restoreFields<Fields extends object>(slot: number, fields: Fields): Fields {
  const names = Object.keys(fields);
  (JSON.parse("[" + slots[slot] + "]") as unknown[]).forEach((value, index) => {
    if (index < names.length) (fields as Record<string, unknown>)[names[index]] = value;
  });
  return fields;
}
