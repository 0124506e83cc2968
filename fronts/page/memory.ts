// What the page itself remembers, beside the device's saves. Without storage it lasts for the visit.

const PREFIX = "boggle.";

export class Memory<Value> {
  private held: Value;

  /** Whatever is stored and fails `isValid` is ignored. */
  constructor(
    private readonly name: string,
    initial: Value,
    isValid: (stored: unknown) => boolean,
  ) {
    this.held = initial;
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
      if (stored !== null && isValid(stored)) this.held = stored as Value;
    } catch {
      // The saves have a notice for this.
    }
  }

  get value(): Value {
    return this.held;
  }

  set value(value: Value) {
    const [before, text] = [JSON.stringify(this.held), JSON.stringify(value)];
    this.held = value;
    try {
      if (text !== before) localStorage.setItem(PREFIX + this.name, text);
    } catch {
      // Likewise.
    }
  }
}

export const rememberedSwitch = (name: string, initial: boolean): Memory<boolean> =>
  new Memory(name, initial, (stored) => typeof stored === "boolean");
